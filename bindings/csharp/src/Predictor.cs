using System;
using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>How much a predictor remembers and hides. Start from <see cref="Default"/>.</summary>
    [CName("gait_predictor_def"), StructLayout(LayoutKind.Sequential)]
    public unsafe struct PredictorDef
    {
        internal uint Size;
        /// <summary>Ticks remembered: more than the longest round trip.</summary>
        public uint History;
        /// <summary>Shapes and characters this near the body are remembered as they were.</summary>
        public float Reach;
        /// <summary>Of the drawn pose's catching up.</summary>
        public float HalfLife;
        /// <summary>A correction of more metres than this is shown at once.</summary>
        public float LongestHide;

        /// <summary>128 ticks, 8 m, 0.08 s and 4 m.</summary>
        public static PredictorDef Default
        {
            get
            {
                PredictorDef def;
                Native.gait_predictor_def_init(&def, (UIntPtr)sizeof(PredictorDef));
                return def;
            }
        }
    }

    /// <summary>What a server's snapshot changed.</summary>
    [CName("gait_correction"), StructLayout(LayoutKind.Sequential)]
    public struct Correction : IMirrored<Correction>
    {
        internal uint Size;
        /// <summary>How many ticks were played again.</summary>
        public uint Replayed;
        /// <summary>Of the present position.</summary>
        public Vec3 Shift;
        readonly byte corrected, ignored, reserved0, reserved1;

        /// <summary>The prediction was wrong.</summary>
        public bool Corrected => corrected != 0;
        /// <summary>The snapshot was older than one already taken.</summary>
        public bool Ignored => ignored != 0;

        Correction IMirrored<Correction>.Mirrored()
        {
            Correction correction = this;
            correction.Shift = Shift.Mirrored();
            return correction;
        }
    }

    /// <summary>Client-side prediction: play a character at once, and put it right when the server disagrees.</summary>
    public sealed unsafe class Predictor : GaitObject
    {
        /// <summary>For a bare character.</summary>
        public Predictor(Character character, PredictorDef? def = null)
            : base(Require.NotNull(character, nameof(character)).Space)
        {
            Error error;
            PredictorDef used = Checked(def);
            lock (NativeHandle.Lifetimes)
            {
                IntPtr created = Native.gait_predictor_create(character.ChangeableHandle, &used, &error);
                Own(created, &error, Native.gait_predictor_destroy, character);
            }
        }

        /// <summary>For a player.</summary>
        public Predictor(Player player, PredictorDef? def = null) : base(Require.NotNull(player, nameof(player)).Space)
        {
            Error error;
            PredictorDef used = Checked(def);
            lock (NativeHandle.Lifetimes)
            {
                IntPtr created = Native.gait_predictor_create_for_player(player.Handle, &used, &error);
                Own(created, &error, Native.gait_predictor_destroy, player);
            }
        }

        /// <summary>
        /// Notes the step that has just been taken, under the number that the server will know it by.
        /// </summary>
        public void Record(ulong tick, Intent intent)
        {
            Error error;
            intent = intent.ToNative(Space);
            Error.Check(Native.gait_predictor_record(Handle, tick, &intent, &error), &error);
        }

        /// <summary>
        /// Takes the server's snapshot from the end of a tick, and plays the later ticks again if it differs.
        /// </summary>
        /// <returns>False if that tick is not in the history: <see cref="Restart"/> then.</returns>
        public bool TryCorrect(ulong tick, byte[] snapshot, out Correction correction, int? length = null)
        {
            Error error;
            var made = new Correction { Size = (uint)sizeof(Correction) };
            UIntPtr size = Snapshot.Length(snapshot, length);
            bool taken;
            fixed (byte* start = snapshot)
                taken = Native.gait_predictor_correct(Handle, tick, start, size, &made, &error) != 0;
            correction = Space.Convert(made);
            return Error.Found(taken, &error);
        }

        /// <summary>
        /// Makes the server's snapshot the present, and forgets the history. Record the next tick next.
        /// </summary>
        public void Restart(ulong tick, byte[] snapshot, int? length = null)
        {
            Error error;
            UIntPtr size = Snapshot.Length(snapshot, length);
            fixed (byte* start = snapshot)
                Error.Check(Native.gait_predictor_restart(Handle, tick, start, size, &error), &error);
        }

        static PredictorDef Checked(PredictorDef? def)
        {
            PredictorDef used = def ?? PredictorDef.Default;
            Require.FromDefaults(used.Size, nameof(PredictorDef));
            return used;
        }
    }
}
