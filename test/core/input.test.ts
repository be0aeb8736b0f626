import { expect, it } from 'vitest';
import { editLine } from '../../source/components/Prompt.js';
import { printableJson } from '../../source/core/text.js';
import { readLines } from '../../source/ui/line/input-lines.js';

it.each([
  ['123|', 'left left delete', '1|3'],
  ['123|', 'delete', '123|'],
  ['1|23', 'home right end backspace', '12|'],
  ['f 5 7 |x', 'alt+backspace', 'f 5 |x'],
  ['a👍🏽|b', 'backspace', 'a|b'],
  ['a|👍🏽b', 'right ctrl+k', 'a👍🏽|'],
  ['|a', 'left backspace ctrl+w', '|a'],
])('edits %s with %s', (from, keys, expected) => {
  const [before, after] = from.split('|');
  const line = keys.split(' ').reduce(editLine, { before, after });
  expect(`${line.before}|${line.after}`).toBe(expected);
});

it.each([
  ['utf8', 'añ😀─', undefined],
  ['latin1', 'año', 'latin1'],
  ['utf16le', '\ufeffaño', undefined],
])('reads lines in %s however they are cut', async (written, text, encoding) => {
  const bytes = Buffer.from(`${text}\n`, written);
  async function* chunks() {
    yield bytes.subarray(0, 2);
    for (const byte of bytes.subarray(2)) yield Uint8Array.of(byte);
  }
  expect((await readLines(chunks(), encoding).next()).value).toBe(text.replace('\ufeff', ''));
});

it('writes JSON with no control code that a terminal would obey, and the same value', () => {
  const value = ['ñ\u009b31m\u202e\u2066\u007f\u2028'];
  expect(printableJson(value)).toBe('["ñ\\u009b31m\\u202e\\u2066\\u007f\\u2028"]');
  expect(JSON.parse(printableJson(value))).toEqual(value);
});
