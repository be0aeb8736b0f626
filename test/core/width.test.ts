import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { range } from '../../source/core/lists.js';
import { characters, isNarrow, textWidth } from '../../source/core/width.js';
import { clip } from '../../source/ui/text/layout.js';

it('measures any text as string-width does', () => {
  const pieces = [
    'ana',
    'ñ',
    'n\u0303',
    '👍🏽',
    '👩‍👩‍👧',
    '🇪🇸',
    '❤️',
    '↔️',
    '1️⃣',
    '한',
    '\u1112\u1161',
    '─',
    '\u00ad',
    '\u001B[1m',
  ];
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'grapheme', maxLength: 1 })),
  });
  fc.assert(
    fc.property(text, (each) => textWidth(each) === stringWidth(each)),
    { numRuns: 2000 },
  );
  expect(textWidth('ana👍🏽')).toBe(5);
});

it('takes the short cut only for characters of one column', () => {
  expect(
    range(0x10000).filter((code) => isNarrow(code) && stringWidth(String.fromCharCode(code)) !== 1),
  ).toEqual([]);
});

it('never cuts inside a character', () => {
  expect([characters('a👍🏽n\u0303'), clip('ab👩‍👩‍👧cd', 4)]).toEqual([['a', '👍🏽', 'n\u0303'], 'ab…']);
});
