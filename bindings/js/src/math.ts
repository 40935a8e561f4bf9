import type { Core } from './core.js';
import { Quat, readQuat } from './generated/structs.js';
import type { QuatLike, Vec3Like } from './values.js';

/**
 * Functions that give the same bits in every engine, as `Math.sin` does not. Use them for whatever feeds a
 * simulation that peers repeat, such as a lift's path. Angles are in degrees. Pass `out` to allocate nothing.
 */
export class ExactMath {
  readonly #core: Core;
  readonly sin: (degrees: number) => number;
  readonly cos: (degrees: number) => number;
  readonly atan2: (y: number, x: number) => number;
  readonly exp2: (x: number) => number;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
    this.sin = core.c.gait_sin;
    this.cos = core.c.gait_cos;
    this.atan2 = core.c.gait_atan2;
    this.exp2 = core.c.gait_exp2;
  }

  /** A right-handed turn about `axis`. A yaw is a turn of -yaw about +Y. */
  turn(axis: Vec3Like, degrees: number, out = new Quat()): Quat {
    const core = this.#core;
    core.c.gait_quat_turn(core.result, core.putVec3(core.first, 'the axis', axis), degrees);
    return readQuat(core.data, core.result, out);
  }

  /** Right-handed turns about the world's X, then Y, then Z. */
  fromAngles(degrees: Vec3Like, out = new Quat()): Quat {
    const core = this.#core;
    core.c.gait_quat_from_angles(core.result, core.putVec3(core.first, 'the angles', degrees));
    return readQuat(core.data, core.result, out);
  }

  /** The rotation `first`, and then `second`. */
  combine(first: QuatLike, second: QuatLike, out = new Quat()): Quat {
    const core = this.#core;
    core.c.gait_quat_then(
      core.result,
      core.putQuat(core.first, 'first', first),
      core.putQuat(core.second, 'second', second),
    );
    return readQuat(core.data, core.result, out);
  }
}
