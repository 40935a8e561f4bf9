// The built demo in Chromium. The page's own loop is stopped, and tests play its frames one by one.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { chromium } from 'playwright-core';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm' };
const OFFLINE = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found =
    process.env.CHROMIUM ??
    names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  assert.ok(found, 'there is no chromium on the PATH; set CHROMIUM to one');
  return found;
}

export async function startBrowser() {
  const server = createServer((request, response) => {
    const path = join('build/demo', new URL(request.url, 'http://127.0.0.1').pathname);
    readFile(path).then(
      (bytes) => response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve).unref());
  const browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE });
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { open: (options) => openDemo(browser, origin, options), close: () => browser.close() };
}

async function openDemo(browser, origin, options) {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 }, ...options });
  page.setDefaultTimeout(90_000);
  const [faults, requests] = [[], []];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => requests.push(request.url()));
  // Drawing in software is slow: only the loop's first frame and the screenshots are drawn.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        callback(now);
        window.demo?.stage.renderer.setAnimationLoop(null);
      });
  });
  await page.goto(`${origin}/index.html`);
  await page.waitForFunction(() => window.demo?.stage.renderer.info.render.frame > 0, null, { polling: 100 });

  /** Plays frames of a 60th of a second, once the browser has delivered its events. */
  const play = (frames) =>
    page.evaluate(async (count) => {
      await new Promise(requestAnimationFrame);
      for (let i = 0; i < count; i++) demo.update(1 / 60);
      const { pose, view, settings } = demo.game.player;
      const { fov, near, position } = demo.stage.camera;
      const camera = { fov, near, position: { ...position } };
      return { ...pose, view, camera, style: settings.style, locked: demo.devices.pointerLocked };
    }, frames);

  return {
    page,
    faults,
    requests,
    origin,
    play,
    async place(style, feet = [0, 0, 6], facing = 0) {
      await page.evaluate(
        ([name, teleport, facing]) => {
          document.querySelector(`button[name="${name}"]`).click();
          demo.game.player.direct({ teleport, facing });
        },
        [style, feet, facing],
      );
      return play(60);
    },
    async shoot(name) {
      mkdirSync('build/screenshots', { recursive: true });
      await page.evaluate(() => demo.draw());
      await page.screenshot({ path: `build/screenshots/${name}.png` });
    },
  };
}
