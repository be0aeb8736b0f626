import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import type { Command } from '../source/arcade/contract.js';
import { COMMANDS } from '../source/commands/list.js';
import { PROGRAM, newFolder } from './support/program.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (page: string) => readFileSync(page, 'utf8');

/** Runs lines of shell in order, in one folder with one data folder, as a reader would. */
function expectToRun(all: string[], cwd = newFolder()) {
  // A room serves until it is stopped, and these would open one to the network. Its own tests run it on loopback.
  const lines = all.filter((line) => !/buscaminas-ink (serve|sala)\b/.test(line));
  const home = newFolder();
  const shell = `buscaminas-ink() { "${process.execPath}" "${PROGRAM}" "$@"; }; npx() { "$@"; }; set -o pipefail; `;
  for (const line of lines) {
    const { status, stderr } = spawnSync('bash', ['-c', shell + line], {
      cwd,
      input: '',
      encoding: 'utf8',
      env: { ...process.env, BUSCAMINAS_HOME: home },
      maxBuffer: 2 ** 26,
    });
    expect({ line, status, problems: stderr.match(/^(Error|Aviso).*/m) }).toEqual({
      line,
      status: 0,
      problems: null,
    });
  }
}

const blocksOf = (page: string) =>
  [...textOf(page).matchAll(/```sh\n([^]*?)```/g)]
    .map(([, block]) => block)
    .filter((block) => block.includes('buscaminas-ink'));

it.each(PAGES.filter((page) => blocksOf(page).length > 0))('the commands of %s run', (page) => {
  expectToRun(blocksOf(page).join('').trimEnd().split('\n'));
});

it('the examples of --help run', () => {
  const cwd = newFolder();
  const position = '4x3x2\nHHHH\n1211\n0000\n';
  const files = {
    'tablero.txt': '*.\n..\n',
    'posicion.mine': position,
    'posiciones.txt': position,
    'palabras.txt': 'tigre\ncebra\n',
    '3A.txt': 'María del Carmen López\n',
    'tema3.txt': 'marte\n',
    'tema3.csv': 'Palabra;Pista\nMarte;El planeta rojo\n',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const examplesOf = ({ examples, subcommands = [] }: Command): string[] => [
    ...examples,
    ...subcommands.flatMap(examplesOf),
  ];
  const examples = [...new Set(COMMANDS.flatMap(examplesOf))];
  // They speak of a finished game, of Ana, and of Begoña once she has answered the question of her password.
  const before = [
    "printf '2 2\\n1 1\\n' | buscaminas-ink mines --board tablero.txt --player ana",
    'buscaminas-ink replay --to rawvf --output partida.avf',
    'mkdir repeticiones && cp partida.avf repeticiones',
  ];
  expectToRun(
    [
      ...before,
      ...examples.map(
        (example) => `buscaminas-ink ${example}${example.startsWith('players add') ? " <<< ''" : ''}`,
      ),
    ],
    cwd,
  );
}, 600_000);

const anchorsOf = (page: string) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

it('every link and npm script that the docs name exists', () => {
  const { scripts } = JSON.parse(textOf('package.json'));
  const missing = PAGES.flatMap((page) => [
    ...[...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)]
      .map(([, path, anchor]) => [path ? join(dirname(page), path) : page, anchor])
      .filter(([path, anchor]) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor)))
      .map(([path, anchor]) => `${page}: ${path}#${anchor}`),
    ...[...textOf(page).matchAll(/npm run ([\w-]+)/g)]
      .map(([, name]) => name)
      .filter((name) => !(name in scripts)),
  ]);
  expect(missing).toEqual([]);
});
