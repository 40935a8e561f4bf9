using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Gait
{
    /// <summary>What happened to a body.</summary>
    [CName("GAIT_EVENT_")]
    public enum BodyEventType : uint
    {
        /// <summary>The hit took Amount m/s from the body.</summary>
        Hit = 1,
        /// <summary>Onto a ledge Amount metres above the last floor, or below it.</summary>
        Step = 2,
        /// <summary>The hit names the trigger.</summary>
        TriggerEntered = 3,
        /// <summary>The hit names the trigger.</summary>
        TriggerLeft = 4,
        /// <summary>In each tick that the body cannot get out of the hit; Amount is the depth.</summary>
        Crushed = 5,
        /// <summary>From the hit, at Amount m/s.</summary>
        Jumped = 6,
        /// <summary>On the hit, at Amount m/s.</summary>
        Landed = 7,
        /// <summary>On the hit, going at Amount m/s; Detail is 0 for the left foot and 1 for the right.</summary>
        Footstep = 8,
        /// <summary>A dodge of Amount metres began.</summary>
        Dodged = 9,
        /// <summary>It took hold of the hit, a ledge Amount metres above its feet, to climb on to it.</summary>
        Mantled = 10,
        /// <summary>The same, to go over it.</summary>
        Vaulted = 11,
    }

    /// <summary>Something that happened to a body in a tick.</summary>
    [CName("gait_event"), StructLayout(LayoutKind.Sequential)]
    public struct BodyEvent : IMirrored<BodyEvent>
    {
        /// <summary>Which also says what Amount and Detail mean.</summary>
        public BodyEventType Type;
        /// <summary>Depends on the type.</summary>
        public uint Detail;
        /// <summary>The key of the character or motor that it happened to.</summary>
        public ulong Character;
        /// <summary>What was touched.</summary>
        public Hit Hit;
        /// <summary>In kg m/s, at the hit's point: apply it to push a rigid body.</summary>
        public Vec3 Impulse;
        /// <summary>Depends on the type.</summary>
        public float Amount;
        readonly uint reserved0, reserved1, reserved2, reserved3;

        BodyEvent IMirrored<BodyEvent>.Mirrored()
        {
            BodyEvent mirrored = this;
            mirrored.Hit = Hit.Mirrored();
            mirrored.Impulse = Impulse.Mirrored();
            return mirrored;
        }
    }

    unsafe delegate BodyEvent* EventReader(NativeHandle source, uint* count);

    /// <summary>
    /// A live view of its source's latest events, which foreach reads without allocating. The next step or frame
    /// replaces them, so copy those that must last.
    /// </summary>
    public sealed unsafe class EventList : IReadOnlyList<BodyEvent>
    {
        readonly GaitObject source;
        readonly EventReader read;

        internal EventList(GaitObject source, EventReader read)
        {
            this.source = source;
            this.read = read;
        }

        /// <summary>How many there are.</summary>
        public int Count
        {
            get
            {
                uint count;
                read(source.Handle, &count);
                return (int)count;
            }
        }

        /// <summary>They are in the order in which they happened.</summary>
        public BodyEvent this[int index]
        {
            get
            {
                NativeHandle handle = source.Handle;
                bool held = false;
                try
                {
                    handle.DangerousAddRef(ref held);
                    uint count;
                    BodyEvent* events = read(handle, &count);
                    if ((uint)index >= count) throw new ArgumentOutOfRangeException(nameof(index));
                    return source.Space.Convert(events[index]);
                }
                finally
                {
                    if (held) handle.DangerousRelease();
                }
            }
        }

        /// <summary>For foreach.</summary>
        public Enumerator GetEnumerator() => new Enumerator(this);
        IEnumerator<BodyEvent> IEnumerable<BodyEvent>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>For foreach.</summary>
        public struct Enumerator : IEnumerator<BodyEvent>
        {
            readonly EventList events;
            int index;

            internal Enumerator(EventList events)
            {
                this.events = events;
                index = -1;
            }

            /// <summary>The event that it has reached.</summary>
            public BodyEvent Current => events[index];
            object IEnumerator.Current => Current;

            /// <summary>Goes on to the next, if there is one.</summary>
            public bool MoveNext() => ++index < events.Count;
            void IEnumerator.Reset() => index = -1;
            /// <summary>There is nothing to free.</summary>
            public void Dispose() { }
        }
    }
}
