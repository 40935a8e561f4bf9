import type { Bindings } from './bindings.js';
import type { Holds } from './holds.js';

/** Those of the standard mapping. */
const BUTTON_NAMES = Array.from({ length: 17 }, (_, i) => `Pad${i}`);
const [ZOOM_IN, ZOOM_OUT] = [12, 13];

/** Every connected pad, as one. */
export class Gamepads {
  /** Asking for the pads allocates, so it is only done while there are some. */
  #present = true;
  #zoom = 0;

  constructor(
    private readonly holds: Holds,
    private readonly bindings: Bindings,
    signal: AbortSignal,
  ) {
    addEventListener('gamepadconnected', () => (this.#present = true), { signal });
  }

  /** Adds to the sticks, which the caller has reset. */
  poll(): void {
    if (!this.#present) return;
    const pads = connectedPads();
    const { input } = this.holds;
    const pressed = (button: number): boolean => pads.some((pad) => pad.buttons[button]?.pressed);
    BUTTON_NAMES.forEach((name, button) => this.holds.set(name, this.bindings[name], pressed(button)));

    const zoom = Number(pressed(ZOOM_IN)) - Number(pressed(ZOOM_OUT));
    if (zoom !== this.#zoom) input.wheel += zoom;
    this.#zoom = zoom;

    // The drift of an idle pad must not add to the one in use.
    const stick = (x: number): readonly number[] =>
      pads.map((pad) => pad.axes.slice(x, x + 2)).reduce((a, b) => (Math.hypot(...b) > Math.hypot(...a) ? b : a), []);
    const [right = 0, back = 0] = stick(0);
    const [lookRight = 0, lookDown = 0] = stick(2);
    input.stickRight += right;
    input.stickForward -= back;
    input.lookRight += lookRight;
    input.lookUp -= lookDown;
    this.#present = pads.length > 0;
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // An insecure page has no such function, and a frame's policy may forbid it.
    return [];
  }
}
