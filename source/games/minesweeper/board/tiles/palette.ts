/** The colours of the tiles. Each sets its own background, so that it reads on any terminal. */
import {
  BLACK,
  type Background,
  type Color,
  type Style,
  TILE_BLUE,
  type Theme,
  WHITE,
} from '../../../../ui/text/look.js';
import type { Mark } from '../../explain/views/marks.js';

/** Two shades. Tiles that have no gap alternate them, so that they can be counted. */
type Chequer = readonly [Background, Background];

type Palette = {
  readonly hidden: Chequer;
  readonly open: Chequer;
  /** The mines of a board that is won. */
  readonly won: Chequer;
  /** For 0 to 8, in the traditional order: blue, green, red, navy, maroon, teal, black, grey. */
  readonly numbers: readonly Color[];
  readonly flag: Color;
  readonly cursor: Style;
  /** The ink of any faded tile, and the background of a hidden one. */
  readonly faded: Style;
  readonly mine: Style;
  readonly exploded: Style;
  readonly marks: Readonly<Record<Mark, Style>>;
  /** Backgrounds from safe to certainly a mine. */
  readonly heat: readonly Background[];
};

function tile(color: Color, background: Background): Style {
  return { color, background, bold: true };
}

function marks(involved: number, safe: number, mine: number): Palette['marks'] {
  return {
    number: tile(BLACK, [123, 'cyan']),
    involved: tile(BLACK, [involved, 'silver']),
    safe: tile(BLACK, [safe, 'green']),
    mine: tile([16, 'white'], [mine, 'red']),
    guess: tile([16, 'yellow'], [183, 'magenta']),
    wrongFlag: tile([16, 'white'], [213, 'magenta']),
  };
}

function heat(...shades: number[]): Background[] {
  const basics = ['green', 'cyan', 'cyan', 'cyan', 'silver', 'silver', 'silver', 'magenta'] as const;
  return shades.map((shade, index) => [shade, basics[index]]);
}

// prettier-ignore
const dark: Palette = {
  hidden: [TILE_BLUE, [68, 'blue', '78;110;156']],
  open: [[236, 'black', '44;48;58'], [235, 'black', '38;42;50']],
  won: [[71, 'green'], [71, 'green']],
  numbers: [[240, 'silver'], [75, 'sky'], [114, 'lime'], [210, 'pink'], [141, 'violet'], [215, 'yellow'], [80, 'aqua'], [255, 'white'], [247, 'silver']],
  flag: [224, 'white'],
  cursor: tile([16, 'white'], [220, 'brown']),
  faded: { color: [245, 'silver'], background: [239, 'blue', '56;71;95'] },
  mine: { color: [252, 'black'], background: [240, 'silver'] },
  exploded: tile(WHITE, [196, 'red']),
  marks: marks(153, 77, 203),
  heat: heat(77, 151, 193, 229, 223, 216, 210, 203),
};

// prettier-ignore
export const PALETTES: Record<Theme, Palette> = {
  dark,
  light: {
    ...dark,
    hidden: [[110, 'blue', '150;184;226'], [111, 'blue', '138;173;218']],
    open: [[254, 'black'], [255, 'black']],
    won: [[114, 'green'], [114, 'green']],
    numbers: [[249, 'silver'], [26, 'sky'], [28, 'lime'], [160, 'pink'], [55, 'violet'], [88, 'yellow'], [30, 'aqua'], [16, 'white'], [242, 'silver']],
    flag: [88, 'white'],
    faded: { color: [244, 'silver'], background: [189, 'blue', '205;218;235'] },
    mine: { color: [235, 'black'], background: [249, 'silver'] },
    marks: marks(189, 77, 203),
  },
  // Blue against orange and yellow, never red against green.
  colorblind: {
    ...dark,
    hidden: [[242, 'blue'], [241, 'blue']],
    won: [[32, 'cyan'], [32, 'cyan']],
    numbers: [[240, 'silver'], [117, 'sky'], [227, 'yellow'], [208, 'pink'], [69, 'violet'], [175, 'lime'], [36, 'aqua'], [255, 'white'], [247, 'silver']],
    flag: WHITE,
    faded: { color: [246, 'silver'], background: [238, 'blue'] },
    mine: { color: [16, 'black'], background: [250, 'silver'] },
    exploded: tile(WHITE, [166, 'red']),
    marks: { ...marks(250, 75, 208), number: tile(BLACK, [231, 'cyan']) },
    heat: heat(75, 117, 153, 195, 230, 223, 215, 208),
  },
};

export function heatStyle({ heat }: Palette, risk: number): Style {
  const steps = [0, 0.1, 0.2, 0.35, 0.5, 0.75, 1 - Number.EPSILON / 2];
  return { color: BLACK, background: heat[steps.filter((step) => risk > step).length] };
}
