using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>What one frame is to do.</summary>
    [CName("gait_frame"), StructLayout(LayoutKind.Sequential)]
    public struct Frame
    {
        /// <summary>Play this many.</summary>
        public uint Ticks;
        /// <summary>Then draw this far (0 to 1) through the latest.</summary>
        public float Fraction;
        /// <summary>The frame's length, as played.</summary>
        public float Seconds;
        /// <summary>A tick's length.</summary>
        public float TickSeconds;
    }

    /// <summary>Turns frames of any length into fixed ticks. One clock serves a whole world.</summary>
    public sealed unsafe class Clock
    {
        ClockState state;

        /// <summary>Give it the world's tick rate.</summary>
        public Clock(float tickRate)
        {
            Error error;
            fixed (ClockState* clock = &state) Error.Check(Native.gait_clock_init(clock, tickRate, &error), &error);
        }

        /// <summary>Takes a frame's length. 0 pauses, and more than 0.25 s is played as 0.25 s.</summary>
        public Frame Advance(double seconds)
        {
            Error error;
            Frame frame;
            fixed (ClockState* clock = &state)
                Error.Check(Native.gait_clock_advance(clock, seconds, &frame, &error), &error);
            return frame;
        }
    }
}
