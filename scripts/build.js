/** Bundles the program into `dist/`, or into the folder given, as CommonJS: Node loads it sooner than ES modules. */
import { copyFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { buildLibrary } from './build-library.js';
import { thirdPartyNotices } from './notices.js';

const root = resolve(import.meta.dirname, '..');
const outdir = resolve(process.argv[2] ?? join(root, 'dist'));
// Built aside and then swapped in, so that a failed build leaves the last good one.
const staging = `${outdir}.${process.pid}.tmp`;

const standIns = {
  name: 'stand-ins',
  resolveId: {
    filter: { id: /^(?:yoga-layout|string-width)$/ },
    handler(name, importer) {
      if (name === 'yoga-layout') return join(root, 'source/components/front-end/yoga.ts');
      // A file of its own, so that it is not even parsed until some text needs it.
      if (importer.endsWith('unicode-width.cjs')) return { id: './string-width.cjs', external: true };
      return join(root, 'scripts/shims/string-width.ts');
    },
  },
};

/** The native helpers that ssh2 and ws try to load. Both do the same work in JavaScript when that fails. */
const withoutNativeCode = {
  name: 'without-native-code',
  resolveId: {
    filter: { id: /^(?:cpu-features|bufferutil|utf-8-validate)$|\.node$/ },
    // A module for each: a bundled one throws only the first time that it is asked for, and is then empty.
    handler: (name) => `\0absent:${name}.cjs`,
  },
  load: {
    filter: { id: /^.absent:/ },
    handler: () => "module.exports = {}; throw new Error('Native modules are left out of this build');",
  },
};

/** These and their imports are the way to the first board. They share a file, since each one more slows the start. */
const FIRST_BOARD = [
  'games/list.ts',
  'commands/play.ts',
  'arcade/run.ts',
  'games/minesweeper/play/classic.ts',
  'games/minesweeper/classic/records.ts',
].map((file) => join(root, 'source', file));
const PLAYING = { name: 'playing', test: (path) => FIRST_BOARD.includes(resolve(path)) };

/** Libraries tell objects apart by their class's name, as ssh2 does with a session that never got a shell. */
const CLASS_NAMES = { class: true, function: false };

/** Gives the files that went in. */
async function bundle(input, plugins = [], groups = []) {
  const { output } = await build({
    cwd: root,
    input,
    plugins,
    platform: 'node',
    // Only an entry does anything by being loaded, so the thread's bundle can leave out the games' screens.
    // Nor do the decoders, of which a start needs only the few lines that know a byte-order mark.
    treeshake: {
      moduleSideEffects: (path) => !path.startsWith(join(root, 'source')) && !path.includes('@exodus'),
    },
    makeAbsoluteExternalsRelative: false,
    // Without it, an entry would be a file that only hands on to another.
    preserveEntrySignatures: 'allow-extension',
    transform: { target: 'node20.19', define: { 'process.env.NODE_ENV': '"production"' } },
    output: {
      dir: staging,
      format: 'cjs',
      strict: true,
      exports: 'named',
      minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES } },
      comments: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      codeSplitting: { groups },
    },
  });
  return output.flatMap(({ moduleIds = [] }) => moduleIds);
}

/** The page of a room: three files, for browsers some years old. Gives the files that went in. */
async function buildPage() {
  const [from, to] = [join(root, 'source/page'), join(staging, 'page')];
  const { output } = await build({
    cwd: root,
    input: { page: join(from, 'main.ts') },
    platform: 'browser',
    transform: { target: 'es2020' },
    output: { dir: to, format: 'iife', minify: true, comments: false },
  });
  const styles = [new URL(import.meta.resolve('@xterm/xterm/css/xterm.css')), join(from, 'page.css')];
  writeFileSync(join(to, 'page.css'), styles.map((file) => readFileSync(file, 'utf8')).join('\n'));
  copyFileSync(join(from, 'index.html'), join(to, 'index.html'));
  return output.flatMap(({ moduleIds = [] }) => moduleIds);
}

// Each entry is bundled alone: sharing code with the others would cut the way to the first board into more files.
const inputs = await Promise.all([
  bundle({ main: 'source/cli.ts' }, [standIns, withoutNativeCode], [PLAYING]),
  bundle({ worker: 'source/worker.ts' }, [standIns]),
  bundle({ jukebox: 'source/sound/jukebox.ts' }),
  bundle({ 'string-width': 'string-width' }),
  buildPage(),
  buildLibrary(root, staging),
]);
const launcher = readFileSync(join(root, 'scripts/shims/launcher.cjs'));
writeFileSync(join(staging, 'cli.cjs'), launcher, { mode: 0o755 });
writeFileSync(join(staging, 'THIRD-PARTY.txt'), thirdPartyNotices(inputs.flat()));
await rm(outdir, { recursive: true, force: true });
renameSync(staging, outdir);
