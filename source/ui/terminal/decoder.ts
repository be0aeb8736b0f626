/** Turns what a terminal sends into one event a key or mouse report, however the reads cut it up. */

/** `name` is the character itself, or a word such as `up`, `enter`, `space`, `ctrl+u` or `alt+f`. */
export type KeyEvent = {
  readonly type: 'key';
  readonly name: string;
  /** It stands for a click on the footer. */
  readonly isClick?: boolean;
};

export type MouseButton = 'left' | 'middle' | 'right';

/** `x` and `y` count from 0. */
export type MouseEvent = { readonly x: number; readonly y: number } & (
  | { readonly type: 'press' | 'release'; readonly button: MouseButton; readonly withShift?: boolean }
  /** The pointer has moved: with a button held, or with none. */
  | { readonly type: 'drag' | 'hover' }
  | { readonly type: 'wheel'; readonly across: number; readonly down: number }
);

export type InputEvent = KeyEvent | MouseEvent;

const ESC = '\u001B';
const BUTTONS: readonly MouseButton[] = ['left', 'middle', 'right'];
const LONGEST_SEQUENCE = 64;

const CONTROLS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  ' ': 'space',
  '\u007F': 'backspace',
  '\b': 'backspace',
};

// prettier-ignore
const SEQUENCES: Record<string, string> = {
  A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', Z: 'shift+tab',
  P: 'f1', Q: 'f2', R: 'f3', S: 'f4',
  '1~': 'home', '3~': 'delete', '4~': 'end', '5~': 'pageup', '6~': 'pagedown', '7~': 'home', '8~': 'end',
  '11~': 'f1', '12~': 'f2', '13~': 'f3', '14~': 'f4',
};

/** rxvt ends a numbered key in one of these, in the place of xterm's modifier. */
const RXVT_ENDINGS: Record<string, string> = { '~': '', $: 'shift+', '^': 'ctrl+', '@': 'ctrl+shift+' };

/** xterm's number is 1, plus 1 for Shift, 2 for Alt, 4 for Ctrl and 8 for Meta. */
function modifiersOf(parameter: string | undefined): string {
  const bits = Number(parameter || 1) - 1;
  return `${bits & (2 | 8) ? 'alt+' : ''}${bits & 4 ? 'ctrl+' : ''}${bits & 1 ? 'shift+' : ''}`;
}

/** What one step of decoding took from the text, and the event in it if we know it. */
type Step = { length: number; event?: InputEvent };

function key(name: string | undefined): KeyEvent | undefined {
  return name === undefined ? undefined : { type: 'key', name };
}

function mouse(parameters: string, final: string): MouseEvent | undefined {
  const [code, column, row] = parameters.split(';').map(Number);
  if (![code, column, row].every(Number.isInteger) || code & 128) return undefined;
  const at = { x: column - 1, y: row - 1 };
  if (code & 64) {
    const step = code & 1 ? 1 : -1;
    // A sideways wheel, or the usual one with Shift.
    const sideways = (code & (2 | 4)) !== 0;
    return { type: 'wheel', ...at, across: sideways ? step : 0, down: sideways ? 0 : step };
  }
  const button = BUTTONS[code & 3];
  if (code & 32) return { type: button ? 'drag' : 'hover', ...at };
  return (
    button && {
      type: final === 'M' ? 'press' : 'release',
      ...at,
      button,
      ...(code & 4 ? { withShift: true } : {}),
    }
  );
}

/** A sequence that starts with `ESC [` or `ESC O`; nothing while it is unfinished. */
function sequence(text: string): Step | undefined {
  // The mouse report of old terminals, and the function keys of the Linux console.
  if (text.startsWith(`${ESC}[M`)) return text.length < 6 ? undefined : { length: 6 };
  if (text.startsWith(`${ESC}[[`)) {
    return text.length < 4 ? undefined : { length: 4, event: key(`f${text.charCodeAt(3) - 64}`) };
  }
  const [whole, parameters, final] = /^..(\d+)(\$)/.exec(text) ??
    /^..([ -?]*)([@-~]?)/.exec(text) ?? [text, '', ''];
  if (final === '') {
    return whole === text && text.length < LONGEST_SEQUENCE ? undefined : { length: whole.length };
  }
  if (parameters.startsWith('<')) return { length: whole.length, event: mouse(parameters.slice(1), final) };
  return { length: whole.length, event: key(namedKey(text[1], parameters, final)) };
}

function namedKey(introducer: string, parameters: string, final: string): string | undefined {
  if (introducer === 'O' && final === 'M') return 'enter';
  // rxvt's arrows with Shift, and with Ctrl.
  if (/[a-d]/.test(final)) return (introducer === 'O' ? 'ctrl+' : 'shift+') + SEQUENCES[final.toUpperCase()];
  const [number, modifier] = parameters.split(';');
  const name = SEQUENCES[final in RXVT_ENDINGS ? `${number}~` : final];
  return name && modifiersOf(modifier) + (RXVT_ENDINGS[final] ?? '') + name;
}

/** An ESC that comes together with a key is Alt, or Meta. Before anything else it is the Esc key. */
function escaped(text: string): Step | undefined {
  if (text === ESC) return undefined;
  if ('[O'.includes(text[1])) return sequence(text);
  const next = step(text.slice(1));
  if (!next) return undefined;
  const name = next.event?.type === 'key' ? next.event.name : undefined;
  const isMeta = name !== undefined && !/^(?:escape$|alt\+|ctrl\+c$)/.test(name);
  return isMeta
    ? { length: 1 + next.length, event: key(`alt+${name}`) }
    : { length: 1, event: key('escape') };
}

function step(text: string): Step | undefined {
  if (text.startsWith(ESC.repeat(3))) return { length: 1, event: key('escape') };
  if (text[0] === ESC) return escaped(text);
  const code = text.codePointAt(0) ?? 0;
  const character = String.fromCodePoint(code);
  if (character in CONTROLS) return { length: 1, event: key(CONTROLS[character]) };
  if (code >= 1 && code <= 26) return { length: 1, event: key(`ctrl+${String.fromCharCode(96 + code)}`) };
  const isControl = code < 0x20 || (code >= 0x80 && code < 0xa0);
  return { length: character.length, event: isControl ? undefined : key(character) };
}

/** The keys that look like the start of a sequence, until nothing follows them. */
const WHEN_ALONE = new Map([
  [ESC, ['escape']],
  [ESC + ESC, ['escape', 'escape']],
  [`${ESC}O`, ['alt+O']],
  [`${ESC}[`, ['alt+[']],
  ['[', ['[']],
]);

export type Decoder = {
  push: (text: string) => InputEvent[];
  /** How long to wait for the rest of what is unfinished before calling `expire`; 0 if nothing is. */
  patience: () => number;
  expire: () => InputEvent[];
};

export function createDecoder(): Decoder {
  let pending = '';
  let afterReturn = false;
  /** What was last given up on as a key. It may yet prove to be the start of a slow mouse report. */
  let expired = '';

  function push(text: string): InputEvent[] {
    let all = pending + text;
    if (expired === ESC && all === '[') {
      pending = all;
      return [];
    }
    if ((expired + all).startsWith(`${ESC}[<`)) all = expired + all;
    expired = '';
    const events: InputEvent[] = [];
    let index = 0;
    while (index < all.length) {
      const next = step(all.slice(index, index + LONGEST_SEQUENCE));
      if (!next) break;
      if (next.event && !(afterReturn && all[index] === '\n')) events.push(next.event);
      afterReturn = all[index] === '\r';
      index += next.length;
    }
    pending = all.slice(index);
    return events;
  }

  function expire(): InputEvent[] {
    const names = WHEN_ALONE.get(pending) ?? [];
    expired = pending === `${ESC}[` ? pending : pending.endsWith(ESC) ? ESC : '';
    pending = '';
    return names.map((name) => ({ type: 'key', name }));
  }

  function patience(): number {
    if (pending === '') return 0;
    return pending.startsWith(ESC) && WHEN_ALONE.has(pending) ? 40 : 1000;
  }

  return { push, expire, patience };
}
