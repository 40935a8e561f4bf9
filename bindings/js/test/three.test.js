import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Input, loadGait } from 'gait';
import { addScene, applyPose, driveCamera } from 'gait/three';
import * as THREE from 'three';
import { near } from './support/near.js';

const gait = await loadGait();
const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
const lump = () => new THREE.SphereGeometry(1, 7, 5);
const meshOf = (geometry, changes) => Object.assign(new THREE.Mesh(geometry, material), changes);
const turned = (x, scale = [1, 1, 1]) =>
  new THREE.Matrix4().compose(
    new THREE.Vector3(x, 0.3, 0),
    new THREE.Quaternion().setFromEuler(new THREE.Euler(0.4, 0.9, 0.2)),
    new THREE.Vector3(...scale),
  );

function under(scale, ...children) {
  const parent = new THREE.Group().add(...children);
  children.forEach((child, i) => child.applyMatrix4(turned(children.length > 1 ? 2 * i - 1 : 0)));
  parent.scale.set(...scale);
  return parent.rotateZ(0.2);
}

function repacked(pack) {
  const geometry = lump();
  return meshOf(geometry.setAttribute('position', pack([...geometry.getAttribute('position').array])));
}

function instances(...matrices) {
  const mesh = new THREE.InstancedMesh(lump(), material, matrices.length + 1);
  matrices.forEach((matrix, i) => mesh.setMatrixAt(i, matrix));
  return Object.assign(mesh, { count: matrices.length });
}

const SCENES = {
  indexed: () => meshOf(lump()),
  'not indexed': () => meshOf(lump().toNonIndexed()),
  interleaved: () =>
    repacked(
      (xyz) =>
        new THREE.InterleavedBufferAttribute(
          new THREE.InterleavedBuffer(new Float32Array(xyz.flatMap((x, i) => (i % 3 ? [x] : [9, 9, x]))), 5),
          3,
          2,
        ),
    ),
  normalised: () =>
    repacked(
      (xyz) =>
        new THREE.BufferAttribute(
          Int16Array.from(xyz, (x) => x * 32767),
          3,
          true,
        ),
    ),
  quantised: () =>
    under(
      [0.01, 0.01, 0.01],
      repacked(
        (xyz) =>
          new THREE.BufferAttribute(
            Int8Array.from(xyz, (x) => x * 120),
            3,
          ),
      ),
    ),
  mirrored: () => under([-1, 1, 1], meshOf(lump().translate(1, 0, 0))),
  sheared: () => under([2, 0.5, 1], under([1, 1, 1.5], meshOf(lump()))),
  'shared and sheared': (geometry = lump()) => under([1.5, 0.5, 1], meshOf(geometry), meshOf(geometry)),
  flattened: () =>
    meshOf(new THREE.PlaneGeometry(3, 3).rotateX(1))
      .translateY(1)
      .add(under([1, 1e-9, 1], meshOf(lump())).translateY(1)),
  instanced: () => under([1, 1, 1], instances(turned(-2), turned(2, [-1, 2, 0.5]), turned(0, [0, 0, 0]))),
  'a draw range': () => meshOf(Object.assign(lump(), { drawRange: { start: 30, count: 90 } })),
  groups() {
    const geometry = lump();
    geometry.addGroup(0, 30, 0);
    geometry.addGroup(90, Infinity, 0);
    return meshOf(geometry, { material: [material] });
  },
  morphed() {
    const geometry = lump();
    geometry.morphAttributes.position = [lump().scale(3, 1, 2).getAttribute('position')];
    return meshOf(geometry, { morphTargetInfluences: [0.5] });
  },
  batched() {
    const mesh = new THREE.BatchedMesh(5, 500, 1000, material);
    const ids = [mesh.addGeometry(new THREE.BoxGeometry()), mesh.addGeometry(lump())];
    [0, 1, 1, 0].forEach((kind, i) => mesh.setMatrixAt(mesh.addInstance(ids[kind]), turned(2 * i - 3)));
    return mesh.deleteInstance(1);
  },
};

for (const [name, build] of Object.entries(SCENES))
  for (const moving of [false, true])
    test(`rays agree with three.js: ${name}${moving ? ', moved' : ''}`, () => {
      const [world, root] = [gait.createWorld(), new THREE.Group().add(build())];
      const colliders = addScene(world, root, { moving: () => moving });
      if (moving) root.rotateY(0.5).translateX(0.4);
      colliders.step();
      world.step();
      root.updateMatrixWorld(true);
      // Under shear, three.js makes a bounding sphere too small and misses.
      root.traverse((object) => object.geometry && (object.geometry.boundingSphere = new THREE.Sphere(undefined, 1e3)));
      let hits = 0;
      for (let x = -4.013; x < 4; x += 0.23)
        for (let z = -3.007; z < 3; z += 0.23) {
          const [theirs] = new THREE.Raycaster(new THREE.Vector3(x, 9, z), new THREE.Vector3(0, -1, 0)).intersectObject(
            root,
          );
          const ours = world.castRay([x, 9, z], [x, -9, z]);
          assert.equal(ours?.shape.userData.id, theirs?.object.id, `at ${x}, ${z}`);
          if (ours) near(ours.distance, theirs.distance, 1e-3);
          hits += ours ? 1 : 0;
        }
      assert.ok(hits > 20);
    });

test('a filter leaves out a branch, and a mesh can have a surface', () => {
  const [world, kept, door] = [gait.createWorld(), meshOf(lump()), meshOf(lump()).add(meshOf(lump()))];
  const root = new THREE.Group().add(kept, door, new THREE.Points(lump()), new THREE.Mesh());
  const colliders = addScene(world, root, { filter: (object) => object !== door, shape: () => ({ tag: 3 }) });
  assert.deepEqual(
    colliders.shapes.map((shape) => shape.userData.id),
    [kept.id],
  );
  assert.equal(world.castRay([0.1, 9, 0], [0.1, 0, 0]).tag, 3);
});

test('a bad mesh is named, and nothing is added', () => {
  const [world, bad] = [gait.createWorld(), meshOf(lump(), { name: 'Roof' })];
  bad.geometry.getAttribute('position').setX(20, NaN);
  assert.throws(() => addScene(world, new THREE.Group().add(meshOf(lump()), bad)), {
    code: 'argument',
    message: /^mesh "Roof": /,
  });
  assert.equal(world.castRay([0.1, 9, 0], [0.1, 0, 0]), null);
});

test('a rider, its lift and the camera are drawn on one clock', () => {
  const [world, lift, model] = [gait.createWorld(), meshOf(new THREE.BoxGeometry(4, 1, 4)), new THREE.Object3D()];
  const camera = new THREE.PerspectiveCamera(10, 0.5);
  const scene = new THREE.Scene().add(lift, new THREE.Group().add(camera, model).rotateY(1).translateX(5));
  const colliders = addScene(world, scene, { moving: (object) => object === lift });
  const [player, input] = [world.createPlayer({ style: 'souls', position: [0, 0.5, 0], yaw: 90 }), new Input()];
  const beforeTick = () => {
    lift.position.y += 0.05;
    colliders.step();
  };
  const place = (object) => object.getWorldPosition(new THREE.Vector3());
  for (let frame = 0; frame < 200; frame++) {
    colliders.interpolate(player.update(input, 1 / 144, { beforeTick }).fraction);
    driveCamera(camera, player);
    applyPose(model, player.pose);
    scene.updateMatrixWorld();
    if (frame > 20) near(place(model).y - place(lift).y, 0.5 + 0.01, 0.011);
  }
  const { view } = player;
  near(place(camera).distanceTo(view.eye), 0, 1e-5);
  camera.matrixWorldInverse.elements.forEach((value, i) => near(value, view.matrix[i], 1e-4));
  assert.deepEqual([camera.fov, camera.near, view.aspect], [view.fov, view.nearPlane, 0.5]);
  colliders.dispose();
  near(place(lift).y, lift.position.y, 0);
});
