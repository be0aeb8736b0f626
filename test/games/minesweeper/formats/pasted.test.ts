import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { printable } from '../../../../source/core/text.js';
import { looksLikeBoardId, parseBoard } from '../../../../source/games/minesweeper/formats/board.js';
import { describeFormatProblem } from '../../../../source/games/minesweeper/formats/messages.js';
import { minesOf, read } from './support.js';

const ID = '5x3:3,0,m9dea';
const PAGE = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html';

describe("Tatham's links", () => {
  it.each([
    `${PAGE}#${ID}`,
    `${PAGE}#${encodeURIComponent(ID)}`,
    `${PAGE}#5x3%253a3%252c0%252cm9dea`,
    `https://example.org/out?to=${encodeURIComponent(`${PAGE}#${ID}`)}&from=chat`,
    `<${PAGE}#${ID}>`,
    `https://example.org/mines?id=${ID}`,
    `mines.html#${ID}`,
    `mines:${ID}`,
    `#${ID}`,
    encodeURIComponent(ID),
  ])('reads %s, also as an argument', (link) => {
    expect([read(link), looksLikeBoardId(link)]).toEqual([
      { mines: expect.anything(), start: { row: 0, column: 3 } },
      true,
    ]);
    expect(read(link)).toEqual(read(ID));
  });

  it.each([
    `Try [this](${PAGE}#${ID}), it is hard.`,
    `[InternetShortcut]\r\nURL=${PAGE}#${ID}\r\n`,
    `\`${ID}\``,
  ])('finds the board in %j', (text) => expect(read(text)).toEqual(read(ID)));

  it.each([
    [`${PAGE}#9x9n10%23123456`, 'tatham-syntax'],
    [`${PAGE}#9x9:r10,u,0a1b`, 'tatham-undealt'],
    [`${PAGE}#5x3:3,0,m9d`, 'tatham-length'],
    [PAGE, 'link'],
  ])('refuses %s', (link, key) => expect(read(link)).toMatchObject({ key }));
});

it('reads an ID with bare hex, but not a title that resembles one', () => {
  const mines = minesOf('*...', '....', '....', '....');
  expect([read('4x4:3,3,8000'), read('4x4:8000')]).toEqual([
    { mines, start: { row: 3, column: 3 } },
    { mines },
  ]);
  expect(read('4x4:1\n*...\n....\n....\n....')).toEqual({ mines });
  expect(read('4x4:3,3,800')).toMatchObject({ key: 'tatham-length' });
});

describe("Tatham's saves", () => {
  const record = ([key, value]: string[]) => `${key.padEnd(8)}:${value.length}:${value}\n`;
  const SAVE = Object.entries({
    SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
    VERSION: '1',
    GAME: 'Mines',
    PARAMS: '9x9n10',
    CPARAMS: '5x3n1',
    DESC: '3,0,m9dea',
    PRIVDESC: 'm9dea',
    MOVE: 'O3,0',
  })
    .map(record)
    .join('');

  it.each([
    SAVE,
    SAVE.replaceAll('\n', '\r\n'),
    SAVE.replace(/ +:/g, ' :'),
    SAVE.slice(SAVE.indexOf('CPARAMS')),
  ])('reads form %#', (text) => expect(read(text)).toEqual(read(ID)));

  it.each([
    [SAVE.slice(0, SAVE.indexOf('9dea')), { key: 'tatham-save-cut', line: 6 }],
    [SAVE.slice(0, SAVE.indexOf('DESC')), { key: 'tatham-save-cut' }],
    [SAVE.replace('5:Mines', '3:Net'), { key: 'tatham-other-game', value: 'Net' }],
    [SAVE.replace('9:3,0,m9dea', '9:r3,u,0a1b'), { key: 'tatham-undealt' }],
    [SAVE + SAVE, { key: 'several-boards' }],
  ])('refuses form %#', (text, problem) => expect(read(text)).toMatchObject(problem));
});

describe('emoji grids', () => {
  const mines = minesOf('*...', '....', '....');
  const grid = (cells: string[], wrap = (cell: string) => cell, between = ' ') =>
    ['*100', '1100', '0000']
      .map((row) => [...row].map((cell) => wrap(cells['*10'.indexOf(cell)])).join(between))
      .join('\n');
  const EMOJI = ['💣', '1️⃣', '⬜'];
  const NAMES = [':bomb:', ':one:', ':zero:'];
  const spoiler = (cell: string) => `||${cell}||`;

  it.each([
    grid(EMOJI),
    grid(EMOJI, undefined, ''),
    grid(['💥', '1\u20e3', '0️⃣'], undefined, ''),
    grid(['💣', '1', '0']),
    grid(['💣', '1', '0'], undefined, ''),
    grid(['💣', '1', '⬛'], undefined, ''),
    grid(['💣', '◻️', '🟦'], undefined, ','),
    grid(['🚩', '1️⃣', '⬜']),
    grid(NAMES, spoiler),
    grid(NAMES, spoiler, ''),
    grid(NAMES, undefined, ''),
    grid([':boom:', ':one:', ':white_large_square:'], (cell) => `|| ${cell} ||`),
    grid([':bomb:', '`1`', '`0`'], spoiler),
    grid(['<:mine:1234567>', ':one:', ':blue_square:'], spoiler),
    grid(EMOJI, (cell) => `>!${cell}!<`).replaceAll('\n', '\n\n'),
    grid(EMOJI, (cell) => `[spoiler]${cell}[/spoiler]`),
    grid(NAMES, spoiler).replace(/^/gm, '> '),
    `Bot, today at 12:30:05\n💣 Minesweeper 4x3 💣\n💣 1\n\`\`\`\n${grid(EMOJI)}\n\`\`\`\nGood luck! 🙂\n🙂`,
    '💣💣💣\n*...\n....\n....\n💣💣💣',
  ])('reads %j', (text) => expect(read(text)).toEqual({ mines }));

  it('joins a board that came in two messages, where its numbers reach across', () => {
    expect(read('⬜ ⬜ ⬜\n1️⃣ 1️⃣ ⬜\n\n💣 1️⃣ ⬜')).toEqual({ mines: minesOf('...', '...', '*..') });
    expect(read('⬜ ⬜ ⬜\n⬜ ⬜ ⬜\n\n💣 1️⃣ ⬜')).toMatchObject({ key: 'several-boards', line: 4 });
  });

  it.each([
    [grid(EMOJI).replace('⬜', '🦄'), { key: 'bad-emoji', line: 1, value: '🦄' }],
    [`${grid(NAMES, spoiler).slice(0, -5)}`, { key: 'bad-emoji', line: 3 }],
    [grid(EMOJI).slice(0, -1), { key: 'ragged-row', line: 3 }],
    [grid(['⬜', '1️⃣', '0️⃣']), { key: 'hidden-mines', line: 1 }],
    [grid(EMOJI).replace('⬜', '🚩'), { key: 'hidden-mines', line: 1 }],
    [`${grid(EMOJI)}\n\n${grid(EMOJI)}`, { key: 'several-boards', line: 5 }],
  ])('refuses %j', (text, problem) => expect(read(text)).toMatchObject(problem));
});

it.each([
  ['\x11\x4d\x01\x02 Minesweeper Clone', 'MVF'],
  [`\x08\x08\x00\x0a${'\x01'.repeat(300)}`, 'MVF'],
  ['PK\x03\x04\x14\x00\x06\x00', 'ZIP'],
  ['\x89PNG\r\n\x1a\n', 'PNG'],
  ['%PDF-1.7\n', 'PDF'],
  ['<!DOCTYPE html>\n<p>Not found</p>', 'HTML'],
])('names the format of %j', (head, format) => {
  expect(read(Buffer.from(head, 'latin1'))).toEqual({ key: 'foreign', format });
});

it('does not call any binary file a damaged MBF', () => {
  expect(read(Buffer.from('\x7fELF\x02\x01\x01\x00'))).toEqual({ key: 'unknown-binary' });
  expect(read('||:bomb:|| \0||:one:||')).toEqual({ key: 'unknown-binary' });
});

it('gives a board or a printable message for any mix of these', () => {
  const piece = fc.constantFrom(
    ...['💣', '1️⃣', '⬜', '🚩', '🦄', '||', ':one:', ':', '1', ' ', '\n', '\n', '\x1b', '\ud83d', '%3A', '%'],
    ...['mines.html#', '2x2', '0,0,', 'u', '8', '\nDESC    :3:', '\nCPARAMS :3:', '\nGAME    :1:'],
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (parts) => {
      const parsed = parseBoard(Buffer.from(parts.join('')));
      const message = parsed.ok ? '' : describeFormatProblem(parsed.error, 'en');
      expect(message).toBe(printable(message));
      expect(message).not.toMatch(/undefined|NaN/);
    }),
    { numRuns: 2000 },
  );
});
