using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>What a character is doing.</summary>
    [CName("GAIT_STANCE_")]
    public enum Stance : uint
    {
        /// <summary>On its feet, still or moving.</summary>
        Standing = 0,
        /// <summary>On the ground, crouched.</summary>
        Crouching = 1,
        /// <summary>In the air and rising.</summary>
        Jumping = 2,
        /// <summary>In the air and not rising.</summary>
        Falling = 3,
        /// <summary>Along <see cref="CharacterPose.DodgeDirection"/>.</summary>
        Dodging = 4,
        /// <summary>Climbing on to a ledge.</summary>
        Mantling = 5,
        /// <summary>Going over an obstacle.</summary>
        Vaulting = 6,
        /// <summary>With fly.enabled.</summary>
        Flying = 7,
        /// <summary>Moved by root motion.</summary>
        Scripted = 8,
    }

    /// <summary>How to draw and animate a character. A model faces -Z if right-handed, and +Z if left-handed.</summary>
    [CName("gait_pose"), StructLayout(LayoutKind.Sequential)]
    public unsafe struct CharacterPose : IMirrored<CharacterPose>
    {
        uint size;
        /// <summary>What it is doing.</summary>
        public Stance Stance;
        /// <summary>The lowest point of the capsule.</summary>
        public Vec3 Feet;
        /// <summary>A yaw: 0 is forward and 90 is +X.</summary>
        public float Facing;
        /// <summary>For a model that stands on +Y and faces forward.</summary>
        public Quat Rotation;
        /// <summary>Along the capsule.</summary>
        public Vec3 Up;
        /// <summary>Of the capsule, tip to tip.</summary>
        public float Height;
        /// <summary>Of the capsule.</summary>
        public float Radius;
        /// <summary>What it really had in the latest tick, riding included.</summary>
        public Vec3 Velocity;
        /// <summary>When it last left the ground.</summary>
        public Vec3 TakeOffVelocity;
        /// <summary>The yaw of a command's heading 0.</summary>
        public float FrameYaw;
        /// <summary>For a blend tree: 0 is idle, 1 a walk and 2 a run.</summary>
        public float AnimForward;
        readonly byte moving, grounded, crouched, reserved;
        /// <summary>Its own, without riding, in the model's axes.</summary>
        public Vec3 LocalVelocity;
        /// <summary>Its own, in degrees of yaw a second.</summary>
        public float TurnRate;
        /// <summary>Of what it stands on; zero in the air.</summary>
        public Vec3 GroundVelocity;
        /// <summary>Of what it stands on, in degrees of yaw a second.</summary>
        public float GroundTurnRate;
        /// <summary>0 to 1 over two steps: the left foot lands at 0 and the right at 0.5.</summary>
        public float StridePhase;
        /// <summary>The ground that those two steps cover at this pace.</summary>
        public float StrideLength;
        /// <summary>The share of the cycle for which each foot is down; under 0.5 is a run.</summary>
        public float StrideContact;
        /// <summary>Rise over run of its recent path, -1 to 1; stairs count as a slope.</summary>
        public float Grade;
        /// <summary>0 to 1 through a dodge, mantle or vault.</summary>
        public float Progress;
        /// <summary>In a mantle or vault: on the near edge of the top, between the hands.</summary>
        public Vec3 LedgePoint;
        /// <summary>Level, from the ledge towards where the body came from.</summary>
        public Vec3 LedgeNormal;
        /// <summary>In a dodge: a unit vector in the model's axes.</summary>
        public Vec3 DodgeDirection;

        /// <summary>Walking on the ground.</summary>
        public bool Moving => moving != 0;
        /// <summary>On walkable ground, or wedged.</summary>
        public bool Grounded => grounded != 0;
        /// <summary>In any stance.</summary>
        public bool Crouched => crouched != 0;

        internal static CharacterPose Empty => new CharacterPose { size = (uint)sizeof(CharacterPose) };

        CharacterPose IMirrored<CharacterPose>.Mirrored()
        {
            CharacterPose pose = this;
            pose.Feet = Feet.Mirrored();
            pose.Rotation = Rotation.Mirrored();
            pose.Up = Up.Mirrored();
            pose.Velocity = Velocity.Mirrored();
            pose.TakeOffVelocity = TakeOffVelocity.Mirrored();
            pose.LocalVelocity = LocalVelocity.Mirrored();
            pose.GroundVelocity = GroundVelocity.Mirrored();
            pose.LedgePoint = LedgePoint.Mirrored();
            pose.LedgeNormal = LedgeNormal.Mirrored();
            pose.DodgeDirection = DodgeDirection.Mirrored();
            return pose;
        }
    }
}
