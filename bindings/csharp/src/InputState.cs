using System;
using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>What a key or button does, with the keys that players expect.</summary>
    [CName("GAIT_ACTION_")]
    public enum Control : uint
    {
        /// <summary>W, Up.</summary>
        Forward = 0,
        /// <summary>S, Down.</summary>
        Back = 1,
        /// <summary>A, Left.</summary>
        Left = 2,
        /// <summary>D, Right.</summary>
        Right = 3,
        /// <summary>Space.</summary>
        Jump = 4,
        /// <summary>Left Shift.</summary>
        Run = 5,
        /// <summary>C.</summary>
        Crouch = 6,
        /// <summary>The right mouse button.</summary>
        Orbit = 7,
        /// <summary>The left mouse button: lock the cursor.</summary>
        Grab = 8,
        /// <summary>Escape: free the cursor, or quit.</summary>
        Escape = 9,
        /// <summary>F7.</summary>
        Respawn = 10,
        /// <summary>Left Alt, E: dodge.</summary>
        Dash = 11,
        /// <summary>The middle mouse button, Q: lock on to a target.</summary>
        Lock = 12,
        /// <summary>X: look over the other shoulder.</summary>
        Swap = 13,
    }

    /// <summary>What the player asks of the game.</summary>
    [Flags, CName("GAIT_REQUEST_")]
    public enum PlayerRequests : uint
    {
        /// <summary>Nothing.</summary>
        None = 0,
        /// <summary>For as long as the cursor should be locked.</summary>
        LockCursor = 1,
        /// <summary>In the frame of the press.</summary>
        Quit = 2,
        /// <summary>In the frame of the press. A player does it itself.</summary>
        Respawn = 4,
    }

    [CName("gait_input"), StructLayout(LayoutKind.Sequential)]
    unsafe struct NativeInput
    {
        public uint Size, Held;
        public fixed byte Presses[32];
        public float KeysRight, KeysForward, StickRight, StickForward, LookRight, LookUp, MouseRight, MouseUp, Wheel;
        public uint Game;
        public byte Disabled, Unfocused, Paused, RawSticks;
    }

    /// <summary>
    /// One frame of input. Keep one for the whole game: fill it in, hand it over, and call NextFrame.
    /// </summary>
    public sealed unsafe class InputState
    {
        internal NativeInput Data;

        /// <summary>Everything released.</summary>
        public InputState()
        {
            fixed (NativeInput* input = &Data) Native.gait_input_init(input, (UIntPtr)sizeof(NativeInput));
        }

        /// <summary>-1 to 1, raw, and added to the four direction controls.</summary>
        public float KeysRight { get => Data.KeysRight; set => Data.KeysRight = value; }
        /// <summary>-1 to 1, raw, and added to the four direction controls.</summary>
        public float KeysForward { get => Data.KeysForward; set => Data.KeysForward = value; }
        /// <summary>A round stick, used while the keys are at rest.</summary>
        public float StickRight { get => Data.StickRight; set => Data.StickRight = value; }
        /// <summary>A round stick, used while the keys are at rest.</summary>
        public float StickForward { get => Data.StickForward; set => Data.StickForward = value; }
        /// <summary>A look stick, -1 to 1: a rate.</summary>
        public float LookRight { get => Data.LookRight; set => Data.LookRight = value; }
        /// <summary>A look stick, -1 to 1: a rate.</summary>
        public float LookUp { get => Data.LookUp; set => Data.LookUp = value; }
        /// <summary>Counts since the last frame: a distance, never scaled by the frame's time.</summary>
        public float MouseRight { get => Data.MouseRight; set => Data.MouseRight = value; }
        /// <summary>Counts since the last frame, positive away from the player.</summary>
        public float MouseUp { get => Data.MouseUp; set => Data.MouseUp = value; }
        /// <summary>Notches since the last frame; positive zooms in.</summary>
        public float Wheel { get => Data.Wheel; set => Data.Wheel = value; }
        /// <summary>Goes into <see cref="Command.Game"/>.</summary>
        public uint Game { get => Data.Game; set => Data.Game = value; }
        /// <summary>As in a cut-scene: everything counts as released.</summary>
        public bool Disabled { get => Data.Disabled != 0; set => Data.Disabled = CBool.Of(value); }
        /// <summary>The same, and the cursor is freed.</summary>
        public bool Unfocused { get => Data.Unfocused != 0; set => Data.Unfocused = CBool.Of(value); }
        /// <summary>Look is frozen, presses are dropped, and the cursor is free meanwhile.</summary>
        public bool Paused { get => Data.Paused != 0; set => Data.Paused = CBool.Of(value); }
        /// <summary>Both sticks come straight from a device, so apply the dead zones and curves.</summary>
        public bool RawSticks { get => Data.RawSticks != 0; set => Data.RawSticks = CBool.Of(value); }

        /// <summary>
        /// Notes whether a key is down, and counts its presses. Call it on each change, or in each frame.
        /// </summary>
        public void Set(Control control, bool down)
        {
            fixed (NativeInput* input = &Data) Native.gait_input_set(input, control, CBool.Of(down));
        }

        /// <summary>Clears the presses, mouse and wheel; and if it is unfocused, what is held.</summary>
        public void NextFrame()
        {
            fixed (NativeInput* input = &Data) Native.gait_input_next_frame(input);
        }
    }
}
