import { Matrix4, type Mesh, type Quaternion } from 'three';
import { Quat } from '../generated/structs.js';
import type { Shape } from '../shape.js';
import { worldMatrixOf, type Piece } from './pieces.js';
import { Placement } from './placement.js';

const [matrix, placement, between] = [new Matrix4(), new Placement(), new Placement()];

const rotation = new Quat();

/** A Quaternion's parts are getters, which allocate when read by code that sees many kinds of object. */
function plainRotation({ x, y, z, w }: Quaternion): Quat {
  rotation.x = x;
  rotation.y = y;
  rotation.z = z;
  rotation.w = w;
  return rotation;
}

/** A mesh whose shapes follow it, tick by tick. */
export class Mover {
  readonly parts: { piece: Piece; shape: Shape }[] = [];
  readonly #updatesItself: boolean;
  #before = new Placement();
  #after = new Placement();
  readonly #remainder: Matrix4;

  constructor(private readonly mesh: Mesh) {
    this.#updatesItself = mesh.matrixWorldAutoUpdate;
    this.#before.split(mesh.matrixWorld);
    this.#remainder = this.#after.split(mesh.matrixWorld).remainder(mesh.matrixWorld);
  }

  /** Gives the mesh's world matrix back to three.js. */
  release(): void {
    this.mesh.matrixWorldAutoUpdate = this.#updatesItself;
    this.mesh.matrixWorldNeedsUpdate = true;
  }

  step(): void {
    this.mesh.updateWorldMatrix(true, false);
    const spare = this.#before;
    this.#before = this.#after;
    this.#after = spare.split(this.mesh.matrixWorld);
    this.#after.remainder(this.mesh.matrixWorld, this.#remainder);
    for (const { piece, shape } of this.parts) {
      placement.split(worldMatrixOf(piece, matrix));
      if (!shape.disposed) shape.moveTo(placement.position, plainRotation(placement.rotation));
    }
  }

  /** Only the world matrix is written, so the game's own position and rotation stay as it left them. */
  interpolate(fraction: number): void {
    if (!this.#updatesItself) return;
    between.position.lerpVectors(this.#before.position, this.#after.position, fraction);
    between.rotation.slerpQuaternions(this.#before.rotation, this.#after.rotation, fraction);
    this.mesh.matrixWorldAutoUpdate = false;
    this.mesh.matrixWorld
      .makeRotationFromQuaternion(between.rotation)
      .setPosition(between.position)
      .multiply(this.#remainder);
  }
}
