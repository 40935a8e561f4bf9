using System;
using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>The camera's buttons.</summary>
    [Flags, CName("GAIT_LOOK_")]
    public enum LookPresses : uint
    {
        /// <summary>Neither.</summary>
        None = 0,
        /// <summary>Lock on, or let go.</summary>
        Lock = 1,
        /// <summary>Look over the other shoulder.</summary>
        Swap = 2,
    }

    /// <summary>A tick's look input.</summary>
    [CName("gait_look"), StructLayout(LayoutKind.Sequential)]
    public struct Look
    {
        /// <summary>Degrees to the right.</summary>
        public float Yaw;
        /// <summary>Degrees up.</summary>
        public float Pitch;
        /// <summary>Wheel notches in.</summary>
        public float Zoom;
        /// <summary>Those that began in this tick.</summary>
        public LookPresses Presses;
        readonly uint reserved0, reserved1;
    }

    /// <summary>Something that the player can lock on to.</summary>
    [CName("gait_target"), StructLayout(LayoutKind.Sequential)]
    public struct LockTarget : IMirrored<LockTarget>
    {
        /// <summary>The game's own; not 0.</summary>
        public ulong Key;
        /// <summary>The point to look at.</summary>
        public Vec3 Position;
        /// <summary>Of its own body: nothing this near to the position hides it.</summary>
        public float Radius;

        /// <summary>From its fields.</summary>
        public LockTarget(ulong key, Vec3 position, float radius = 0)
        {
            Key = key;
            Position = position;
            Radius = radius;
        }

        LockTarget IMirrored<LockTarget>.Mirrored() => new LockTarget(Key, Position.Mirrored(), Radius);
    }

    /// <summary>What to draw from. A camera looks along its -Z if right-handed, and its +Z if left-handed.</summary>
    [CName("gait_view"), StructLayout(LayoutKind.Sequential)]
    public unsafe struct CameraView : IMirrored<CameraView>
    {
        uint size;
        /// <summary>Vertical, in degrees.</summary>
        public float Fov;
        /// <summary>The picture's width over its height.</summary>
        public float Aspect;
        /// <summary>The largest that is sure not to cut into a wall.</summary>
        public float NearPlane;
        /// <summary>Where the camera is.</summary>
        public Vec3 Eye;
        /// <summary>A point straight ahead.</summary>
        public Vec3 Target;
        /// <summary>Of the picture: square to the line of sight.</summary>
        public Vec3 Up;
        /// <summary>Of the camera.</summary>
        public Quat Rotation;
        /// <summary>0 is forward and 90 is +X.</summary>
        public float Yaw;
        /// <summary>Positive looks up, which is the opposite of Unity's eulerAngles.x.</summary>
        public float Pitch;
        /// <summary>From the world to the camera's own axes: the inverse of the eye and rotation.</summary>
        public Mat4 Matrix;
        /// <summary>The pivot.</summary>
        public Vec3 RayFrom;
        /// <summary>The camera, after collision.</summary>
        public Vec3 RayTo;
        readonly byte showRay, insideBody, reserved0, reserved1;
        /// <summary>Of the target that it is locked on to, or 0.</summary>
        public ulong LockKey;
        /// <summary>Where to draw that target's marker.</summary>
        public Vec3 LockPoint;
        /// <summary>Falls from 1 to 0 as the eye comes close to the body.</summary>
        public float BodyOpacity;

        /// <summary>The setting debug.camera_ray asks for the ray to be drawn, in red.</summary>
        public bool ShowRay => showRay != 0;
        /// <summary>The eye is within the capsule: do not draw the body.</summary>
        public bool InsideBody => insideBody != 0;

        internal static CameraView Empty => new CameraView { size = (uint)sizeof(CameraView) };

        CameraView IMirrored<CameraView>.Mirrored()
        {
            CameraView view = this;
            view.Eye = Eye.Mirrored();
            view.Target = Target.Mirrored();
            view.Up = Up.Mirrored();
            view.Rotation = Rotation.Mirrored();
            view.Matrix = Matrix.Mirrored();
            view.RayFrom = RayFrom.Mirrored();
            view.RayTo = RayTo.Mirrored();
            view.LockPoint = LockPoint.Mirrored();
            return view;
        }
    }
}
