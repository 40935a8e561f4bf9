import type { Gait, Input, Player, Settings, TickHooks, World } from 'gait';
import { addScene, type SceneColliders } from 'gait/three';
import { Box3, MathUtils, Vector3, type Vector3Like } from 'three';
import type { Level } from './level.js';

/** Below the level by this much, the player starts again. */
const FALL_LIMIT = 20;
/** A start on level ground is preferred to one on a roof or a hill. */
const LEVEL_DEGREES = 5;
const OPEN_METRES = 20;

/** A level in play. */
export class Game {
  readonly world: World;
  readonly player: Player;
  readonly bounds: Box3;
  readonly #colliders: SceneColliders;
  readonly #hooks: TickHooks = {
    beforeTick: () => {
      this.level.animate?.((this.world.tick + 1) / this.world.tickRate);
      this.#colliders.step();
    },
  };

  constructor(
    gait: Gait,
    readonly level: Level,
    settings: Settings,
  ) {
    this.world = gait.createWorld();
    try {
      level.animate?.(0);
      this.#colliders = addScene(this.world, level.root, level.colliders);
      if (this.#colliders.shapes.length === 0) throw new Error('it has no triangles');
      this.bounds = new Box3().setFromObject(level.root);
      const position = level.spawn ?? this.#findFloor();
      const yaw = level.spawn ? 0 : this.#mostOpenYaw(position);
      this.player = this.world.createPlayer({ settings, position, yaw });
      this.player.camera.setTargets(level.targets ?? []);
    } catch (error) {
      this.world.dispose();
      throw error;
    }
  }

  #findFloor(): Vector3Like {
    const size = this.bounds.getSize(new Vector3());
    const around = this.bounds.containsPoint(new Vector3()) ? new Vector3() : this.bounds.getCenter(new Vector3());
    const query = { around, reach: size.length() + 1 };
    const floor = this.world.findFloor({ ...query, maxSlope: LEVEL_DEGREES }) ?? this.world.findFloor(query);
    if (floor) return floor;
    const metres = size
      .toArray()
      .map((length) => Number(length.toPrecision(3)))
      .join(' × ');
    throw new Error(`there is no floor with room to stand on in its ${metres} m; is it in metres, with Y up?`);
  }

  /** So that play does not start with a wall in the face. */
  #mostOpenYaw(feet: Vector3Like): number {
    const eye = new Vector3(0, 1.5, 0).add(feet);
    const room = (yaw: number): number => {
      const far = new Vector3().setFromCylindricalCoords(OPEN_METRES, MathUtils.degToRad(180 - yaw), 0).add(eye);
      return this.world.castSphere(eye, far, 0.2)?.distance ?? OPEN_METRES;
    };
    return [0, 45, 90, 135, 180, 225, 270, 315].reduce((best, yaw) => (room(yaw) > room(best) ? yaw : best));
  }

  update(input: Input, seconds: number): void {
    const { player } = this;
    this.#colliders.interpolate(player.update(input, seconds, this.#hooks).fraction);
    if (player.pose.feet.y < this.bounds.min.y - FALL_LIMIT) player.respawn();
  }

  dispose(): void {
    this.#colliders.dispose();
    this.world.dispose();
    this.level.dispose?.();
  }
}
