import { Matrix4, Quaternion, Vector3, type Object3D, type PerspectiveCamera } from 'three';
import type { Pose, Quat, Vec3, View } from '../generated/structs.js';
import type { Player } from '../player.js';

const [inverse, parentRotation, unused] = [new Matrix4(), new Quaternion(), new Vector3()];

function placeInWorld(object: Object3D, position: Vec3, rotation: Quat): void {
  object.position.set(position.x, position.y, position.z);
  object.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
  const { parent } = object;
  if (!parent) return;
  parent.updateWorldMatrix(true, false);
  parent.matrixWorld.decompose(unused, parentRotation, unused);
  object.position.applyMatrix4(inverse.copy(parent.matrixWorld).invert());
  object.quaternion.premultiply(parentRotation.invert());
}

/** Stands a model at the pose. The model has its feet at its origin, and faces -Z. */
export function applyPose(model: Object3D, pose: Pose): void {
  placeInWorld(model, pose.feet, pose.rotation);
}

/** Gives a camera the view's place, field of view, and a near plane that cuts into no wall. */
export function applyView(camera: PerspectiveCamera, view: View): void {
  placeInWorld(camera, view.eye, view.rotation);
  if (camera.fov === view.fov && camera.near === view.nearPlane) return;
  camera.fov = view.fov;
  camera.near = view.nearPlane;
  camera.updateProjectionMatrix();
}

/** Shows a player's view, after its update, and tells the player the camera's aspect. */
export function driveCamera(camera: PerspectiveCamera, player: Player): void {
  const { view } = player;
  applyView(camera, view);
  // A hidden canvas has an aspect of 0, infinity or NaN.
  if (Math.fround(camera.aspect) !== view.aspect && camera.aspect > 0 && camera.aspect < Infinity)
    player.camera.setAspect(camera.aspect);
}
