import type { Charset } from '../../core/charset.js';
import type { Language } from '../../core/language.js';

export const THEMES = ['dark', 'light', 'colorblind'] as const;
export type Theme = (typeof THEMES)[number];

/** How the player wants things shown. Every view takes one. */
export type Look = {
  readonly language: Language;
  readonly theme: Theme;
  readonly color: boolean;
  /** Bold, dim and inverse. They stay on in Ink without colour, and go off with it in line mode. */
  readonly emphasis: boolean;
  /** How many colours the terminal has. */
  readonly depth: 16 | 256;
  /** Beyond 256, it takes any colour. */
  readonly hasTrueColor?: boolean;
  /** Ink's frames are drawn with ASCII stand-ins for what it lacks. */
  readonly charset: Charset;
  readonly animations: boolean;
  /** Line mode then speaks in short sentences, and draws nothing. */
  readonly screenReader: boolean;
};

/** Whether colour alone cannot be trusted, so that each meaning needs a shape of its own. */
export function needsShapes({ color, theme, charset }: Look): boolean {
  return !color || theme === 'colorblind' || charset !== 'unicode';
}

export type SymbolSet = 'usual' | 'colorblind' | 'ascii';

/** Which symbols shared text is drawn with, since it carries no colour codes. */
export function symbolSetOf({ charset, theme }: Look): SymbolSet {
  if (charset !== 'unicode') return 'ascii';
  return theme === 'colorblind' ? theme : 'usual';
}

/** The colours that every terminal has, in the shades of its own theme. */
// prettier-ignore
const BASIC = [
  'black', 'red', 'green', 'brown', 'blue', 'magenta', 'cyan', 'silver',
  'grey', 'pink', 'lime', 'yellow', 'sky', 'violet', 'aqua', 'white',
] as const;
type Basic = (typeof BASIC)[number];

/** The Linux console has only the first eight as backgrounds. */
type Dark = 'black' | 'red' | 'green' | 'brown' | 'blue' | 'magenta' | 'cyan' | 'silver';

/** A number of the 256-colour palette always comes with what stands for it among 16, and may have a finer shade as `R;G;B`. */
export type Color = Basic | readonly [full: number, basic: Basic, exact?: string];
export type Background = Dark | readonly [full: number, basic: Dark, exact?: string];

export const BLACK: Background = [16, 'black'];
export const WHITE: Color = [231, 'white'];
/** Whatever is still covered or untried, in every game. */
export const TILE_BLUE: Background = [67, 'blue', '88;122;171'];

export type Style = {
  readonly color?: Color;
  readonly background?: Background;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
};

export const RESET = '\u001B[0m';

function paletteNumber({ depth }: Look, color: Color): number {
  const chosen = typeof color === 'string' ? color : color[depth === 256 ? 0 : 1];
  return typeof chosen === 'string' ? BASIC.indexOf(chosen) : chosen;
}

function colorCode(look: Look, color: Color, base: 30 | 40): string {
  const { depth, hasTrueColor } = look;
  if (hasTrueColor && depth === 256 && typeof color !== 'string' && color[2])
    return `${base + 8};2;${color[2]}`;
  const number = paletteNumber(look, color);
  if (number < 8) return `${base + number}`;
  return number < 16 ? `${base + 52 + number}` : `${base + 8};5;${number}`;
}

export function paint(look: Look, style: Style, text: string): string {
  const codes: string[] = [];
  if (look.emphasis) {
    // With 16 colours bold brightens, and would turn black on a tile into a grey that cannot be read.
    const isOnTile = look.color && look.depth === 16 && style.background !== undefined;
    if (style.bold && !isOnTile) codes.push('1');
    if (style.dim) codes.push('2');
    if (style.underline) codes.push('4');
    if (style.inverse) codes.push('7');
  }
  if (look.color) {
    if (style.color !== undefined) codes.push(colorCode(look, style.color, 30));
    if (style.background !== undefined) codes.push(colorCode(look, style.background, 40));
  }
  return codes.length === 0 || text === '' ? text : `\u001B[${codes.join('m\u001B[')}m${text}${RESET}`;
}

export function unstyled(text: string): string {
  // eslint-disable-next-line no-control-regex
  return text.replace(/\u001B\[[\d;]*m/g, '');
}

/** What a piece of text means. The theme decides its colour. `faint` is for rules and tracks, never for words. */
export type Tone =
  'plain' | 'strong' | 'dim' | 'faint' | 'title' | 'accent' | 'good' | 'bad' | 'warn' | 'selected';

type Hues = Readonly<Record<'accent' | 'good' | 'bad' | 'warn' | 'dim' | 'faint', Color>>;

function tones({ accent, good, bad, warn, dim, faint }: Hues): Record<Tone, Style> {
  return {
    plain: {},
    strong: { bold: true },
    dim: { color: dim },
    faint: { color: faint },
    title: { bold: true, color: accent },
    accent: { color: accent },
    good: { bold: true, color: good },
    bad: { bold: true, color: bad },
    warn: { color: warn },
    selected: { bold: true, inverse: true, color: accent },
  };
}

/** Middle shades, which can still be read where a light terminal was taken for a dark one. */
const ON_DARK: Hues = {
  accent: [38, 'cyan'],
  good: [71, 'green'],
  bad: [203, 'red'],
  warn: [178, 'brown'],
  dim: [245, 'grey'],
  faint: [239, 'grey'],
};

const TONES: Record<Theme, Record<Tone, Style>> = {
  dark: tones(ON_DARK),
  light: tones({
    accent: [25, 'blue'],
    good: [28, 'green'],
    bad: [160, 'red'],
    warn: [130, 'brown'],
    dim: [242, 'grey'],
    faint: [251, 'grey'],
  }),
  colorblind: tones({ ...ON_DARK, good: [75, 'sky'], bad: [208, 'yellow'] }),
};

export function styleOf(look: Look, tone: Tone): Style {
  const hasGreys = look.color && look.depth === 256;
  return !hasGreys && (tone === 'dim' || tone === 'faint') ? { dim: true } : TONES[look.theme][tone];
}

export function tint(look: Look, tone: Tone, text: string): string {
  return paint(look, styleOf(look, tone), text);
}

const INK_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];

/** A colour as Ink's `Text` takes it. */
export function colorName(look: Look, color: Color): string {
  const number = paletteNumber(look, color);
  return number < 16 ? INK_NAMES[number % 8] + (number < 8 ? '' : 'Bright') : `ansi256(${number})`;
}

/** Ink's ASCII stand-in for ñ is n, which in a word game is another letter. */
export function withDistinctEnye(look: Look, text: string): string {
  return look.charset !== 'ascii' ? text : text.replace(/ñ/gi, '~');
}
