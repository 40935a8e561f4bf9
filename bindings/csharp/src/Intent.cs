using System;
using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>Those that are held. A press is the first tick of a hold.</summary>
    [Flags, CName("GAIT_BUTTON_")]
    public enum CommandButtons : ushort
    {
        /// <summary>All released.</summary>
        None = 0,
        /// <summary>Jump.</summary>
        Jump = 1,
        /// <summary>Run.</summary>
        Run = 2,
        /// <summary>Crouch.</summary>
        Crouch = 4,
        /// <summary>Dodge.</summary>
        Dash = 8,
        /// <summary>A character ignores it: whoever picks the target sets <see cref="IntentFlags.Lock"/>.</summary>
        Lock = 16,
        /// <summary>The axes come from a round stick, not from keys.</summary>
        Stick = 0x8000,
    }

    /// <summary>
    /// What a player asks for in one tick: all that a server needs. It is the same in both handednesses.
    /// </summary>
    [CName("gait_command"), StructLayout(LayoutKind.Sequential)]
    public unsafe struct Command
    {
        /// <summary>The length of a packed command.</summary>
        public const int Bytes = 16;

        /// <summary>The sideways axis; 32,000 is full.</summary>
        public short Right;
        /// <summary>The forward axis; 32,000 is full.</summary>
        public short Forward;
        /// <summary>2^32 to the turn.</summary>
        public uint Heading;
        /// <summary>360 to the degree.</summary>
        public short Pitch;
        /// <summary>Those that are held.</summary>
        public CommandButtons Buttons;
        /// <summary>Spare bits, which Gait only carries.</summary>
        public uint Game;

        /// <summary>Rounds axes (-1 to 1) and degrees into a command.</summary>
        public static Command Make(float right, float forward, float heading = 0, float pitch = 0,
                                   CommandButtons buttons = CommandButtons.None) =>
            Native.gait_command_make(right, forward, heading, pitch, (uint)buttons);

        /// <summary>Reads what <see cref="Pack"/> wrote, on any platform.</summary>
        public static Command Unpack(byte[] bytes, int offset = 0)
        {
            Error error;
            Command command;
            RequireRoom(bytes, offset);
            fixed (byte* start = &bytes[offset])
                Error.Check(Native.gait_command_unpack(start, (UIntPtr)Bytes, &command, &error), &error);
            return command;
        }

        /// <summary>Writes <see cref="Bytes"/> bytes.</summary>
        public void Pack(byte[] bytes, int offset = 0)
        {
            Error error;
            Command command = this;
            RequireRoom(bytes, offset);
            fixed (byte* start = &bytes[offset]) Error.Check(Native.gait_command_pack(&command, start, &error), &error);
        }

        static void RequireRoom(byte[] bytes, int offset)
        {
            if (Require.NotNull(bytes, nameof(bytes)).Length - Bytes < offset || offset < 0)
                throw new ArgumentOutOfRangeException(nameof(offset), $"a command takes {Bytes} bytes");
        }
    }

    /// <summary>Which of an intent's fields apply.</summary>
    [Flags, CName("GAIT_INTENT_")]
    public enum IntentFlags : uint
    {
        /// <summary>Only the command and the impulse.</summary>
        None = 0,
        /// <summary>Walk at Velocity at once, in place of the command's axes.</summary>
        Velocity = 1,
        /// <summary>Face Facing at once.</summary>
        Facing = 2,
        /// <summary>Start the tick at rest at Position. Cameras cut.</summary>
        Teleport = 4,
        /// <summary>Turn to Up.</summary>
        Up = 8,
        /// <summary>Face LockTarget: forward is towards it, and sideways circles it.</summary>
        Lock = 16,
        /// <summary>Move by RootMotion, in place of walking and of every built-in move.</summary>
        RootMotion = 32,
        /// <summary>Do not fall, and lose any speed from jumps, falls and impulses.</summary>
        NoGravity = 64,
        /// <summary>Slide along every surface alike, with no steps or snapping.</summary>
        NoSnap = 128,
    }

    /// <summary>Everything that drives one tick. A new one asks for nothing.</summary>
    [CName("gait_intent"), StructLayout(LayoutKind.Sequential)]
    public unsafe struct Intent : IMirrored<Intent>
    {
        uint size;
        /// <summary>Which of the fields apply.</summary>
        public IntentFlags Flags;
        /// <summary>The player's axes, heading and buttons.</summary>
        public Command Command;
        /// <summary>In the world's axes, over the ground.</summary>
        public Vec3 Velocity;
        /// <summary>A yaw.</summary>
        public float Facing;
        /// <summary>A change of velocity, in m/s: knock-back, a jump pad. It needs no flag.</summary>
        public Vec3 Impulse;
        /// <summary>Of the feet, for a teleport.</summary>
        public Vec3 Position;
        /// <summary>Against gravity.</summary>
        public Vec3 Up;
        /// <summary>A point in the world.</summary>
        public Vec3 LockTarget;
        /// <summary>This tick's displacement, in the world's axes. It still collides.</summary>
        public Vec3 RootMotion;

        internal Intent ToNative(Handedness space)
        {
            Intent intent = space.Convert(this);
            intent.size = (uint)sizeof(Intent);
            return intent;
        }

        Intent IMirrored<Intent>.Mirrored()
        {
            Intent intent = this;
            intent.Velocity = Velocity.Mirrored();
            intent.Impulse = Impulse.Mirrored();
            intent.Position = Position.Mirrored();
            intent.Up = Up.Mirrored();
            intent.LockTarget = LockTarget.Mirrored();
            intent.RootMotion = RootMotion.Mirrored();
            return intent;
        }
    }
}
