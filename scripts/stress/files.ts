/** What the random player has to open, import and paste. */
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { finish } from '../../source/core/task.js';
import { PLAYER_FILES } from '../../source/platform/files.js';
import { makeBackup } from '../../source/store/backup.js';
import { openFolder } from '../../source/store/folder.js';
import { makeStored } from '../../source/store/schemas.js';
import type { PlayerFiles } from '../../source/world/world.js';

/** A word that was set, and a race on a small board. */
export const CHALLENGES = [
  'bc1-0X3oec3COp4icTF3VVPcABz0adCFC1kBrNv',
  'bc1-1E34riSgxaQku9ixjzuLytZ3BhMW9hU0ejXPs17Cptil3KA8Y4wBtnxHn5W0vhXdDFVDDceZyKTIvx',
];

const REPLAYS = ['superclick.rawvf', 'superclick-lost.rawvf'];
const LISTS = {
  'clues.csv': 'Palabra;Pista\nMarte;El planeta rojo\nTigre;Felino con rayas\nOso polar;Vive en el Ártico\n',
  'columns.csv': 'frutas,colores\nmelón,negro\nlimón,verde\n',
  'bare.csv': '1;perro;Ladra;fácil\n2;cebra;Tiene rayas;difícil\n',
  'garbled.txt': Buffer.from('ni\x96os\nping\x9Fino\n\x81rbol\n', 'latin1'),
};
export const PUPILS = [
  'María del Carmen López',
  'Hugo Muñoz',
  'Hugo Muro',
  'Zoe Zapata',
  'Abel Abad',
  'Íñigo Paz',
];

export type Files = {
  /** The first has clues, and needs no question. The last is garbled, which a command warns of. */
  readonly lists: readonly string[];
  readonly pupils: string;
  readonly imports: readonly string[];
  /** Whatever is typed for a path stays inside the run's folder. */
  readonly access: PlayerFiles;
};

export function makeFiles(parent: string): Files {
  const folder = join(parent, 'files');
  const replays = join(folder, 'replays');
  mkdirSync(replays, { recursive: true });
  const given = new Set<string>();
  function write(name: string, content: string | Buffer): string {
    writeFileSync(join(folder, name), content);
    given.add(join(folder, name));
    return join(folder, name);
  }
  for (const name of REPLAYS)
    copyFileSync(join(import.meta.dirname, '../../test/fixtures/boards', name), join(replays, name));
  const backup = makeStored(finish(makeBackup(openFolder(join(parent, 'empty'), () => undefined))));
  return {
    lists: Object.entries(LISTS).map(([name, content]) => write(name, content)),
    pupils: write('class.txt', PUPILS.join('\n')),
    imports: [write('backup.json', backup), replays, ...REPLAYS.map((name) => join(replays, name))],
    access: {
      ...PLAYER_FILES,
      // The player may well say yes to saving the marks over a list that the next detour needs.
      write: (path, content, options) =>
        given.has(path) ? options.overwrites : PLAYER_FILES.write(path, content, options),
      typedPath(typed) {
        const path = resolve(folder, PLAYER_FILES.typedPath(typed));
        return path.startsWith(folder) ? path : join(folder, 'elsewhere');
      },
    },
  };
}
