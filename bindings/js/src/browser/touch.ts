import type { Action } from '../generated/abi.js';
import type { Holds } from './holds.js';

const STICK_RADIUS = 56;
const BUTTON_SIZE = 64;
/** A thumb has less room than a mouse. */
const COUNTS_PER_PIXEL = 2;
const DISC = 'border-radius:50%;box-sizing:border-box;background:#10182866;border:2px solid #fff9;';

export interface TouchButton {
  action: Action;
  label: string;
}

interface Finger {
  id: number;
  x: number;
  y: number;
}

function addPart(parent: HTMLElement, name: string, style: string): HTMLElement {
  const part = parent.appendChild(document.createElement('div'));
  part.className = name;
  part.style.cssText = style;
  return part;
}

const centredDisc = (radius: number): string =>
  `${DISC}position:absolute;width:${2 * radius}px;height:${2 * radius}px;margin:${-radius}px;`;

/** A stick under the thumb on the left half, a look drag on the right, and buttons. Hidden until the first touch. */
export class TouchControls {
  right = 0;
  forward = 0;
  readonly #overlay: HTMLElement;
  readonly #ring: HTMLElement;
  readonly #knob: HTMLElement;
  readonly #buttons: HTMLElement;
  #stick: Finger | null = null;
  #look: Finger | null = null;

  constructor(
    private readonly element: HTMLElement,
    private readonly holds: Holds,
    private readonly signal: AbortSignal,
  ) {
    const text = 'color:#fff;font:600 12px system-ui,sans-serif;user-select:none;-webkit-user-select:none;';
    this.#overlay = addPart(document.body, 'gait-touch', `position:fixed;pointer-events:none;display:none;${text}`);
    this.#ring = addPart(this.#overlay, 'gait-stick', `${centredDisc(STICK_RADIUS)}display:none;`);
    this.#knob = addPart(this.#ring, 'gait-knob', `${centredDisc(STICK_RADIUS / 2)}left:50%;top:50%;background:#fffb;`);
    this.#buttons = addPart(
      this.#overlay,
      'gait-buttons',
      `position:absolute;right:16px;bottom:16px;width:${2 * BUTTON_SIZE + 10}px;display:flex;flex-flow:row-reverse wrap-reverse;gap:10px;`,
    );

    // Cancelling the touch stops scrolling, and the mouse events that browsers make up for a tap.
    element.addEventListener('touchstart', (event) => event.preventDefault(), { signal, passive: false });
    element.addEventListener('pointerdown', (event) => this.#begin(event), { signal });
    element.addEventListener('pointermove', (event) => this.#move(event), { signal });
    element.addEventListener('lostpointercapture', (event) => this.#end(event.pointerId), { signal });
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => this.#end(event.pointerId), { signal });
    for (const type of ['resize', 'scroll']) addEventListener(type, () => this.#coverElement(), { signal });
    signal.addEventListener('abort', () => this.#overlay.remove());
  }

  setButtons(buttons: readonly TouchButton[]): void {
    for (const old of [...this.#buttons.children]) {
      old.dispatchEvent(new Event('pointercancel'));
      old.remove();
    }
    for (const { action, label } of buttons) {
      const size = `width:${BUTTON_SIZE}px;height:${BUTTON_SIZE}px;`;
      const button = addPart(
        this.#buttons,
        'gait-button',
        `${DISC}${size}display:grid;place-items:center;pointer-events:auto;touch-action:none;`,
      );
      button.textContent = label;
      button.role = 'button';
      const hold = (down: boolean): void => {
        this.holds.set(`touch ${action}`, action, down);
        button.style.scale = down ? '0.9' : '';
      };
      button.addEventListener('pointerdown', () => hold(true), { signal: this.signal });
      for (const type of ['pointerup', 'pointercancel', 'pointerleave'])
        button.addEventListener(type, () => hold(false));
      button.addEventListener('contextmenu', (event) => event.preventDefault());
    }
  }

  releaseAll(): void {
    for (const finger of [this.#stick, this.#look]) if (finger) this.#end(finger.id);
  }

  #coverElement(): DOMRect {
    const box = this.element.getBoundingClientRect();
    Object.assign(this.#overlay.style, {
      left: `${box.left}px`,
      top: `${box.top}px`,
      width: `${box.width}px`,
      height: `${box.height}px`,
    });
    return box;
  }

  #begin({ pointerType, pointerId: id, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerType === 'mouse') return;
    const box = this.#coverElement();
    this.#overlay.style.display = '';
    if (!this.#stick && x < box.left + box.width / 2) {
      this.#stick = { id, x, y };
      Object.assign(this.#ring.style, { display: '', left: `${x - box.left}px`, top: `${y - box.top}px` });
      this.#tilt(0, 0);
    } else if (!this.#look) {
      this.#look = { id, x, y };
      this.holds.set('touch look', 'orbit', true);
    }
  }

  #move({ pointerId: id, clientX: x, clientY: y }: PointerEvent): void {
    if (this.#stick?.id === id) this.#tilt(x - this.#stick.x, y - this.#stick.y);
    if (this.#look?.id !== id) return;
    this.holds.input.mouseRight += (x - this.#look.x) * COUNTS_PER_PIXEL;
    this.holds.input.mouseUp -= (y - this.#look.y) * COUNTS_PER_PIXEL;
    this.#look.x = x;
    this.#look.y = y;
  }

  #tilt(across: number, down: number): void {
    const reach = Math.max(Math.hypot(across, down), STICK_RADIUS);
    this.right = across / reach;
    this.forward = -down / reach;
    this.#knob.style.translate = `${this.right * STICK_RADIUS}px ${-this.forward * STICK_RADIUS}px`;
  }

  #end(id: number): void {
    if (this.#stick?.id === id) {
      this.#stick = null;
      this.#tilt(0, 0);
      this.#ring.style.display = 'none';
    } else if (this.#look?.id === id) {
      this.#look = null;
      this.holds.set('touch look', 'orbit', false);
    }
  }
}
