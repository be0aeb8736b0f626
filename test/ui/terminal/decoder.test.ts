import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createDecoder } from '../../../source/ui/terminal/decoder.js';
import { KEY, click, press } from '../../support/keys.js';

const names = (text: string) =>
  createDecoder()
    .push(text)
    .map((event) => (event.type === 'key' ? event.name : event.type));

it.each([
  ['5\r5\r', ['5', 'enter', '5', 'enter']],
  ['5\r\n5\n', ['5', 'enter', '5', 'enter']],
  ['ñ😀 \u007F\u0015', ['ñ', '😀', 'space', 'backspace', 'ctrl+u']],
  [
    '\u001B[A\u001BOB\u001B[1;2C\u001B[5~\u001B[Z\u001BOP\u001B[[B',
    ['up', 'down', 'shift+right', 'pageup', 'shift+tab', 'f1', 'f2'],
  ],
  [
    '\u001Bf\u001B\u007F\u001B\u001B[A\u001B[1;3D\u001Bñ',
    ['alt+f', 'alt+backspace', 'alt+up', 'alt+left', 'alt+ñ'],
  ],
  [`\u001B${click(3, 4)}\u001B\u0003`, ['escape', 'press', 'release', 'escape', 'ctrl+c']],
  [
    '\u001B[3$a\u001B[3^b\u001B[8$\u001B[c\u001BOd',
    ['shift+delete', 'a', 'ctrl+delete', 'b', 'shift+end', 'shift+right', 'ctrl+left'],
  ],
  ['\u001B[200~a\u001B[201~\u001B[I\u001B[M !!', ['a']],
  [`a${click(3, 4)}b${press(0, 0, 'wheelUp')}`, ['a', 'press', 'release', 'b', 'wheel']],
])('decodes %j', (text, expected) => expect(names(text)).toEqual(expected));

it('gives the same events however the reads cut the input', () => {
  const pieces = fc.array(
    fc.constantFrom('a', '5', '[', '\r\n', KEY.up, KEY.pageDown, click(120, 30, 'right')),
  );
  fc.assert(
    fc.property(pieces, fc.infiniteStream(fc.integer({ min: 1, max: 6 })), (parts, cuts) => {
      const text = parts.join('');
      const decoder = createDecoder();
      const events = [];
      for (let from = 0; from < text.length;)
        events.push(...decoder.push(text.slice(from, (from += cuts.next().value))));
      expect(events).toEqual(createDecoder().push(text));
    }),
  );
});

it('takes a lone ESC for the key, and still keeps a late mouse report out of the text', () => {
  const decoder = createDecoder();
  expect([decoder.push('\u001B'), decoder.expire()]).toEqual([[], [{ type: 'key', name: 'escape' }]]);
  expect([...decoder.push('['), ...decoder.push('<0;5;6M')]).toEqual([
    { type: 'press', button: 'left', x: 4, y: 5 },
  ]);
});

it('never gives a control code as a key, whatever arrives', () => {
  const noise = fc.string({
    unit: fc.oneof(
      fc.constantFrom('\u001B', '[', '<', ';', 'M', 'O', '1', '~'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    ),
    size: 'medium',
  });
  fc.assert(
    fc.property(fc.array(noise), (reads) => {
      const decoder = createDecoder();
      const keys = reads
        .flatMap((read) => [...decoder.push(read), ...decoder.expire()])
        .filter((event) => event.type === 'key');
      expect(keys.filter(({ name }) => /\p{Cc}/u.test(name))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

it.each([
  ['\u001BO', ['alt+O']],
  ['\u001B[', ['alt+[']],
  ['\u001B\u001B', ['escape', 'escape']],
])('takes %j for keys when nothing follows, and swallows no later one', (text, expected) => {
  const decoder = createDecoder();
  const events = [...decoder.push(text), ...decoder.expire(), ...decoder.push('a')];
  expect(events.map(({ name }) => name)).toEqual([...expected, 'a']);
});

it('tells a drag from a motion with no button, and a press with Shift', () => {
  expect(createDecoder().push('\u001B[<32;2;3M\u001B[<35;2;3M\u001B[<4;2;3M')).toEqual([
    { type: 'drag', x: 1, y: 2 },
    { type: 'hover', x: 1, y: 2 },
    { type: 'press', x: 1, y: 2, button: 'left', withShift: true },
  ]);
});
