/** Turns what a terminal sends into one event a key or mouse report, however the reads cut it up. */
import { printable } from '../../core/text.js';
import { isCharacter } from '../keys.js';

/** `name` is the character itself, or a word such as `up`, `enter`, `space`, `ctrl+u` or `alt+f`. */
type KeyEvent = {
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

/** Pasted text, on one line and safe to print. It is never keys. */
type PasteEvent = { readonly type: 'paste'; readonly text: string };
export type InputEvent = KeyEvent | MouseEvent | PasteEvent;

const ESC = '\u001B';
const BUTTONS: readonly MouseButton[] = ['left', 'middle', 'right'];
const LONGEST_SEQUENCE = 64;
/** More than any prompt takes. The rest of a paste is dropped. */
const LONGEST_PASTE = 8192;
/** How long a lone ESC waits to see whether it starts a sequence. A slow link splits them. */
const ESCAPE_PATIENCE_MS = 100;
/** How long an unfinished sequence, paste or control string waits for its end. */
const PATIENCE_MS = 1000;

/* eslint-disable no-control-regex */
const PASTE_START = `${ESC}[200~`;
const PASTE_END = /\u001B\[201~/;
/** OSC, DCS, APC, PM and SOS, in seven bits or eight: how a terminal replies to a program's questions. */
const STRING_START = /^(?:\u001B[\]P_^X]|[\u0090\u0098\u009D-\u009F])/;
/** Ctrl+C, or the start of another sequence, cuts a control string short and still counts. */
const STRING_END = /\u001B\\|[\u0007\u0018\u001A\u009C]|(?=\u0003|\u001B[^\\])/;
/** What only a terminal sends: it is a sequence even if its ESC was given up on long before. */
const LATE_SEQUENCE = /^\u001B(?:\[(?:[<?>]|200~)|\]\d+;|P[\d>!][$+|]|_G\w=)/;
/* eslint-enable no-control-regex */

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

/** The keypad in application mode, by the letter after `ESC O`, from `j`. */
const KEYPAD = '*+,-./0123456789';

/** The keypad in kitty's protocol, in the order of its codes. */
const KITTY_KEYPAD = [
  ...'0123456789./*-+',
  'enter',
  '=',
  ',',
  'left',
  'right',
  'up',
  'down',
  'pageup',
  'pagedown',
  'home',
  'end',
  undefined,
  'delete',
];
const KITTY_KEYPAD_FROM = 57399;

/** rxvt ends a numbered key in one of these, in the place of xterm's modifier. */
const RXVT_ENDINGS: Record<string, string> = { '~': '', $: 'shift+', '^': 'ctrl+', '@': 'ctrl+shift+' };

/** xterm's number is 1, plus 1 for Shift, 2 for Alt, 4 for Ctrl and 8 for Meta. */
function modifiersOf(parameter: string | undefined): string {
  const bits = parseInt(parameter || '1') - 1;
  return `${bits & (2 | 8) ? 'alt+' : ''}${bits & 4 ? 'ctrl+' : ''}${bits & 1 ? 'shift+' : ''}`;
}

/** What one step of decoding took from the text, and the event in it if we know it. */
type Taken = { length: number; event?: InputEvent };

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
function sequence(text: string): Taken | undefined {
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

/** A key in kitty's form, `ESC [ code ; modifiers u`. A release is no key. */
function kittyKey(parameters: string): string | undefined {
  const [number, modifier] = parameters.split(';');
  const code = /^\d{1,6}\b/.test(number) ? parseInt(number) : 0;
  if (modifier?.endsWith(':3')) return undefined;
  // Its other keys, such as Caps Lock, are in Unicode's private area too.
  const isPrivate = code >= 0xd800 && code < 0xf900;
  const name = isPrivate
    ? KITTY_KEYPAD[code - KITTY_KEYPAD_FROM]
    : code === 27
      ? 'escape'
      : plainKey(String.fromCodePoint(code));
  const modifiers = modifiersOf(modifier);
  if (name === undefined) return undefined;
  return modifiers === 'shift+' && isCharacter(name) ? name.toUpperCase() : modifiers + name;
}

function namedKey(introducer: string, parameters: string, final: string): string | undefined {
  if (introducer === 'O' && /[MXj-y]/.test(final))
    return { M: 'enter', X: '=' }[final] ?? KEYPAD[final.charCodeAt(0) - 'j'.charCodeAt(0)];
  if (final === 'u') return kittyKey(parameters);
  // rxvt's arrows with Shift, and with Ctrl.
  if (/[a-d]/.test(final) && parameters === '')
    return (introducer === 'O' ? 'ctrl+' : 'shift+') + SEQUENCES[final.toUpperCase()];
  const [number, modifier] = parameters.split(';');
  // A report, such as the cursor's place, may end as a key does. A key's letter has no number before it but 1.
  if (!(final in RXVT_ENDINGS) && !/^1?$/.test(number) && introducer === '[') return undefined;
  const name = SEQUENCES[final in RXVT_ENDINGS ? `${number}~` : final];
  return name && modifiersOf(modifier) + (RXVT_ENDINGS[final] ?? '') + name;
}

/** An ESC that comes together with a key is Alt, or Meta. Before anything else it is the Esc key. */
function escaped(text: string): Taken | undefined {
  if (text === ESC) return undefined;
  if ('[O'.includes(text[1])) return sequence(text);
  if (STRING_START.test(text.slice(1)) || text.startsWith(PASTE_START, 1))
    return { length: 1, event: key('escape') };
  const next = step(text.slice(1));
  if (!next) return undefined;
  const name = next.event?.type === 'key' ? next.event.name : undefined;
  const isMeta = name !== undefined && !/^(?:escape$|alt\+|ctrl\+c$)/.test(name);
  return isMeta
    ? { length: 1 + next.length, event: key(`alt+${name}`) }
    : { length: 1, event: key('escape') };
}

function plainKey(character: string): string | undefined {
  const code = character.charCodeAt(0);
  if (character in CONTROLS) return CONTROLS[character];
  if (code >= 1 && code <= 26) return `ctrl+${String.fromCharCode(96 + code)}`;
  return code < 0x20 || (code >= 0x80 && code < 0xa0) ? undefined : character;
}

function step(text: string): Taken | undefined {
  if (text.startsWith(ESC.repeat(3))) return { length: 1, event: key('escape') };
  if (text[0] === ESC) return escaped(text);
  // A letter and its combining accents are one key, such as `ñ`.
  const written = /^[a-z][\u0300-\u036f]+/i.exec(text)?.[0] ?? String.fromCodePoint(text.codePointAt(0) ?? 0);
  const [character] = written.normalize('NFC');
  return { length: written.length, event: key(plainKey(character)) };
}

function pasteOf(text: string): PasteEvent {
  return {
    type: 'paste',
    text: printable(
      text
        .slice(0, LONGEST_PASTE)
        .trim()
        .replace(/[\r\n]+/g, ' '),
    ).normalize('NFC'),
  };
}

/** The keys that look like the start of a sequence, until nothing follows them. */
const WHEN_ALONE = new Map([
  [ESC, ['escape']],
  [ESC + ESC, ['escape', 'escape']],
  ...[...'O[]P_^X'].map((character): [string, string[]] => [ESC + character, [`alt+${character}`]]),
  ['[', ['[']],
]);

type Decoder = {
  push: (text: string) => InputEvent[];
  /** How long to wait for the rest of what is unfinished before calling `expire`; 0 if nothing is. */
  patience: () => number;
  expire: () => InputEvent[];
};

export function createDecoder(): Decoder {
  let pending = '';
  let afterReturn = false;
  /** What was last given up on as a key. It may yet prove to be the start of a slow sequence. */
  let expired = '';
  /** The paste or the control string that is being read, until its end comes. */
  let inside: { readonly end: RegExp; pasted?: string } | undefined;

  /** Takes the text up to the end of the paste or the control string. */
  function stepInside(run: NonNullable<typeof inside>, text: string): Taken | undefined {
    const end = run.end.exec(text);
    // The last characters wait, since a read may stop in the middle of the mark that ends it.
    const length = end?.index ?? Math.max(0, text.length - PASTE_START.length);
    if (run.pasted !== undefined && run.pasted.length < LONGEST_PASTE) run.pasted += text.slice(0, length);
    if (!end) return length > 0 ? { length } : undefined;
    inside = undefined;
    return {
      length: length + end[0].length,
      event: run.pasted === undefined ? undefined : pasteOf(run.pasted),
    };
  }

  function stepOutside(text: string): Taken | undefined {
    if (WHEN_ALONE.has(text) && text.startsWith(ESC)) return undefined;
    const start = text.startsWith(PASTE_START) ? PASTE_START : STRING_START.exec(text)?.[0];
    if (start === undefined) return step(text);
    inside = start === PASTE_START ? { end: PASTE_END, pasted: '' } : { end: STRING_END };
    return { length: start.length };
  }

  function push(text: string): InputEvent[] {
    // Alt comes in one read with its key. An ESC that came before, and starts no sequence, was the Esc key.
    const wasEscape = !inside && pending === ESC && /^[^[O\]P_^X]/.test(text);
    const events: InputEvent[] = wasEscape ? expire() : [];
    let all = pending + text;
    if (expired === ESC && all === '[') {
      pending = all;
      return events;
    }
    if (LATE_SEQUENCE.test(expired + all)) all = expired + all;
    expired = '';
    let index = 0;
    while (index < all.length) {
      const next = inside
        ? stepInside(inside, all.slice(index))
        : stepOutside(all.slice(index, index + LONGEST_SEQUENCE));
      if (!next) break;
      if (next.event && !(afterReturn && all[index] === '\n' && next.event.type === 'key'))
        events.push(next.event);
      afterReturn = all[index] === '\r';
      index += next.length;
    }
    pending = all.slice(index);
    return events;
  }

  function expire(): InputEvent[] {
    const [unfinished, run] = [pending, inside];
    pending = '';
    inside = undefined;
    if (run) return run.pasted === undefined ? [] : [pasteOf(run.pasted + unfinished)];
    expired = unfinished.endsWith(ESC)
      ? ESC
      : unfinished.startsWith(ESC) && unfinished.length === 2
        ? unfinished
        : '';
    return (WHEN_ALONE.get(unfinished) ?? []).map((name) => ({ type: 'key', name }));
  }

  function patience(): number {
    if (inside) return PATIENCE_MS;
    if (pending === '') return 0;
    return pending.startsWith(ESC) && WHEN_ALONE.has(pending) ? ESCAPE_PATIENCE_MS : PATIENCE_MS;
  }

  return { push, expire, patience };
}
