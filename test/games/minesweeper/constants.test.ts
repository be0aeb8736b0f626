import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { newFolder } from '../../support/program.js';

it('changing the two constants and nothing else gives a game of that size', () => {
  const copy = newFolder();
  for (const name of ['source', 'scripts', 'package.json', 'tsconfig.json'])
    cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  const constants = join(copy, 'source/games/minesweeper/constants.ts');
  writeFileSync(
    constants,
    readFileSync(constants, 'utf8')
      .replace(/(ANCHO_TABLERO.* = )\d+/, '$15')
      .replace(/(ALTO_TABLERO.* = )\d+/, '$114'),
  );
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: copy });
  const input = Array.from(
    { length: 70 },
    (_, cell) => `${Math.floor(cell / 5) + 1}\n${(cell % 5) + 1}\n`,
  ).join('');
  const output = execFileSync(process.execPath, ['dist/cli.cjs'], { cwd: copy, input, encoding: 'utf8' });
  expect(output).toMatch(/^ {3}\| {2}1 {2}2 {2}3 {2}4 {2}5\n[^]*\n14 \|.{15}\n$/);
  expect(output.match(/\*/g)).toHaveLength(10);
});
