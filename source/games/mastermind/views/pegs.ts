/** Pegs and marks. A peg carries its digit and marks differ by shape, so colour is never needed. */
import { BLACK, type Background, type Color, type Look, WHITE, paint, tint } from '../../../ui/text/look.js';
import { type Code, DIGITS, type Marks } from '../engine/rules.js';

/** A peg and the space after it. */
export const PEG_WIDTH = 4;

const GREY: Background = [245, 'brown'];

/** A peg's colour and its digit's. Ten pegs share the eight backgrounds of a 16-colour terminal, but for black. */
type PegColors = readonly [Background, Color];

// prettier-ignore
const USUAL: readonly PegColors[] = [
  [[160, 'red'], WHITE], [[34, 'green'], BLACK], [[26, 'blue'], WHITE], [[220, 'brown'], [16, 'yellow']],
  [[127, 'magenta'], WHITE], [[44, 'cyan'], BLACK], [[208, 'red'], [16, 'yellow']], [[218, 'silver'], [16, 'blue']],
  [[94, 'brown'], WHITE], [[252, 'silver'], BLACK],
];

// prettier-ignore
const COLORBLIND: readonly PegColors[] = [
  [[166, 'red'], [16, 'white']], [[36, 'green'], BLACK], [[25, 'blue'], WHITE], [[227, 'brown'], [16, 'yellow']],
  [[175, 'magenta'], [16, 'white']], [[117, 'cyan'], BLACK], [[214, 'red'], [16, 'yellow']], [[54, 'silver'], [231, 'blue']],
  [[240, 'brown'], WHITE], [[254, 'silver'], BLACK],
];

/** Three characters wide. Anything but a digit is a hole. */
export function peg(look: Look, digit: string, isCursor = false): string {
  const colors = (look.theme === 'colorblind' ? COLORBLIND : USUAL)[DIGITS.indexOf(digit)];
  if (!colors) return isCursor ? tint(look, 'title', '[ ]') : tint(look, 'dim', ' · ');
  const [background, color] = colors;
  return paint(look, { background, color, bold: true }, isCursor ? `[${digit}]` : ` ${digit} `);
}

export function pegs(look: Look, code: Code): string {
  return [...code].map((digit) => peg(look, digit)).join(' ');
}

/** A code inside a sentence. */
export function inlineCode(look: Look, code: Code): string {
  return look.color ? [...code].map((digit) => peg(look, digit)).join('') : [...code].join(' ');
}

export function marksWidth(pegCount: number): number {
  return pegCount > 6 ? pegCount + 2 : 2 * pegCount + 1;
}

export function markSymbols({ black, white }: Marks, pegCount: number): string {
  return ('●'.repeat(black) + '○'.repeat(white)).padEnd(pegCount, '·').slice(0, pegCount);
}

/** On grey, where black and white both show whatever the terminal's background. */
export function markPegs(look: Look, marks: Marks, pegCount: number): string {
  const gap = pegCount > 6 ? '' : ' ';
  const symbols = [...markSymbols(marks, pegCount)];
  const onGrey = (text: string, color: Color = BLACK): string =>
    paint(look, { background: GREY, color }, text);
  const drawn = symbols.map((symbol) => onGrey(symbol, symbol === '○' ? WHITE : BLACK));
  return onGrey(' ') + drawn.join(onGrey(gap)) + onGrey(' ');
}
