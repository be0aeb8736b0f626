/** Takes whole frames, and works out the few bytes that change the last one into the next. */
import { type Charset, inCharset } from '../../core/charset.js';
import { characterAt, characterWidth } from '../../core/width.js';
import type { Space } from '../../world/terminal.js';

/** The style that a terminal is writing in. Equal pens are the same object, so they compare with `===`. */
type Pen = {
  /** SGR parameters, or '' for the terminal's default. */
  readonly color: string;
  readonly background: string;
  /** One digit each: 1 bold, 2 dim, 3 italic, 4 underline, 7 inverse, 9 struck. */
  readonly attributes: string;
  readonly successors: Map<string, Pen>;
  readonly transitions: Map<Pen, string>;
};

const pens = new Map<string, Pen>();

function penOf(color: string, background: string, attributes: string): Pen {
  const name = `${color}|${background}|${attributes}`;
  const pen = pens.get(name) ?? {
    color,
    background,
    attributes,
    successors: new Map(),
    transitions: new Map(),
  };
  pens.set(name, pen);
  return pen;
}

const PLAIN_PEN: Pen = penOf('', '', '');

function interpret(pen: Pen, parameters: string): Pen {
  let { color, background } = pen;
  const attributes = new Set(pen.attributes);
  const codes = parameters.split(';').map(Number);
  while (codes.length > 0) {
    const code = codes[0];
    const length = code === 38 || code === 48 ? (codes[1] === 5 ? 3 : 5) : 1;
    const text = codes.splice(0, length).join(';');
    if (code === 0) {
      color = background = '';
      attributes.clear();
    } else if (code < 10) attributes.add(text);
    else if (code < 30) for (const digit of code === 22 ? '12' : text[1]) attributes.delete(digit);
    else if (code < 40 || (code >= 90 && code < 100)) color = code === 39 ? '' : text;
    else background = code === 49 ? '' : text;
  }
  return penOf(color, background, [...attributes].sort().join(''));
}

/** The pen after `ESC [ parameters m`. */
function applySgr(pen: Pen, parameters: string): Pen {
  let next = pen.successors.get(parameters);
  if (!next) pen.successors.set(parameters, (next = interpret(pen, parameters)));
  return next;
}

function shortestTransition(from: Pen, to: Pen): string {
  if (from === to) return '';
  const afresh = ['0', ...to.attributes, to.color, to.background].filter(Boolean).join(';');
  if ([...from.attributes].some((digit) => !to.attributes.includes(digit))) return `\u001B[${afresh}m`;
  const changes = [...to.attributes].filter((digit) => !from.attributes.includes(digit));
  if (from.color !== to.color) changes.push(to.color || '39');
  if (from.background !== to.background) changes.push(to.background || '49');
  const stepwise = changes.join(';');
  return `\u001B[${stepwise.length < afresh.length ? stepwise : afresh}m`;
}

/** What to write to get from one pen to another. */
function transition(from: Pen, to: Pen): string {
  let code = from.transitions.get(to);
  if (code === undefined) from.transitions.set(to, (code = shortestTransition(from, to)));
  return code;
}

/** One entry a column. A wide character is followed by an empty one. */
type Row = { readonly text: string; readonly characters: string[]; readonly pens: Pen[] };

const EMPTY_ROW: Row = { text: '', characters: [], pens: [] };

/** Past this many bytes, the terminal is asked to show the update all at once. */
const SYNCHRONIZE_FROM = 256;

function parseRow(text: string, columns: number, charset: Charset): Row {
  const characters: string[] = [];
  const pens: Pen[] = [];
  let pen = PLAIN_PEN;
  for (let index = 0; index < text.length; index++) {
    const code = text.codePointAt(index) ?? 0;
    if (code === 0x1b) {
      const end = text.indexOf('m', index);
      if (end < 0) break;
      pen = applySgr(pen, text.slice(index + 2, end));
      index = end;
      continue;
    }
    if (code < 0x20 || (code >= 0x7f && code < 0xa0)) continue;
    const character = characterAt(text, index);
    const width = characterWidth(character);
    index += character.length - 1;
    if (characters.length + width > columns) break;
    const shown = inCharset(character, charset);
    for (let part = 0; part < width; part++) {
      characters.push(part > 0 && shown === character ? '' : shown);
      pens.push(pen);
    }
  }
  while (characters.at(-1) === ' ' && pens[characters.length - 1] === PLAIN_PEN) characters.pop();
  return { text, characters, pens };
}

type Display = {
  /** The bytes that put `lines` on the screen. */
  update: (lines: readonly string[], space: Space, charset: Charset) => string;
  /** The screen is no longer known: the next update clears it and draws everything. */
  forget: () => void;
};

export function createDisplay(): Display {
  let shown: Row[] | undefined;
  let shownCharset: Charset | undefined;
  let pen = PLAIN_PEN;
  let cursorX = -1;
  let cursorY = -1;
  let output = '';

  function prepare(x: number, y: number, next: Pen): void {
    if (y !== cursorY || x < cursorX) output += `\u001B[${y + 1};${x + 1}H`;
    else if (x > cursorX) output += `\u001B[${x - cursorX}C`;
    if (next !== pen) output += transition(pen, next);
    cursorX = x;
    cursorY = y;
    pen = next;
  }

  function updateRow(before: Row, after: Row, y: number, columns: number): void {
    const { characters, pens } = after;
    for (let x = 0; x < characters.length; x++) {
      const same =
        characters[x] === (before.characters[x] ?? ' ') && pens[x] === (before.pens[x] ?? PLAIN_PEN);
      if (same || characters[x] === '') continue;
      prepare(x, y, pens[x]);
      output += characters[x];
      cursorX += characters[x + 1] === '' ? 2 : 1;
      // Terminals differ on where the cursor is after the last column, and after an emoji of several parts.
      if (cursorX >= columns || characters[x].length > 1) cursorY = -1;
    }
    if (before.characters.length > characters.length) {
      prepare(characters.length, y, PLAIN_PEN);
      output += '\u001B[K';
    }
  }

  function update(lines: readonly string[], { columns, rows }: Space, charset: Charset): string {
    output = '';
    if (!shown || charset !== shownCharset) {
      output = `\u001B[0m\u001B[1;${Math.max(2, rows - 1)}r\u001B[H\u001B[J`;
      shown = [];
      shownCharset = charset;
      pen = PLAIN_PEN;
      cursorX = cursorY = 0;
    }
    for (let y = 0; y < rows; y++) {
      const before = shown[y] ?? EMPTY_ROW;
      if (before.text === (lines[y] ?? '')) continue;
      shown[y] = parseRow(lines[y] ?? '', columns, charset);
      updateRow(before, shown[y], y, columns);
    }
    if (output === '') return '';
    // The cursor rests on the last row, which is outside the part that scrolls. So whatever else writes to the
    // terminal can spoil that row, but cannot move the others from where the next update expects them.
    output += `\u001B[${rows}H`;
    cursorY = -1;
    return output.length < SYNCHRONIZE_FROM ? output : `\u001B[?2026h${output}\u001B[?2026l`;
  }

  return { update, forget: () => (shown = undefined) };
}
