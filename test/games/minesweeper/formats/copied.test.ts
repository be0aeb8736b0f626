import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { shapeOf } from '../../../../source/games/minesweeper/buscaminas.js';
import { parseBoard } from '../../../../source/games/minesweeper/formats/board.js';
import { parseRecording } from '../../../../source/games/minesweeper/formats/recording.js';
import { minesOf } from '../../../support/boards.js';
import { outputOf } from '../../../support/output.js';
import { fixture } from '../../../support/program.js';
import { makeRawvf } from './support.js';

const bytesOf = (name: string) => readFileSync(fixture(`boards/${name}`));
const read = (text: string) => parseBoard(Buffer.from(text));
const BOARD = { ok: true, value: { mines: minesOf('*...', '....', '...*') } };

it.each(['ptt-link.txt', 'metasweeper-won.board', 'metasweeper-emoji.board', 'mbf-hex.txt'])(
  'reads %s',
  (name) => {
    expect(parseBoard(bytesOf(name))).toEqual(BOARD);
  },
);

it.each([
  'https://llamasweeper.com/#/game/board-editor?b=43&m=g08',
  'Mira: <https://a.b/?m=G08&b=0403>.',
  '0403000200000302',
  '0x04, 0x03, 0x00, 0x02,\r\n0x00, 0x00, 0x03, 0x02',
])('reads %j', (text) => {
  expect(read(text)).toEqual(BOARD);
});

it('takes the digits that a link leaves out for zeros', () => {
  expect(shapeOf(read('https://a.b/?b=3&m=o').value.mines)).toEqual({ width: 30, height: 16, mineCount: 2 });
});

it.each([
  ['https://a.b/?b=431&m=g08', 'link-damaged'],
  ['https://a.b/?b=43&m=g0x', 'link-damaged'],
  ['https://a.b/?b=43&m=g08g', 'link-damaged'],
  ['04 03 00 02 00 00 03', 'mbf-length'],
  ['rows: 3\n[real]\n*100\n1100', 'missing-rows'],
  ['mines: 2\n[real]\n*100\n1100', 'wrong-mine-count'],
])('refuses %j', (text, key) => expect(read(text)).toMatchObject({ error: { key } }));

it.each([
  ['superclick.rawvf', 'won'],
  ['superclick-lost.rawvf', 'lost'],
])('chords with the left button in %s', (name, outcome) => {
  expect(JSON.parse(outputOf(['replay', fixture(`boards/${name}`), '--json']))).toMatchObject({
    outcome,
    timeMs: 2000,
    bbbv: 1,
    clicks: { left: 1, right: 1, double: 1 },
  });
});

it('writes wasted clicks on the board, and a bare `won`', () => {
  const game = {
    ...parseRecording(bytesOf('superclick.rawvf')).value,
    clicks: { left: 3, right: 2, double: 4 },
  };
  const text = makeRawvf(game);
  expect(text.match(/^\S+ [lrm]c [123] [123] /gm)).toHaveLength(9);
  expect(text).toMatch(/\)\nwon\n$/);
  expect(parseRecording(Buffer.from(text)).value).toMatchObject({ moves: game.moves, clicks: game.clicks });
});
