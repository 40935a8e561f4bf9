import type { Action } from '../generated/abi.js';
import type { Input } from '../input.js';

/** Keeps an action down for as long as any of its controls is. */
export class Holds {
  readonly #actions = new Map<string, Action>();

  constructor(readonly input: Input) {}

  set(control: string, action: Action | null | undefined, down: boolean): void {
    if (!action || down === this.#actions.has(control)) return;
    if (down) this.#actions.set(control, action);
    else this.#actions.delete(control);
    this.input.set(action, [...this.#actions.values()].includes(action));
  }

  releaseAll(): void {
    this.#actions.clear();
    this.input.releaseAll();
  }
}
