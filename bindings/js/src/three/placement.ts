import { Matrix4, Quaternion, Vector3 } from 'three';

/** Of the largest scale: far above a float's rounding, and a tenth of a millimetre in 10 m. */
const SHEAR_TOLERANCE = 1e-5;
const UNIT_SCALE = new Vector3(1, 1, 1);
const rebuilt = new Matrix4();
const columns = [new Vector3(), new Vector3(), new Vector3()] as const;
const axes = [new Vector3(), new Vector3(), new Vector3()] as const;
const ORDERS = [
  [0, 1, 2],
  [1, 2, 0],
  [2, 0, 1],
] as const;

/** `Vector3.normalize` passes a number from call to call, which allocates unless the engine inlines them all. */
function normalise(vector: Vector3): void {
  const length = Math.sqrt(vector.x ** 2 + vector.y ** 2 + vector.z ** 2) || 1;
  vector.x /= length;
  vector.y /= length;
  vector.z /= length;
}

/** Squares up the first two columns that are not parallel, if there are any, into `axes`. */
function findAxes(): boolean {
  for (const order of ORDERS) {
    const first = axes[order[0]].copy(columns[order[0]]);
    const second = axes[order[1]].copy(columns[order[1]]);
    normalise(first);
    normalise(second);
    const third = axes[order[2]].crossVectors(first, second);
    if (third.x ** 2 + third.y ** 2 + third.z ** 2 < SHEAR_TOLERANCE ** 2) continue;
    normalise(third);
    second.crossVectors(third, first);
    return true;
  }
  return false;
}

/** A matrix, split into the rigid part that a shape can move by and the rest. */
export class Placement {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();

  /** Unlike `Matrix4.decompose`, this turns exactly as the matrix does, even a sheared or flattened one. */
  split(matrix: Matrix4): this {
    this.position.setFromMatrixPosition(matrix);
    for (let i = 0; i < 3; i++) columns[i]?.setFromMatrixColumn(matrix, i);
    if (findAxes()) for (let i = 0; i < 3; i++) axes[i]?.toArray(rebuilt.elements, 4 * i);
    else rebuilt.identity();
    this.rotation.setFromRotationMatrix(rebuilt);
    return this;
  }

  /** The rest as a scale; null if it has shear, as a turned child of a stretched parent does, or is flat. */
  scaleOf(matrix: Matrix4): Vector3 | null {
    const { elements } = this.remainder(matrix);
    const scale = new Vector3(elements[0], elements[5], elements[10]);
    const tolerance = SHEAR_TOLERANCE * matrix.getMaxScaleOnAxis();
    const square = [1, 2, 4, 6, 8, 9].every((i) => Math.abs(elements[i] ?? 0) <= tolerance);
    return square && scale.toArray().every((factor) => Math.abs(factor) > tolerance) ? scale : null;
  }

  /** The matrix without its position and rotation. */
  remainder(matrix: Matrix4, out = new Matrix4()): Matrix4 {
    return out.compose(this.position, this.rotation, UNIT_SCALE).invert().multiply(matrix);
  }
}
