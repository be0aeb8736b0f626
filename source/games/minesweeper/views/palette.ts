/** The colours of the framed board. Every tile sets its own background, so it reads on any terminal. */
import { BLACK, type Background, type Color, type Style, type Theme, WHITE } from '../../../ui/text/look.js';
import type { Mark } from './teaching.js';

type Palette = {
  /** Two shades, laid like a chessboard so that tiles can be counted. */
  readonly hidden: readonly [Style, Style];
  readonly open: readonly [Background, Background];
  /** For 0 to 8, in the traditional order: blue, green, red, navy, maroon, teal, black, grey. */
  readonly numbers: readonly Color[];
  readonly flag: Style;
  readonly mine: Style;
  readonly exploded: Style;
  readonly wrongFlag: Style;
  readonly marks: Readonly<Record<Mark, Style>>;
  /** Backgrounds from safe to certainly a mine. */
  readonly heat: readonly Background[];
};

/** Its background is one of the 16 basic colours, whose code is short: an arrow key must write little. */
export const CURSOR: Style = { color: [16, 'white'], background: [11, 'brown'], bold: true };

function tile(color: Color, background: Background): Style {
  return { color, background, bold: true };
}

function marks(safe: number, mine: number): Palette['marks'] {
  return {
    number: tile(BLACK, [123, 'cyan']),
    involved: tile(BLACK, [152, 'silver']),
    safe: tile(BLACK, [safe, 'green']),
    mine: tile([16, 'white'], [mine, 'red']),
    guess: tile([16, 'yellow'], [222, 'magenta']),
    wrongFlag: tile([16, 'white'], [213, 'magenta']),
  };
}

const heat = (...shades: number[]): Background[] =>
  shades.map((shade, index) => [
    shade,
    index === 0 ? 'green' : index < 4 ? 'cyan' : index < 7 ? 'silver' : 'magenta',
  ]);

// prettier-ignore
const dark: Palette = {
  hidden: [
    { color: [243, 'silver'], background: [241, 'blue'] },
    { color: [244, 'silver'], background: [242, 'blue'] },
  ],
  open: [[234, 'black'], [235, 'black']],
  numbers: [[238, 'silver'], [75, 'sky'], [77, 'lime'], [203, 'pink'], [141, 'violet'], [173, 'yellow'], [44, 'aqua'], [255, 'white'], [247, 'silver']],
  flag: tile(WHITE, [131, 'red']),
  mine: tile(BLACK, [252, 'silver']),
  exploded: tile([226, 'yellow'], [196, 'red']),
  wrongFlag: tile([16, 'white'], [213, 'magenta']),
  marks: marks(120, 210),
  heat: heat(77, 151, 193, 229, 222, 216, 210, 203),
};

// prettier-ignore
export const PALETTES: Record<Theme, Palette> = {
  dark,
  light: {
    ...dark,
    hidden: [
      { color: [247, 'silver'], background: [249, 'blue'] },
      { color: [248, 'silver'], background: [250, 'blue'] },
    ],
    open: [[231, 'black'], [255, 'black']],
    numbers: [[251, 'silver'], [21, 'sky'], [28, 'lime'], [160, 'pink'], [18, 'violet'], [88, 'yellow'], [30, 'aqua'], [16, 'white'], [242, 'silver']],
    mine: tile([231, 'black'], [238, 'silver']),
  },
  // Blue against orange and yellow, never red against green.
  colorblind: {
    ...dark,
    numbers: [[238, 'silver'], [117, 'sky'], [227, 'yellow'], [208, 'pink'], [69, 'violet'], [175, 'lime'], [36, 'aqua'], [255, 'white'], [247, 'silver']],
    flag: tile([16, 'white'], [214, 'red']),
    exploded: tile([231, 'yellow'], [27, 'red']),
    marks: marks(75, 208),
    heat: heat(75, 117, 153, 195, 230, 223, 215, 208),
  },
};

export function heatStyle({ heat }: Palette, risk: number): Style {
  const steps = [0, 0.1, 0.2, 0.35, 0.5, 0.75, 1 - Number.EPSILON / 2];
  return { color: BLACK, background: heat[steps.filter((step) => risk > step).length] };
}
