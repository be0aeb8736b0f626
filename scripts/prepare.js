/**
 * Makes any copy of the repository ready to run or pack: installs if need be, patches Ink and builds. All that
 * it prints goes to stderr, and it reads no stdin, so that a piped game or `$(npm pack)` is not disturbed.
 */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');
const patcher = join(root, 'node_modules/patch-package/index.js');

function run(command, args, shell = false) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, shell, stdio: ['ignore', 'pipe', 2] });
  if (status === 0) return;
  process.stderr.write(stdout ?? '');
  process.exit(status ?? 1);
}

if (!existsSync(patcher)) {
  // The last three undo what an outer `npm pack --dry-run` or `npm install --global` hands down.
  const flags =
    '--include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global --location=project';
  run(`npm ci ${flags}`, [], true);
}
run(process.execPath, [patcher, '--error-on-fail']);
if (!process.argv.includes('--no-build')) await import('./build.js');
