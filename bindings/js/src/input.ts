import type { Core } from './core.js';
import { checkWhole, refuse } from './errors.js';
import { ACTION, INPUT, MAX_ACTIONS, type Action } from './generated/abi.js';

const ACTIONS: ReadonlyMap<string, number> = new Map(Object.entries(ACTION));

/** @internal */
export function actionNumber(action: Action): number {
  return ACTIONS.get(action) ?? refuse('the action', action, `one of ${[...ACTIONS.keys()].join(', ')}`);
}

/** What the devices did in a frame. Keep one for the whole game: handing it to a player clears what it has used. */
export class Input {
  /** -1 to 1, added to the four direction actions. */
  keysRight = 0;
  keysForward = 0;
  /** A round stick, used while the keys are at rest. */
  stickRight = 0;
  stickForward = 0;
  /** A look stick, -1 to 1: a rate. */
  lookRight = 0;
  lookUp = 0;
  /** Counts since the last frame: a distance. Add to them. */
  mouseRight = 0;
  mouseUp = 0;
  /** Notches since the last frame; positive zooms in. */
  wheel = 0;
  /** 32 spare bits for the command. */
  game = 0;
  /** As in a cut-scene: everything counts as released. */
  disabled = false;
  /** The same, and the cursor is freed. */
  unfocused = false;
  /** No time passes, look is frozen, and presses are dropped. */
  paused = false;
  /** Both sticks come straight from a device: apply the dead zones and curves. */
  rawSticks = false;
  #held = 0;
  readonly #presses = new Uint8ClampedArray(MAX_ACTIONS);

  /** Notes an action going down or up. A tap shorter than a frame still counts. */
  set(action: Action, down: boolean): void {
    const number = actionNumber(action);
    if (down && !this.isHeld(action)) this.#presses[number] = (this.#presses[number] ?? 0) + 1;
    this.#held = down ? this.#held | (1 << number) : this.#held & ~(1 << number);
  }

  isHeld(action: Action): boolean {
    return (this.#held & (1 << actionNumber(action))) !== 0;
  }

  /** Lets go of every action and stick, and drops what is waiting. */
  releaseAll(): void {
    this.#held = 0;
    this.keysRight = this.keysForward = this.stickRight = this.stickForward = this.lookRight = this.lookUp = 0;
    this.nextFrame();
  }

  /** @internal */
  nextFrame(): void {
    this.#presses.fill(0);
    this.mouseRight = this.mouseUp = this.wheel = 0;
    if (this.unfocused) this.#held = 0;
  }

  /** @internal */
  put(core: Core): number {
    const at = core.begin(core.c.gait_input_init, INPUT.bytes);
    const { data } = core;
    core.bytes.set(this.#presses, at + INPUT.presses);
    data.setUint32(at + INPUT.held, this.#held, true);
    data.setFloat32(at + INPUT.keysRight, this.keysRight, true);
    data.setFloat32(at + INPUT.keysForward, this.keysForward, true);
    data.setFloat32(at + INPUT.stickRight, this.stickRight, true);
    data.setFloat32(at + INPUT.stickForward, this.stickForward, true);
    data.setFloat32(at + INPUT.lookRight, this.lookRight, true);
    data.setFloat32(at + INPUT.lookUp, this.lookUp, true);
    data.setFloat32(at + INPUT.mouseRight, this.mouseRight, true);
    data.setFloat32(at + INPUT.mouseUp, this.mouseUp, true);
    data.setFloat32(at + INPUT.wheel, this.wheel, true);
    data.setUint32(at + INPUT.game, checkWhole('game', this.game), true);
    data.setUint8(at + INPUT.disabled, this.disabled ? 1 : 0);
    data.setUint8(at + INPUT.unfocused, this.unfocused ? 1 : 0);
    data.setUint8(at + INPUT.paused, this.paused ? 1 : 0);
    data.setUint8(at + INPUT.rawSticks, this.rawSticks ? 1 : 0);
    return at;
  }
}
