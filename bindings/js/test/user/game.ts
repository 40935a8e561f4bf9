import { loadGait } from 'gait';
import { Devices, addScene, applyPose, driveCamera } from 'gait/three';
import type { Object3D, PerspectiveCamera, Scene, WebGLRenderer } from 'three';

export async function play(renderer: WebGLRenderer, scene: Scene, camera: PerspectiveCamera, hero: Object3D) {
  const gait = await loadGait();
  const world = gait.createWorld();
  addScene(world, scene, { filter: (object) => object !== hero });
  const player = world.createPlayer({ style: 'adventure', position: [0, 0, 5] });
  const devices = new Devices(renderer.domElement);

  let before = 0;
  renderer.setAnimationLoop((now) => {
    player.update(devices.read(player), (now - before) / 1000);
    before = now;
    applyPose(hero, player.pose);
    hero.visible = !player.view.insideBody;
    driveCamera(camera, player);
    renderer.render(scene, camera);
  });
}
