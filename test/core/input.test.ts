import { expect, it } from 'vitest';
import { createInputDecoder } from '../../source/core/decode.js';
import { printableJson } from '../../source/core/text.js';
import { editLine } from '../../source/ui/line-editing.js';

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

it('reads UTF-8 however it is cut, and Latin-1 where it is not UTF-8', () => {
  const decode = createInputDecoder();
  expect([...Buffer.from('añ😀─')].map((byte) => decode(Uint8Array.of(byte), false)).join('')).toBe('añ😀─');
  expect([decode(Uint8Array.of(0xf1), true), decode(Buffer.from('año\n', 'latin1'), false)]).toEqual([
    'ñ',
    'año\n',
  ]);
});

it('writes JSON with no control code that a terminal would obey, and the same value', () => {
  const value = ['ñ\u009b31m\u202e\u2066\u007f\u2028'];
  expect(printableJson(value)).toBe('["ñ\\u009b31m\\u202e\\u2066\\u007f\\u2028"]');
  expect(JSON.parse(printableJson(value))).toEqual(value);
});
