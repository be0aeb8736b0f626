import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import type { Call } from '../../../../source/arcade/contract.js';
import { describeFault } from '../../../../source/arcade/views/faults.js';
import type { Fault } from '../../../../source/core/fault.js';
import { wordsArgument } from '../../../../source/games/words/commands/words-argument.js';
import { PLAYER_FILES } from '../../../../source/platform/files.js';
import { jsonOf } from '../../../support/output.js';
import { fixture, newFile, newFolder, run } from '../../../support/program.js';

async function read(path: string, options = {}) {
  const warnings: string[] = [];
  const context = { settings: { get: () => '' }, warn: (text: string) => void warnings.push(text) };
  const call = { context, files: PLAYER_FILES, language: 'en', options } as unknown as Call;
  return { words: (await wordsArgument(call, path, { isUsable: (word) => word !== 'no' })).words, warnings };
}

const sample = (name: string) => fixture(`word-lists/${name}`);

function zip(parts: Record<string, string>, name: string) {
  const entries = Object.entries(parts).map(([path, text]) => [path, strToU8(text)]);
  return newFile(Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 })), name);
}

const ODS = 'application/vnd.oasis.opendocument.spreadsheet';

it.each(['lesson.xlsx', 'lesson.ods'])('opens %s', async (name) => {
  expect(await read(sample(name))).toEqual({
    words: [
      { word: 'H2O', category: 'Ciencias', clue: 'El agua & el hielo' },
      { word: 'volcán', category: 'Ciencias', clue: 'Echa lava, y humo' },
      { word: '2 de mayo', category: 'Historia', clue: '1808' },
      { word: 'Straße', category: 'Idiomas', clue: 'Calle en alemán' },
    ],
    warnings: [],
  });
});

it("opens KHangMan's vocabularies", async () => {
  expect((await read(sample('khangman.kvtml'))).words).toEqual([
    { word: 'nube', category: null, clue: 'Trae la lluvia' },
    { word: 'luna', category: null, clue: 'Sale de noche' },
  ]);
});

it('takes several sheets as categories, and says so', async () => {
  const { words, warnings } = await read(sample('sheets.xlsx'));
  expect(words.map(({ category, word }) => `${category}/${word}`).join()).toBe(
    'Frutas/pera,Frutas/uva,Colores/rojo,Colores/azul',
  );
  expect(warnings[0]).toContain('every sheet');
});

it.each([
  [
    { wordColumn: 'Español', clueColumn: '2', categoryColumn: 'capitulo' },
    { clue: 'the spoon', category: '1' },
  ],
  [
    { wordColumn: '3', clueColumn: 'none' },
    { clue: null, category: null },
  ],
])('takes the columns %j, with no warning', async (options, rest) => {
  const path = newFile(readFileSync(sample('chapter-column.csv'), 'utf8').replace('espanol', 'español'));
  const { words, warnings } = await read(path, options);
  expect([words.length, words[0], warnings]).toEqual([5, { word: 'la cuchara', ...rest }, []]);
});

it.each([{ wordColumn: 'alemán' }, { wordColumn: '4' }, { wordColumn: '2', clueColumn: 'ingles' }])(
  'names the columns that there are, for %j',
  async (options) => {
    await expect(read(sample('chapter-column.csv'), options)).rejects.toSatisfy(
      (fault: Fault) => fault.status === 2 && describeFault(fault, 'en').includes('1 (capitulo), 2 (ingles)'),
    );
  },
);

it('says whether a reading is sure, and names the flags where it is not', () => {
  const args = ['words', sample('chapter-column.csv'), '--json'];
  const { stdout, stderr } = run(args);
  expect(JSON.parse(stdout).isSure).toBe(false);
  expect(stderr).toMatch(/--word-column, --clue-column y --category-column/);
  expect(jsonOf(`words ${sample('lesson.xlsx')}`).isSure).toBe(true);
});

it("takes a JSON list's title as its category, unless told not to", async () => {
  const path = newFile('{"title":"Repaso","words":["sol"]}');
  expect(await read(path)).toMatchObject({
    words: [{ category: 'Repaso' }],
    warnings: [expect.stringContaining('--category-column')],
  });
  expect(await read(path, { categoryColumn: 'none' })).toEqual({
    words: [{ word: 'sol', category: null, clue: null }],
    warnings: [],
  });
});

it('reads the text files of a folder as categories, and names the file of a skipped line', async () => {
  const folder = newFolder();
  const files = { 'b.TXT': 'Pera\nno', 'a.txt': 'oso', '._a.txt': '\0', 'marks.csv': 'gato' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect(await read(folder)).toEqual({
    words: [
      { word: 'oso', category: 'a', clue: null },
      { word: 'Pera', category: 'b', clue: null },
    ],
    warnings: [expect.stringContaining('b.TXT, line 2, "no": it does not suit this game')],
  });
});

it('makes one short warning of many bad lines, with no control codes', async () => {
  const { warnings } = await read(newFile(`oso\n${'a\u001B[2J\n'.repeat(500)}`));
  expect(warnings).toEqual([expect.stringMatching(/500 lines skipped[^]*and 490 more lines$/)]);
  expect(warnings[0]).not.toContain('\u001B');
});

it.each([
  ['it does not exist', () => join(newFolder(), 'missing.txt')],
  ['no .txt file', newFolder],
  ['it has no words', () => newFile('# nothing\n')],
  ['no usable word.\n  line 1', () => newFile('no')],
  ['not a text file', () => newFile('\u007fELF\0\0\0\0')],
  ['damaged', () => newFile(readFileSync(sample('lesson.xlsx')).subarray(0, 2000), 'renamed.csv')],
  ['damaged', () => newFile(readFileSync(sample('khangman.kvtml')).subarray(0, 400))],
  ['damaged', () => zip({ mimetype: ODS, 'content.xml': '<a><b></a>' }, 'a.ods')],
  ['a password', () => sample('locked.xlsx')],
  ['a password', () => zip({ mimetype: ODS, 'META-INF/manifest.xml': '<encryption-data/>' }, 'a.ods')],
  ['limit of 20 MB', () => zip({ 'xl/sharedStrings.xml': ' '.repeat(20_000_001) }, 'a.xlsx')],
  ['beyond row 100000', () => zip({ 'xl/worksheets/sheet1.xml': '<c r="A1000000"><v>1</v></c>' }, 'a.xlsx')],
  ['compressed file', () => zip({ 'a.txt': 'sol' }, 'a.zip')],
  ['a spreadsheet', () => newFile(Buffer.from('\u00d0\u00cf\u0011\u00e0\0W\0o\0r\0k\0b\0o\0o\0k', 'latin1'))],
  ['a spreadsheet', () => newFile('a'.repeat(5_000_000), 'photos.xls')],
  ['from Word', () => zip({ 'word/document.xml': '' }, 'a.docx')],
  ['from Word', () => newFile('{\\rtf1\\ansi\nsol\n}')],
  ['a PDF', () => newFile('%PDF-1.7\nstream\n')],
  ['limit of 4 MB', () => newFile('a'.repeat(5_000_000))],
  ['limit of 100000 lines', () => newFile('a\n'.repeat(100_001))],
])('refuses a list with a data fault: %j', async (reason, path) => {
  await expect(read(path())).rejects.toEqual(
    expect.toSatisfy((fault) => fault.status === 1 && describeFault(fault, 'en').includes(reason)),
  );
});

it('names --encoding where letters cannot be read, and reads them with it', async () => {
  const path = newFile(Buffer.from('sol\r\nni\xa4o\r\n', 'latin1'));
  expect((await read(path)).warnings.join()).toContain('--encoding');
  expect(jsonOf(`words ${path} --encoding cp850`).words.map(({ word }) => word)).toEqual(['sol', 'niño']);
  expect(run(`words ${path} --encoding marciano`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('marciano'),
  });
});

it.each(['utf8', 'utf16le'] as const)(
  'reads a long %s list whose only accent is at its end',
  async (encoding) => {
    const text = `${encoding === 'utf8' ? '' : '\ufeff'}${'#'.repeat(50)}\n`.padEnd(
      300_000,
      `${'#'.repeat(49)}\n`,
    );
    expect((await read(newFile(Buffer.from(`${text}\naño`, encoding)))).words).toMatchObject([
      { word: 'año' },
    ]);
  },
);
