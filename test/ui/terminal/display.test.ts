import fc from 'fast-check';
import { expect, it } from 'vitest';
import { textWidth } from '../../../source/core/width.js';
import { createDisplay } from '../../../source/ui/terminal/display.js';
import { clip, wrap } from '../../../source/ui/text/layout.js';
import { paint } from '../../../source/ui/text/look.js';
import { COLOR } from '../../support/boards.js';
import { cellsAfter } from '../../support/emulator.js';

const space = { columns: 24, rows: 4 };
const color = fc.constantFrom(undefined, 'red', [11, 'brown'], [203, 'red']);
const style = fc.record({
  color,
  background: color,
  bold: fc.boolean(),
  dim: fc.boolean(),
  inverse: fc.boolean(),
});
const span = fc
  .tuple(fc.oneof(fc.constant({}), style), fc.constantFrom('a', ' ', ' #', 'ñ─', '日', '本x'))
  .map(([each, text]) => paint(COLOR, each, text));
const frame = fc.array(
  fc.array(span, { maxLength: 7 }).map((spans) => spans.join('')),
  { maxLength: 4 },
);

it('leaves the screen as if the last frame had been drawn afresh', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { minLength: 1, maxLength: 5 }), async (frames) => {
      const display = createDisplay();
      const output = frames.map((lines) => display.update(lines, space, 'unicode')).join('');
      expect(await cellsAfter(output, 24, 4)).toEqual(await cellsAfter(frames.at(-1)!.join('\r\n'), 24, 4));
    }),
  );
});

it('writes only what changed', () => {
  const display = createDisplay();
  display.update(['abc', 'def'], space, 'unicode');
  expect([
    display.update(['abc', 'def'], space, 'unicode'),
    display.update(['abc', 'dxf'], space, 'unicode'),
  ]).toEqual(['', '\u001B[2;2Hx\u001B[4H']);
});

it('draws in ASCII where there is no Unicode, and never passes a control code on', () => {
  expect(createDisplay().update(['╭─¡ñ█\u0007\u009B'], space, 'ascii')).toBe(
    '\u001B[0m\u001B[1;3r\u001B[H\u001B[J+-\u001B[1Cn#\u001B[4H',
  );
});

it('wraps and clips any text to the width, losing no word when it wraps', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom('a', 'ñ', ' ', '日') }),
      fc.integer({ min: 2, max: 9 }),
      (text, width) => {
        const lines = wrap(text, width);
        expect(Math.max(...[...lines, clip(text, width)].map(textWidth))).toBeLessThanOrEqual(width);
        expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
      },
    ),
  );
});
