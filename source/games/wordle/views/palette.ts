import {
  BLACK,
  type Background,
  type Color,
  type Style,
  TILE_BLUE,
  type Theme,
  WHITE,
} from '../../../ui/text/look.js';
import type { Mark } from '../engine/rules.js';

/** What a tile or a key looks like. `glow` and `alarm` sweep over the grid after a win and a loss. */
export type Face = Mark | 'empty' | 'current' | 'typed' | 'key' | 'oddKey' | 'spent' | 'glow' | 'alarm';

function tile(color: Color, background: Background): Style {
  return { color, background, bold: true };
}

const dark: Record<Face, Style> = {
  correct: tile([231, 'black'], [28, 'green', '62;142;72']),
  present: tile([16, 'white'], [178, 'brown', '226;179;64']),
  absent: tile(WHITE, [240, 'black', '78;82;92']),
  empty: tile([245, 'silver'], [236, 'black', '44;48;58']),
  current: tile([153, 'white'], [60, 'blue', '58;74;102']),
  typed: tile(WHITE, TILE_BLUE),
  key: tile(WHITE, TILE_BLUE),
  oddKey: tile(WHITE, [61, 'blue', '70;100;146']),
  spent: { color: [243, 'silver'], background: [235, 'black', '38;42;50'] },
  glow: tile(BLACK, [120, 'cyan']),
  alarm: tile(WHITE, [160, 'red', '200;70;66']),
};

export const FACES: Record<Theme, Record<Face, Style>> = {
  dark,
  light: {
    ...dark,
    present: tile([16, 'white'], [220, 'brown']),
    absent: tile(WHITE, [243, 'black']),
    empty: tile([242, 'silver'], [253, 'black']),
    current: tile([25, 'white'], [153, 'blue']),
    key: tile([16, 'white'], [153, 'blue']),
    oddKey: tile([16, 'white'], [117, 'blue']),
    spent: { color: [246, 'silver'], background: [254, 'black'] },
  },
  // Blue is a mark here, so what is not yet marked is grey.
  colorblind: {
    ...dark,
    correct: tile(WHITE, [26, 'blue']),
    present: tile([16, 'white'], [214, 'brown']),
    current: tile([231, 'black'], [238, 'silver']),
    typed: tile(BLACK, [251, 'silver']),
    key: tile(BLACK, [251, 'silver']),
    oddKey: tile(BLACK, [248, 'silver']),
    glow: tile(BLACK, [117, 'cyan']),
    alarm: tile(WHITE, [125, 'red']),
  },
};
