import type { Target } from 'gait';
import type { SceneOptions } from 'gait/three';
import type { Object3D, Vector3Like } from 'three';

export interface Level {
  name: string;
  root: Object3D;
  colliders?: SceneOptions;
  /** Without one, open floor is found. */
  spawn?: Vector3Like;
  targets?: Target[];
  /** Poses its moving objects for this time. */
  animate?: (seconds: number) => void;
  /** Frees its GPU memory. */
  dispose?: () => void;
}
