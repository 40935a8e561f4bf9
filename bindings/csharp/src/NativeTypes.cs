using System;
using System.Runtime.InteropServices;

// The structs that hold pointers. Callers see arrays, objects and named arguments instead.
namespace Gait
{
    [CName("gait_allocator"), StructLayout(LayoutKind.Sequential)]
    struct Allocator
    {
        public IntPtr Allocate, Release, Context;
    }

    [CName("gait_world_def"), StructLayout(LayoutKind.Sequential)]
    struct WorldDef
    {
        public uint Size;
        public float TickRate;
        public Allocator Allocator;
    }

    [CName("gait_mesh_def"), StructLayout(LayoutKind.Sequential)]
    unsafe struct MeshDef
    {
        public uint Size, VertexCount;
        public void* Vertices;
        public void* Indices;
        public float* Matrix;
        public uint VertexStride, IndexCount, IndexSize, Reserved;
    }

    [CName("gait_height_field_def"), StructLayout(LayoutKind.Sequential)]
    unsafe struct HeightFieldDef
    {
        public uint Size, Columns;
        public float* Heights;
        public uint Rows;
        public float SpacingX, SpacingZ;
        public uint Reserved;
    }

    [CName("gait_setting_info"), StructLayout(LayoutKind.Sequential)]
    unsafe struct NativeSettingInfo
    {
        public uint Size, Id;
        public SettingType Type;
        public uint ModeCount;
        public double Plain, Low, High, SliderLow, SliderHigh;
        public byte* Name;
        public byte* Unit;
        public byte* Help;
        public byte** Modes;
    }

    [CName("gait_motor_def"), StructLayout(LayoutKind.Sequential)]
    struct MotorDef
    {
        public uint Size, Reserved;
        public ulong Key;
        public IntPtr Settings;
        public Vec3 Position, Up;
    }

    [CName("gait_character_def"), StructLayout(LayoutKind.Sequential)]
    struct CharacterDef
    {
        public uint Size;
        public float Yaw;
        public ulong Key;
        public IntPtr Settings;
        public Vec3 Position, Up;
    }

    [CName("gait_camera_def"), StructLayout(LayoutKind.Sequential)]
    struct CameraDef
    {
        public uint Size;
        public float Aspect;
        public IntPtr Settings;
    }

    [CName("gait_player_def"), StructLayout(LayoutKind.Sequential)]
    unsafe struct PlayerDef
    {
        public uint Size;
        public float Yaw;
        public ulong Key;
        public byte* Style;
        public IntPtr Settings;
        public Vec3 Position, Up;
        public float Aspect;
        public uint Reserved;
    }

    [CName("gait_clock"), StructLayout(LayoutKind.Sequential)]
    struct ClockState
    {
        public double TickRate, Fraction;
        public ulong Reserved0, Reserved1;
    }
}
