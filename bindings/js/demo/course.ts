// A small course with something for every move.
import {
  ConeGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  OctahedronGeometry,
  type Object3D,
} from 'three';
import { block, column, ramp, type Triple } from './blocks.js';
import type { Level } from './level.js';

const [GRASS, PAVING, STONE, TEAL, AMBER, CORAL, BLUE, ICE] = [
  0x8fb573, 0xd9d2c3, 0xeee6d6, 0x4fb3a5, 0xf2b04e, 0xe2705c, 0x6b93d6, 0xc4ecfa,
];
const DECK = 2.4;
const TARGETS: Triple[] = [
  [-5, 1.5, 1],
  [5.5, 1.5, 0],
  [0, DECK + 1.5, -17],
];

/** Stairs between a ramp that can be climbed and one that cannot, up to a deck with an arch. */
function terrace(): Object3D[] {
  const run = (degrees: number): number => DECK / Math.tan((degrees * Math.PI) / 180);
  return [
    block([16, DECK, 8], [0, 0, -16], STONE),
    ...Array.from({ length: 12 }, (_, i) => block([4, 0.2 * (i + 1), 0.4], [0, 0, -7.4 - 0.4 * i], AMBER)),
    ramp(3, DECK, 22, [-5, 0, -12 + run(22)], TEAL),
    ramp(3, DECK, 55, [5, 0, -12 + run(55)], CORAL),
    ...[-6.5, -2.5, 2.5, 6.5].map((x) => column(0.35, 3.4, [x, DECK, -18.8], STONE)),
    block([15, 0.5, 1.2], [0, DECK + 3.4, -18.8], CORAL),
  ];
}

/** Walls to vault and mantle, a tunnel to crouch through, stones to jump between, and a tight room. */
function obstacles(): Object3D[] {
  return [
    block([3, 0.9, 0.3], [-9, 0, -2], CORAL),
    ...[1.2, 2.2, 3.2].map((height, i) => block([3, height, 3], [-13, 0, -4 - 3 * i], BLUE)),
    ...[-1.1, 1.1].map((z) => block([4, 1.25, 0.3], [-12, 0, 5 + z], TEAL)),
    block([4, 0.3, 2.5], [-12, 1.25, 5], TEAL),
    ...[0.4, 0.8, 1.2, 1.6, 2].map((height, i) => column(0.8, height, [9 + 0.9 * i, 0, -1 - 2.1 * i], TEAL)),
    ...[-2, 2].map((x) => block([0.3, 2.6, 4], [x, 0, 16], STONE)),
    block([4.3, 2.6, 0.3], [0, 0, 18.15], STONE),
    block([4.7, 0.3, 4.7], [0, 2.6, 16.1], BLUE),
  ];
}

function forest(): InstancedMesh {
  const count = 90;
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  const trees = new InstancedMesh(
    new ConeGeometry(0.32, 1, 7).translate(0, 0.5, 0),
    new MeshLambertMaterial({ color: 0x4c8a62, flatShading: true }),
    count,
  );
  for (let i = 0; i < count; i++) {
    const [distance, height] = [33 + (25 * i) / count, 4 + ((i * 7) % 5)];
    const matrix = new Matrix4().makeScale(height, height, height);
    trees.setMatrixAt(
      i,
      matrix.setPosition(distance * Math.cos(i * goldenAngle), -0.1, distance * Math.sin(i * goldenAngle)),
    );
  }
  trees.castShadow = true;
  return trees;
}

export function buildCourse(): Level {
  const lift = block([3, 0.2, 3], [10, 0, -17], AMBER);
  const turntable = column(3, 0.25, [11, 0, 7], BLUE);
  turntable.add(block([0.4, 0.8, 2], [0, 0.125, -1.8], AMBER));
  const ice = block([6, 0.04, 6], [-10, 0, 13], ICE);
  const gemMaterial = new MeshLambertMaterial({ color: 0xff5d7a, emissive: 0x7a1428, flatShading: true });
  const gems = new Group();
  for (const at of TARGETS)
    gems.add(new Mesh(new OctahedronGeometry(0.3), gemMaterial).translateX(at[0]).translateY(at[1]).translateZ(at[2]));

  const root = new Group().add(
    block([400, 1, 400], [0, -1.1, 0], GRASS),
    block([38, 1, 44], [0, -1, -1], PAVING),
    ...terrace(),
    ...obstacles(),
    ...TARGETS.map(([x, y, z]) => column(0.18, 1, [x, y - 1.5, z], STONE)),
    forest(),
    lift,
    turntable,
    ice,
    gems,
  );
  return {
    name: 'the course',
    root,
    spawn: { x: 0, y: 0, z: 6 },
    targets: TARGETS.map((position, i) => ({ key: i + 1, position, radius: 0.4 })),
    colliders: {
      filter: (object) => object !== gems,
      moving: (object) => object === lift || object === turntable,
      // The lift is one-way, so that it comes down past whoever waits beneath it.
      shape: (mesh) => (mesh === ice ? { grip: 0.1 } : mesh === lift ? { oneWay: true } : undefined),
    },
    animate(seconds) {
      lift.position.y = 0.1 + ((DECK - 0.2) * (1 - Math.cos(seconds * 0.8))) / 2;
      turntable.rotation.y = seconds * 0.5;
      for (const gem of gems.children) gem.rotation.y = seconds * 1.5;
    },
  };
}
