using System;
using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>How a motor moves.</summary>
    [Flags, CName("GAIT_MOVE_")]
    public enum MoveFlags : uint
    {
        /// <summary>Walk, and stand up as soon as there is room.</summary>
        None = 0,
        /// <summary>Be body.crouch_height tall.</summary>
        Crouch = 1,
        /// <summary>Slide along every surface alike, with no steps or snapping: flying, climbing.</summary>
        Free = 2,
        /// <summary>Pass through everything.</summary>
        Ghost = 4,
    }

    /// <summary>Where a body is, and what its latest move did.</summary>
    [CName("gait_motor_state"), StructLayout(LayoutKind.Sequential)]
    public unsafe struct MotorState : IMirrored<MotorState>
    {
        uint size;
        /// <summary>Of the capsule.</summary>
        public float Height;
        /// <summary>Nothing in the air. On a stair's edge, the normal is the tread's.</summary>
        public Hit Ground;
        /// <summary>The lowest point of the capsule.</summary>
        public Vec3 Position;
        /// <summary>Along the capsule.</summary>
        public Vec3 Up;
        /// <summary>By its own displacement, after collisions.</summary>
        public Vec3 Moved;
        /// <summary>By moving shapes, conveyors and other characters.</summary>
        public Vec3 Carried;
        /// <summary>Of the ground under it, or of the ground that it has just left.</summary>
        public Vec3 GroundVelocity;
        /// <summary>Of that ground's surface.</summary>
        public float GroundGrip;
        /// <summary>Degrees of yaw by which the ground turned under it.</summary>
        public float Turned;
        /// <summary>Height gained or lost by steps and snapping, rather than by slopes or falling.</summary>
        public float Stepped;
        /// <summary>When it has just walked off a brink: its speed along up, zero or less.</summary>
        public float LeaveRate;
        readonly byte grounded, wedged, crouched, hitCeiling, crushed;
        fixed byte reserved[7];

        /// <summary>On walkable ground, or wedged.</summary>
        public bool Grounded => grounded != 0;
        /// <summary>Held up between faces too steep to walk on.</summary>
        public bool Wedged => wedged != 0;
        /// <summary>By choice, or for lack of room.</summary>
        public bool Crouched => crouched != 0;
        /// <summary>Something overhead stopped its rise.</summary>
        public bool HitCeiling => hitCeiling != 0;
        /// <summary>It cannot get out of something.</summary>
        public bool Crushed => crushed != 0;

        internal static MotorState Read(NativeHandle motor, Handedness space)
        {
            Error error;
            var state = new MotorState { size = (uint)sizeof(MotorState) };
            Error.Check(Native.gait_motor_get_state(motor, &state, &error), &error);
            return space.Convert(state);
        }

        MotorState IMirrored<MotorState>.Mirrored()
        {
            MotorState state = this;
            state.Ground = Ground.Mirrored();
            state.Position = Position.Mirrored();
            state.Up = Up.Mirrored();
            state.Moved = Moved.Mirrored();
            state.Carried = Carried.Mirrored();
            state.GroundVelocity = GroundVelocity.Mirrored();
            return state;
        }
    }

    /// <summary>
    /// Moves a capsule by a displacement: it climbs steps, follows slopes, slides along walls and rides moving shapes.
    /// It has no velocity and applies no gravity; a <see cref="Character"/> does that.
    /// </summary>
    public sealed unsafe class Motor : GaitObject
    {
        /// <summary>A body that starts clear of any overlap. The settings are shared; null is "plain".</summary>
        public Motor(World world, Vec3 position = default(Vec3), Settings settings = null, ulong key = World.AutoKey,
                     Vec3? up = null) : base(Require.NotNull(world, nameof(world)).Space)
        {
            Error error;
            MotorDef def;
            Native.gait_motor_def_init(&def, (UIntPtr)sizeof(MotorDef));
            def.Key = key;
            def.Position = Space.Convert(position);
            def.Up = Space.Convert(up ?? Vec3.Up);
            lock (NativeHandle.Lifetimes)
            {
                def.Settings = Settings.PointerOf(settings);
                Own(Native.gait_motor_create(world.Handle, &def, &error), &error, Native.gait_motor_destroy, world);
            }
            GC.KeepAlive(settings);
            Events = new EventList(this, Native.gait_motor_events);
        }

        /// <summary>Unique among the world's motors and characters.</summary>
        public ulong Key => Native.gait_motor_key(Handle);
        /// <summary>Where it is, and what its latest move did.</summary>
        public MotorState State => MotorState.Read(Handle, Space);
        /// <summary>Of its latest move.</summary>
        public EventList Events { get; }

        /// <summary>
        /// On the ground, a displacement with no upward part walks, and an upward part leaves the ground.
        /// The first move after each <see cref="World.Step"/> also rides and yields to moving shapes.
        /// </summary>
        public void Move(Vec3 displacement, MoveFlags flags = MoveFlags.None)
        {
            Error error;
            Error.Check(Native.gait_motor_move(Handle, Space.Convert(displacement), flags, &error), &error);
        }

        /// <summary>Puts the body there without travelling.</summary>
        public void Teleport(Vec3 position)
        {
            Error error;
            Error.Check(Native.gait_motor_teleport(Handle, Space.Convert(position), &error), &error);
        }

        /// <summary>Turns the capsule about the centre of its lower sphere.</summary>
        public void SetUp(Vec3 up)
        {
            Error error;
            Error.Check(Native.gait_motor_set_up(Handle, Space.Convert(up), &error), &error);
        }
    }
}
