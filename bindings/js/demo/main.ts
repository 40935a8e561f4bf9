import { loadGait, type Gait, type Settings, type StyleInfo } from 'gait';
import { Devices, driveCamera } from 'gait/three';
import { Vector3 } from 'three';
import { buildCourse } from './course.js';
import { Figure } from './figure.js';
import { Game } from './game.js';
import type { Level } from './level.js';
import { loadModel } from './model.js';
import { element, movesOf, offerFiles, offerStyles, say, showStyle } from './page.js';
import { Stage } from './stage.js';

const STYLE_BLEND_SECONDS = 0.5;

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

class Demo {
  readonly stage = new Stage(element('canvas') as HTMLCanvasElement);
  readonly devices = new Devices(element('canvas'));
  readonly settings: Settings;
  game: Game;
  readonly #figure = new Figure();
  readonly #course = buildCourse();
  #latestRequest = 0;

  constructor(readonly gait: Gait) {
    this.settings = gait.createSettings();
    const asked = new URLSearchParams(location.search).get('style');
    const style =
      gait.styles.find(({ name }) => name === asked) ?? gait.styles.find(({ name }) => name === 'adventure');
    offerStyles(gait.styles, (chosen) => {
      this.game.player.camera.blend(STYLE_BLEND_SECONDS);
      this.#setStyle(chosen);
    });
    if (style) this.#setStyle(style);
    this.stage.scene.add(this.#figure.root);
    this.game = this.#show(new Game(gait, this.#course, this.settings));
    offerFiles((file) => void this.#open(file.name, loadModel(file, this.stage.renderer)));
    element('#course').addEventListener('click', () => void this.#open('The course', Promise.resolve(this.#course)));
  }

  update(seconds: number): void {
    const { player } = this.game;
    this.game.update(this.devices.read(player), seconds);
    this.#figure.update(player.pose, this.settings.get('body.height'), player.view.bodyOpacity, seconds);
    driveCamera(this.stage.camera, player);
  }

  draw(): void {
    this.stage.draw(this.game.player.pose.feet, this.game.player.view);
  }

  #setStyle(style: StyleInfo): void {
    this.settings.style = style.name;
    showStyle(style, this.settings);
    this.devices.setTouchButtons(movesOf(this.settings));
  }

  #show(game: Game): Game {
    this.stage.scene.add(game.level.root);
    this.stage.frame(game.bounds.getSize(new Vector3()).length());
    element('#course').hidden = game.level === this.#course;
    document.title = `Gait: ${game.level.name}`;
    say('');
    return game;
  }

  /** The level in play stays, unless the new one loads and is the latest that was asked for. */
  async #open(name: string, loading: Promise<Level>): Promise<void> {
    const request = ++this.#latestRequest;
    say(`Loading ${name}…`);
    try {
      const level = await loading;
      if (request !== this.#latestRequest) return;
      const game = new Game(this.gait, level, this.settings);
      this.stage.scene.remove(this.game.level.root);
      this.game.dispose();
      this.game = this.#show(game);
    } catch (error) {
      if (request === this.#latestRequest) say(`Cannot open ${name}: ${messageOf(error)}`, 'error');
    }
  }
}

try {
  const demo = new Demo(await loadGait());
  // For the browser's console, and for tests.
  Object.assign(window, { demo });
  let before: number | undefined;
  demo.stage.renderer.setAnimationLoop((now) => {
    demo.update(Math.max(now - (before ?? now), 0) / 1000);
    demo.draw();
    before = now;
  });
} catch (error) {
  say(`The demo needs WebGL 2 and WebAssembly, and could not start: ${messageOf(error)}`, 'error');
}
