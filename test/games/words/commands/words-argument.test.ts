import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Call } from '../../../../source/arcade/contract.js';
import { describeFault } from '../../../../source/arcade/views/faults.js';
import { wordsArgument } from '../../../../source/games/words/commands/words-argument.js';
import { PLAYER_FILES } from '../../../../source/platform/files.js';
import { newFile, newFolder, run, runJson } from '../../../support/program.js';

async function read(path: string) {
  const warnings: string[] = [];
  const context = { warn: (text: string) => void warnings.push(text) };
  const call = { context, files: PLAYER_FILES, language: 'en', options: {} } as Call;
  return { words: (await wordsArgument(call, path, { isUsable: (word) => word !== 'no' })).words, warnings };
}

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
  ['a spreadsheet', () => newFile('PK\u0003\u0004\0\0xl/workbook.xml', 'renamed.csv')],
  ['a spreadsheet', () => newFile('PK\u0003\u0004\0mimetypeapplication/vnd.oasis.opendocument.spreadsheet')],
  ['a spreadsheet', () => newFile(Buffer.from('\u00d0\u00cf\u0011\u00e0\0W\0o\0r\0k\0b\0o\0o\0k', 'latin1'))],
  ['a spreadsheet', () => newFile('a'.repeat(5_000_000), 'photos.xlsx')],
  ['from Word', () => newFile('PK\u0003\u0004\0\0word/document.xml')],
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
  expect(runJson(`words ${path} --encoding cp850`).words.map(({ word }) => word)).toEqual(['sol', 'niño']);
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
