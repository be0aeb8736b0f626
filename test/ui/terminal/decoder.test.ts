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
  ['\u001B[200~a\u001B[201~\u001B[I\u001B[M !!', ['paste']],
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

const REPLIES = [
  '\u001B]11;rgb:1e1e/1e1e/2e2e\u001B\\',
  `\u001B]52;c;${'QUJD'.repeat(99)}\u0007`,
  '\u001BP>|kitty(0.40)\u001B\\',
  '\u001B_Gi=1;OK\u001B\\',
  '\u009D10;rgb:ff/ff/ff\u009C',
  '\u001B[?62;4;22c',
];

it('takes no reply of the terminal for a key, and no paste, wherever a read ends', () => {
  for (const text of [...REPLIES, '\u001B[200~a\r\nn\u0303\u0003\u001B[A\n\u001B[201~'])
    for (let cut = 0; cut <= text.length; cut++) {
      const decoder = createDecoder();
      expect([...decoder.push(`a${text.slice(0, cut)}`), ...decoder.push(`${text.slice(cut)}b`)]).toEqual([
        { type: 'key', name: 'a' },
        ...(text.includes('200~') ? [{ type: 'paste', text: 'a ñ??[A' }] : []),
        { type: 'key', name: 'b' },
      ]);
    }
});

it.each(REPLIES.filter((reply) => reply.startsWith('\u001B')))(
  'drops %j even after its ESC was taken for the key',
  (reply) => {
    const decoder = createDecoder();
    decoder.push('\u001B');
    decoder.expire();
    expect(decoder.push(reply.slice(1))).toEqual([]);
  },
);

it('gets out of a reply or a paste that never ends', () => {
  expect(names('\u001B]11;rgb\u0003')).toEqual(['ctrl+c']);
  const decoder = createDecoder();
  expect([
    ...decoder.push(`\u001B[200~${'x'.repeat(99_999)}`),
    ...decoder.expire(),
    ...decoder.push('a'),
  ]).toEqual([
    { type: 'paste', text: 'x'.repeat(8192) },
    { type: 'key', name: 'a' },
  ]);
});

it.each([
  ['n\u0303N\u0303a\u0301', ['ñ', 'Ñ', 'á']],
  ['\u001BOp\u001BOr\u001BOy\u001BOk\u001BOM', ['0', '2', '9', '+', 'enter']],
  ['\u001B[57401u\u001B[57408;129u\u001B[57414u\u001B[57419u', ['2', '9', 'enter', 'up']],
  ['\u001B[99;5u\u001B[27u\u001B[97;2u\u001B[97;1:3u\u001B[57358u', ['ctrl+c', 'escape', 'A']],
])('decodes the keys in %j', (text, expected) => expect(names(text)).toEqual(expected));

it('waits for a report that a slow link has cut after its ESC, and takes a later key for itself', () => {
  const decoder = createDecoder();
  decoder.push('\u001B');
  expect(decoder.patience()).toBeGreaterThanOrEqual(100);
  expect(decoder.push('[<35;5;6M')).toEqual([{ type: 'hover', x: 4, y: 5 }]);
  expect([...decoder.push('\u001B'), ...decoder.push('j')].map(({ name }) => name)).toEqual(['escape', 'j']);
});

it('takes no report of the cursor for F3', () =>
  expect(names('\u001B[12;40R\u001B[1;2R')).toEqual(['shift+f3']));
