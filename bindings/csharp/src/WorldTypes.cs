using System;
using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>Names a shape in one world. It goes stale when the shape is removed.</summary>
    public struct ShapeId : IEquatable<ShapeId>
    {
        internal ulong Value;

        /// <summary>Whether it names no shape.</summary>
        public bool IsNone => Value == 0;
        /// <summary>Whether both name the same shape.</summary>
        public bool Equals(ShapeId other) => Value == other.Value;
        /// <summary>Whether both name the same shape.</summary>
        public override bool Equals(object obj) => obj is ShapeId && Equals((ShapeId)obj);
        /// <summary>For use as a key.</summary>
        public override int GetHashCode() => Value.GetHashCode();
        /// <summary>Whether both name the same shape.</summary>
        public static bool operator ==(ShapeId a, ShapeId b) => a.Equals(b);
        /// <summary>Whether they name different shapes.</summary>
        public static bool operator !=(ShapeId a, ShapeId b) => !a.Equals(b);
    }

    /// <summary>Names geometry stored in one world, which any number of shapes may place.</summary>
    public struct MeshId
    {
        internal ulong Value;
    }

    /// <summary>What a shape is.</summary>
    [CName("GAIT_SHAPE_")]
    public enum ShapeKind : uint
    {
        /// <summary>Of <see cref="ShapeDef.BoxSize"/>.</summary>
        Box = 0,
        /// <summary>Of <see cref="ShapeDef.Radius"/>.</summary>
        Sphere = 1,
        /// <summary>Along its own Y, centred on its origin.</summary>
        Capsule = 2,
        /// <summary>A stored mesh or height field.</summary>
        Mesh = 3,
    }

    /// <summary>How a shape blocks.</summary>
    [Flags, CName("GAIT_SHAPE_")]
    public enum ShapeFlags : uint
    {
        /// <summary>Solid.</summary>
        None = 0,
        /// <summary>It blocks nothing; characters report entering and leaving it.</summary>
        Trigger = 1,
        /// <summary>It holds characters up, and lets them through from below and the sides.</summary>
        OneWay = 2,
    }

    /// <summary>What a shape is like to stand on.</summary>
    [CName("gait_surface"), StructLayout(LayoutKind.Sequential)]
    public struct Surface : IMirrored<Surface>
    {
        /// <summary>The game's own number for grass, metal and so on. Hits report it.</summary>
        public uint Tag;
        /// <summary>1 is firm, ice is about 0.1, and 0 gives no control.</summary>
        public float Grip;
        /// <summary>Of a conveyor, in the shape's own frame.</summary>
        public Vec3 Velocity;
        readonly uint reserved;

        /// <summary>Firm and still, unless told otherwise.</summary>
        public Surface(uint tag, float grip = 1, Vec3 velocity = default(Vec3))
        {
            Tag = tag;
            Grip = grip;
            Velocity = velocity;
            reserved = 0;
        }

        internal Surface Mirrored() => new Surface(Tag, Grip, Velocity.Mirrored());
        Surface IMirrored<Surface>.Mirrored() => Mirrored();
    }

    /// <summary>
    /// A shape to add. Start from <see cref="Default"/>, or from one of the methods, and not from new.
    /// </summary>
    [CName("gait_shape_def"), StructLayout(LayoutKind.Sequential)]
    public unsafe struct ShapeDef : IMirrored<ShapeDef>
    {
        internal uint Size;
        /// <summary>Which of the sizes below apply.</summary>
        public ShapeKind Kind;
        /// <summary>The game's name for it, unique among shapes. By default they count from 1.</summary>
        public ulong Key;
        /// <summary>For a mesh.</summary>
        public MeshId Mesh;
        /// <summary>Where it starts.</summary>
        public Placement Transform;
        /// <summary>Of a mesh, before the rotation; may be negative.</summary>
        public Vec3 Scale;
        /// <summary>Full sizes.</summary>
        public Vec3 BoxSize;
        /// <summary>Of a sphere or capsule.</summary>
        public float Radius;
        /// <summary>Of a capsule, tip to tip.</summary>
        public float Height;
        /// <summary>0 to 31.</summary>
        public uint Layer;
        /// <summary>A trigger, or one-way.</summary>
        public ShapeFlags Flags;
        /// <summary>Its tag, grip and conveyor.</summary>
        public Surface Surface;
        readonly uint reserved;

        /// <summary>A solid 1 m box at the origin.</summary>
        public static ShapeDef Default
        {
            get
            {
                ShapeDef def;
                Native.gait_shape_def_init(&def, (UIntPtr)sizeof(ShapeDef));
                return def;
            }
        }

        /// <summary>A box of these full sizes, centred on <paramref name="at"/>.</summary>
        public static ShapeDef Box(Vec3 size, Vec3 at, Quat? rotation = null)
        {
            ShapeDef def = Placed(ShapeKind.Box, at, rotation);
            def.BoxSize = size;
            return def;
        }

        /// <summary>A sphere centred on <paramref name="at"/>.</summary>
        public static ShapeDef Sphere(float radius, Vec3 at)
        {
            ShapeDef def = Placed(ShapeKind.Sphere, at, null);
            def.Radius = radius;
            return def;
        }

        /// <summary>A capsule along its own Y, centred on <paramref name="at"/>.</summary>
        public static ShapeDef Capsule(float radius, float height, Vec3 at, Quat? rotation = null)
        {
            ShapeDef def = Placed(ShapeKind.Capsule, at, rotation);
            def.Radius = radius;
            def.Height = height;
            return def;
        }

        /// <summary>One placing of a stored mesh or height field.</summary>
        public static ShapeDef Instance(MeshId mesh, Vec3 at = default(Vec3), Quat? rotation = null, Vec3? scale = null)
        {
            ShapeDef def = Placed(ShapeKind.Mesh, at, rotation);
            def.Mesh = mesh;
            def.Scale = scale ?? def.Scale;
            return def;
        }

        static ShapeDef Placed(ShapeKind kind, Vec3 at, Quat? rotation)
        {
            ShapeDef def = Default;
            def.Kind = kind;
            def.Transform = new Placement(at, rotation);
            return def;
        }

        ShapeDef IMirrored<ShapeDef>.Mirrored()
        {
            ShapeDef def = this;
            def.Transform = Transform.Mirrored();
            def.Surface = Surface.Mirrored();
            return def;
        }
    }

    /// <summary>What a query finds, besides solid shapes.</summary>
    [Flags, CName("GAIT_FILTER_")]
    public enum FilterFlags : uint
    {
        /// <summary>Solid and one-way shapes.</summary>
        None = 0,
        /// <summary>Also triggers.</summary>
        Triggers = 1,
        /// <summary>Also solid characters, as of the world's latest step.</summary>
        Characters = 2,
        /// <summary>Pass through one-way shapes.</summary>
        SkipOneWay = 4,
    }

    /// <summary>Narrows a query. Start from <see cref="Default"/>.</summary>
    [CName("gait_filter"), StructLayout(LayoutKind.Sequential)]
    public unsafe struct Filter
    {
        internal uint Size;
        /// <summary>Bit n admits layer n.</summary>
        public uint Mask;
        /// <summary>What else to find or skip.</summary>
        public FilterFlags Flags;
        /// <summary>When in the latest tick moving shapes are seen, 0 to 1.</summary>
        public float Fraction;
        /// <summary>The key of a character to pass through.</summary>
        public ulong IgnoreCharacter;

        /// <summary>Every layer, at the end of the latest tick.</summary>
        public static Filter Default
        {
            get
            {
                Filter filter;
                Native.gait_filter_init(&filter, (UIntPtr)sizeof(Filter));
                return filter;
            }
        }
    }

    /// <summary>What was touched.</summary>
    [CName("GAIT_HIT_")]
    public enum HitKind : uint
    {
        /// <summary>A miss.</summary>
        Nothing = 0,
        /// <summary>One of the world's shapes.</summary>
        Shape = 1,
        /// <summary>Geometry from a C host's callback.</summary>
        Host = 2,
        /// <summary>A character or motor.</summary>
        Character = 3,
    }

    /// <summary>Something touched, and where.</summary>
    [CName("gait_hit"), StructLayout(LayoutKind.Sequential)]
    public struct Hit : IMirrored<Hit>
    {
        /// <summary>The shape's or character's.</summary>
        public ulong Key;
        /// <summary>None, unless it is a shape.</summary>
        public ShapeId Shape;
        /// <summary>What it is.</summary>
        public HitKind Kind;
        /// <summary>0 to 31.</summary>
        public uint Layer;
        /// <summary>Its surface's.</summary>
        public uint Tag;
        /// <summary>How far a cast went; in an overlap, minus the depth.</summary>
        public float Distance;
        /// <summary>On the thing touched.</summary>
        public Vec3 Point;
        /// <summary>Away from the thing touched.</summary>
        public Vec3 Normal;
        readonly uint reserved0, reserved1;

        internal Hit Mirrored()
        {
            Hit hit = this;
            hit.Point = Point.Mirrored();
            hit.Normal = Normal.Mirrored();
            return hit;
        }

        Hit IMirrored<Hit>.Mirrored() => Mirrored();
    }

    /// <summary>Asks for a place to stand. Start from <see cref="Default"/>.</summary>
    [CName("gait_floor_query"), StructLayout(LayoutKind.Sequential)]
    public unsafe struct FloorQuery : IMirrored<FloorQuery>
    {
        internal uint Size;
        /// <summary>Bit n admits layer n.</summary>
        public uint Mask;
        /// <summary>Where to look.</summary>
        public Vec3 Around;
        /// <summary>The body's up.</summary>
        public Vec3 Up;
        /// <summary>How far to look.</summary>
        public float Reach;
        /// <summary>Of the body that must fit.</summary>
        public float Radius;
        /// <summary>Of that body.</summary>
        public float Height;
        /// <summary>The steepest floor, in degrees.</summary>
        public float MaxSlope;
        /// <summary>Floor with this much more free space around it is preferred.</summary>
        public float ElbowRoom;

        /// <summary>For the default body, within 50 m of the origin.</summary>
        public static FloorQuery Default
        {
            get
            {
                FloorQuery query;
                Native.gait_floor_query_init(&query, (UIntPtr)sizeof(FloorQuery));
                return query;
            }
        }

        FloorQuery IMirrored<FloorQuery>.Mirrored()
        {
            FloorQuery query = this;
            query.Around = Around.Mirrored();
            query.Up = Up.Mirrored();
            return query;
        }
    }
}
