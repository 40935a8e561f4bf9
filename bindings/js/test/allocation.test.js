import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

// Compiling on the main thread makes the count repeatable, and a large nursery keeps the collector out of it.
const FLAGS = ['--expose-gc', '--no-concurrent-recompilation', '--min-semi-space-size=64', '--max-semi-space-size=64'];
const bytes = JSON.parse(
  execFileSync(process.execPath, [...FLAGS, 'test/support/allocations.js'], { encoding: 'utf8' }),
);

test('the measure sees one small object a frame', () => assert.ok(bytes.control >= 16, `${bytes.control} bytes`));

// The least that V8 can allocate is 12 bytes.
for (const [name, perFrame] of Object.entries(bytes))
  if (name !== 'control')
    test(`${name}: nothing is allocated in a frame`, () => assert.ok(perFrame < 1, `${perFrame} bytes a frame`));
