import { describe, expect, it } from 'vitest';
import { makeGrid } from '../../../../source/core/grid.js';
import { range } from '../../../../source/core/lists.js';
import { MAX_BOARD_BYTES, parseBoard } from '../../../../source/games/minesweeper/formats/board.js';
import { minesOf, read } from './support.js';

const ROWS = ['*...', '..*.', '....', '.*..', '...*'];
const BOARD = { mines: minesOf(...ROWS) };
const PLAIN = ROWS.join('\n');
const each = (change: (cells: string[], index: number) => string) =>
  ROWS.map((row, index) => change([...row], index)).join('\n');

function printed(rows: string[], style = (cell: string) => cell): string {
  const pad = rows.length > 99 ? 4 : 3;
  const edge = (text: string) => text.padStart(pad - 1);
  return [
    `${edge('')} |${range(rows[0].length)
      .map((column) => String(column + 1).padStart(pad))
      .join('')}`,
    `${'-'.repeat(pad)}+${'-'.repeat(pad * rows[0].length)}`,
    ...rows.map(
      (row, index) =>
        `${edge(String(index + 1))} |${[...row].map((cell) => style(cell.padStart(pad))).join('')}`,
    ),
  ].join('\n');
}
const grey = (cell: string) => `\x1b[90m${cell}\x1b[0m`;

describe('a text board as people save it', () => {
  it.each<[string, string | Uint8Array]>([
    ['plain', PLAIN],
    ['a mark and CRLF', `\ufeff${ROWS.join('\r\n')}\r\n`],
    ['CR', ROWS.join('\r')],
    ['double spacing', ROWS.join('\r\r\n')],
    ['UTF-16LE', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${PLAIN}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(`Peque\xf1o\n${PLAIN}`, 'latin1')],
    ['hashes and digits', '*1#0\n12*1\n1221\n#*21\n112*'],
    ['spaces', each((cells) => `  ${cells.join(' ')} `)],
    ['tabs', each((cells) => cells.join('\t'))],
    ['trailing semicolons', each((cells) => `${cells.join(';')};;`)],
    ['quoted cells', each((cells) => cells.map((cell) => `"${cell}"`).join(', '))],
    ['a Markdown table', `|1|2|3|4|\n|-|-|-|-|\n${each((cells) => `| ${cells.join(' | ')} |`)}`],
    ['numbered spreadsheet edges', `,1,2,3,4\n${each((cells, index) => [index + 1, ...cells].join())}`],
    ['blank rows around', `\n \n,,,\n${PLAIN}\n;;;\n\n`],
    ['a stray blank row', PLAIN.replace('\n....', '\n\n....')],
    ['a footer', `${PLAIN}\n\n¡BOOM! Has pisado una mina.`],
    ['the printed grid', printed(ROWS.map((row) => row.replaceAll('.', '#')))],
    ['the printed grid in colour', printed(ROWS, grey)],
    ['the printed rows alone', printed(ROWS).split('\n').slice(2).join('\n')],
    ['a final grid with flags', printed(['F21X', '12*1', '1221', '#F2#', '##XF'])],
  ])('%s', (_, content) => expect(read(content)).toEqual(BOARD));

  it.each(['Tablero 1', '# Mi tablero', '*** Board ***', 'Board:', '4x5', '4x5: fácil', '4 5', '25/12'])(
    'under the title %s',
    (title) => expect(read(`${title}\n${PLAIN}`)).toEqual(BOARD),
  );

  it('takes counts that run 1 2 3 for a row', () => {
    expect(read('.**\n1 2 3\n..*')).toEqual({ mines: minesOf('.**', '...', '..*') });
  });

  it('reads the largest printed grid, in colour and UTF-16', () => {
    const rows = makeGrid({ width: 500, height: 500 }, (row, column) => ((row + column) % 7 ? '#' : '*')).map(
      (cells) => cells.join(''),
    );
    const layout = read(Buffer.from(`\ufeff${printed(rows, grey)}`, 'utf16le'));
    expect(JSON.stringify(layout)).toBe(JSON.stringify({ mines: minesOf(...rows) }));
  });
});

describe('a faulty text board', () => {
  it.each<[string, string, object]>([
    ['nothing', ' \n', { key: 'empty' }],
    ['prose', 'Querida tía:\nhola', { key: 'no-board' }],
    ['a short first row', `*..\n${PLAIN}`, { key: 'ragged-row', line: 1, found: 3, expected: 4 }],
    ['a cut last row', PLAIN.slice(0, -2), { key: 'ragged-row', line: 5, found: 2, expected: 4 }],
    ['a typo in the first row', `.o..\n${PLAIN}`, { key: 'bad-cell', line: 1, value: 'o' }],
    ['a typo in the last row', `${PLAIN}\nxx.x`, { key: 'bad-cell', line: 6, value: 'x' }],
    ['X for a mine', 'X..\n.X.\n...', { key: 'bad-cell', line: 1, value: 'X' }],
    ['a two-digit cell', '.,.,*\n10,.\n*,.,.', { key: 'bad-cell', line: 2, value: '10' }],
    ['empty cells', '*,,.\n.,,*', { key: 'empty-cell', line: 1 }],
    ['an empty first cell', '*,.,\n,.,*', { key: 'empty-cell', line: 2 }],
    ['one row', '*..', { key: 'bad-size', width: 3, height: 1 }],
    ['501 columns', `${'.'.repeat(501)}\n`.repeat(2), { key: 'bad-size', width: 501 }],
    ['501 rows', '.*\n'.repeat(501), { key: 'too-many-rows', line: 501 }],
    ['rows past where reading stops', `${PLAIN}${'\n'.repeat(6000)}....`, { key: 'too-many-rows' }],
    ['an endless line', '. '.repeat(20_000), { key: 'long-line', line: 1 }],
    ['too many bytes', '.'.repeat(MAX_BOARD_BYTES + 1), { key: 'too-large' }],
    ['only mines', '**\n**', { key: 'no-safe-cell' }],
    ['two boards', `${PLAIN}\n\n${PLAIN}`, { key: 'several-boards', line: 7 }],
    ['a list cut short', `${PLAIN}\n\n....`, { key: 'several-boards', line: 7 }],
    ['two sizes', `*.\n..\n\n${PLAIN}`, { key: 'several-boards', line: 4 }],
    [
      'two double-spaced',
      `${PLAIN}\n\n${PLAIN}`.replaceAll('\n', '\n\n'),
      { key: 'several-boards', line: 13 },
    ],
    ['two with titles', `Uno\n${PLAIN}\n\nDos\n${PLAIN}`, { key: 'several-boards', line: 9 }],
    ['two grids', `${printed(ROWS)}\nFila: 1\n${printed(ROWS)}`, { key: 'several-boards', line: 9 }],
    ['a grid without a row', printed(ROWS).replace(/\n 2 .*/, ''), { key: 'wrong-row-label', line: 4 }],
    ['a grid in mid-game', printed(['F2#', '12#', '###']), { key: 'unfinished-game', line: 3 }],
  ])('%s', (_, content, problem) => expect(read(content)).toMatchObject(problem));
});

it('names the encoding where a cell is not UTF-8', () => {
  expect(parseBoard(Buffer.from('*...\n*\x85\n..*.', 'latin1'))).toEqual({
    ok: false,
    error: { key: 'not-utf8', line: 2 },
  });
});
