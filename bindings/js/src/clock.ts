import type { Core } from './core.js';
import { CLOCK, FRAME } from './generated/abi.js';
import { Frame, readFrame } from './generated/structs.js';

/** Turns frames of any length into fixed ticks. It is plain data, with nothing to dispose of. */
export class Clock {
  readonly #core: Core;
  readonly #state = new Uint8Array(CLOCK.bytes);
  readonly #frame = new Frame();

  /** @internal */
  constructor(core: Core, tickRate: number) {
    this.#core = core;
    core.check(core.c.gait_clock_init(core.given, tickRate, core.error));
    core.takeBytes(core.given, CLOCK.bytes, this.#state);
  }

  /** What this frame is to do. 0 seconds pauses. The next call reuses the object. */
  advance(seconds: number): Frame {
    const core = this.#core;
    core.bytes.set(this.#state, core.given);
    core.check(core.c.gait_clock_advance(core.given, seconds, core.result, core.error));
    core.takeBytes(core.given, CLOCK.bytes, this.#state);
    return readFrame(core.data, core.result, this.#frame);
  }
}

/** @internal */
export function putFrame({ data }: Core, at: number, frame: Frame): number {
  data.setUint32(at + FRAME.ticks, frame.ticks, true);
  data.setFloat32(at + FRAME.fraction, frame.fraction, true);
  data.setFloat32(at + FRAME.seconds, frame.seconds, true);
  data.setFloat32(at + FRAME.tickSeconds, frame.tickSeconds, true);
  return at;
}
