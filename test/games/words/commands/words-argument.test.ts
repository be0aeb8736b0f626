import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Context } from '../../../../source/arcade/contract.js';
import { describeFault } from '../../../../source/arcade/views/faults.js';
import { readWordList } from '../../../../source/games/words/commands/words-argument.js';
import { newFile, newFolder } from '../../../support/program.js';

function read(path: string) {
  const warnings: string[] = [];
  const context = { language: () => 'en', warn: (text: string) => void warnings.push(text) } as Context;
  return { categories: readWordList(path, (word) => word !== 'no', context), warnings };
}

it('reads the text files of a folder as categories, and names the file of a skipped line', () => {
  const folder = newFolder();
  const files = { 'b.TXT': 'Pera\nno', 'a.txt': 'oso', '._a.txt': '\0', 'notes.md': 'gato' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect(read(folder)).toEqual({
    categories: [
      { id: 'a', name: 'a', words: ['oso'] },
      { id: 'b', name: 'b', words: ['pera'] },
    ],
    warnings: [expect.stringContaining('b.TXT, line 2, "no": it does not suit this game')],
  });
});

it('makes one short warning of many bad lines, with no control codes', () => {
  const { warnings } = read(newFile(`oso\n${'a\u001B[2J\n'.repeat(500)}`));
  expect(warnings).toEqual([expect.stringMatching(/500 lines skipped[^]*and 490 more lines$/)]);
  expect(warnings[0]).not.toContain('\u001B');
});

it.each([
  ['it does not exist', () => join(newFolder(), 'missing.txt')],
  ['no .txt file', newFolder],
  ['it has no words', () => newFile('# nothing\n')],
  ['no usable word.\n  line 1', () => newFile('no')],
  ['not a text file', () => newFile('PK\u0003\u0004\0\0\0\0')],
  ['limit of 4 MB', () => newFile('a'.repeat(5_000_000))],
  ['limit of 100000 lines', () => newFile('a\n'.repeat(100_001))],
])('refuses a list with a data fault: %j', (reason, path) => {
  expect(() => read(path())).toThrow(
    expect.toSatisfy((fault) => fault.status === 1 && describeFault(fault, 'en').includes(reason)),
  );
});
