// A user's program. scripts/check-package runs it against the packed tarball, outside the checkout.
import { GaitError, Input, loadGait, type Settings, type Stance } from 'gait';
import type { Devices } from 'gait/browser';

const gait = await loadGait();
const world = gait.createWorld();
world.addBox([40, 1, 40], { position: [0, -0.5, 0] });
for (let i = 1; i <= 10; i++) world.addBox([4, 0.2 * i, 20], { position: [0, 0.1 * i, -11 - 0.3 * i] });

const player = world.createPlayer({ style: 'adventure' });
player.settings.load('[move]\nspeed = 3\n');
const input = new Input();
input.set('forward', true);
for (let frame = 0; frame < 180; frame++) player.update(input, 1 / 60);

const stance: Stance = player.pose.stance;
const height: number = player.pose.feet.y;
if (stance !== 'standing' || Math.abs(height - 2) > 0.03) throw new Error(`it is ${stance} at y = ${height}`);
console.log(`Gait ${gait.version} walked up the stairs to y = ${height.toFixed(2)}.`);
world.dispose();

export function mistakes(settings: Settings, devices: Devices, error: GaitError): void {
  // @ts-expect-error: no such setting
  settings.set('move.sped', 3);
  // @ts-expect-error: no such mode
  settings.set('camera.rig', 'crane');
  // @ts-expect-error: no such action
  devices.input.set('leap', true);
  // @ts-expect-error: no such code
  console.log(error.code === 'oops');
  // @ts-expect-error: addresses are private
  console.log(world.address);
}
