/** A three.js Vector3 is one. */
export type Vec3Like =
  { readonly x: number; readonly y: number; readonly z: number } | readonly [number, number, number];

/** A three.js Quaternion is one. */
export interface QuatLike {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
}

export const NO_ROTATION: QuatLike = { x: 0, y: 0, z: 0, w: 1 };
