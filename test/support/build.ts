import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

/** A thread cannot load TypeScript. Its packages are left out, and found through a link. */
async function buildThread(outdir: string) {
  await build({
    entryPoints: ['test/support/thread.ts'],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  symlinkSync(resolve('node_modules'), join(outdir, 'node_modules'), 'junction');
  return join(outdir, 'thread.mjs');
}

/** Builds the program once for the whole run, away from `dist/`. */
export default async function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'buscaminas-build-'));
  execFileSync(process.execPath, ['scripts/build.js', join(folder, 'dist')], { stdio: 'inherit' });
  process.env.TEST_PROGRAM = join(folder, 'dist', 'cli.cjs');
  process.env.TEST_THREAD = await buildThread(join(folder, 'thread'));
  return () => rmSync(folder, { recursive: true, force: true });
}
