// What the C compiler knows: the API's declarations, its numbers, and the library as WebAssembly.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** Here the project's format and lint checks do not take generated C for source. */
export const CACHE = 'node_modules/.cache/gait';

const CLANG = process.env.CLANG ?? 'clang';
const SYSROOT = process.env.WASI_SYSROOT ? [`--sysroot=${process.env.WASI_SYSROOT}`] : [];
const TARGET = ['--target=wasm32-wasi', ...SYSROOT, '-std=c17', '-I../../include'];
const RULES = ['-O2', '-ffp-contract=off', '-fno-math-errno', '-mbulk-memory', '-mnontrapping-fptoint', '-msign-ext'];
const LINK = [
  '-nostartfiles',
  '-fvisibility=hidden',
  '-Wl,--no-entry,--export-dynamic,--export=malloc,--export=free,--strip-all',
  // The motor's frames are large. With the stack first, an overflow traps and corrupts nothing.
  '-Wl,--stack-first,-z,stack-size=1048576',
  // Below 2 GB, no address is negative in JavaScript.
  '-Wl,--max-memory=2147483648',
];

/** A node of clang's syntax tree. */
export interface Declaration {
  kind: string;
  name?: string;
  type?: { qualType: string; desugaredQualType?: string };
  storageClass?: string;
  text?: string;
  inner?: Declaration[];
}

function run(flags: string[], input?: string): string {
  return execFileSync(CLANG, [...TARGET, ...flags], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

export function readDeclarations(): Declaration[] {
  const dump = run(['-fsyntax-only', '-fparse-all-comments', '-Xclang', '-ast-dump=json', 'glue.c']);
  const all = (JSON.parse(dump) as Declaration).inner ?? [];
  return all.filter((node) => node.name?.startsWith('gait_') && node.inner && node.storageClass !== 'static');
}

/** Replaces each `@{expression}` in the text with its value in C. */
export function fillInNumbers(text: string): string {
  const marker = /@\{(.+?)\}/g;
  const lines = [...text.matchAll(marker)].map((match, i) => `const long long probe${i} = ${match[1] ?? ''};`);
  const compiled = run(
    ['-S', '-emit-llvm', '-o', '-', '-x', 'c', '-'],
    ['#include <gait/gait.h>', ...lines].join('\n'),
  );
  const values = new Map([...compiled.matchAll(/@probe(\d+) = .*? i64 (-?\d+)/g)].map((m) => [Number(m[1]), m[2]]));
  let next = 0;
  return text.replace(marker, (expression) => {
    const value = values.get(next++);
    if (value === undefined) throw new Error(`${CLANG} gave no value for ${expression}`);
    return value;
  });
}

/** Compiles the cache's gait.c, unless its NAME.wasm already came from the same sources and flags. */
export async function compile(name: string, extraFlags: string[]): Promise<Buffer<ArrayBuffer>> {
  const output = `${CACHE}/${name}.wasm`;
  const sources = [`${CACHE}/gait.c`, 'glue.c'];
  const flags = [...TARGET, ...RULES, ...LINK, ...extraFlags, ...sources, '-o', output];
  const hash = createHash('sha256').update(run(['--version']) + flags.join(' '));
  for (const file of [...sources, `${CACHE}/gait.h`]) hash.update(readFileSync(file));
  const stamp = hash.digest('hex');
  if (!existsSync(`${output}.stamp`) || readFileSync(`${output}.stamp`, 'utf8') !== stamp) {
    await promisify(execFile)(CLANG, flags);
    writeFileSync(`${output}.stamp`, stamp);
  }
  return readFileSync(output);
}
