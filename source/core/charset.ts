/** The characters that a terminal can show. A `console` takes Unicode, but its font has few symbols. */
export type Charset = 'unicode' | 'console' | 'latin1' | 'ascii';

// prettier-ignore
const STAND_INS: [symbols: string, ascii: string][] = [
  ['─━═–—·', '-'], ['│┃║', '|'], ['╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬', '+'], ['█▓■▀▇▆', '#'], ['▒▅▄▃', '='], ['░▂▁…', '.'],
  ['←◀‹', '<'], ['→▶›', '>'], ['↑▲', '^'], ['↓▼', 'v'], ['●•★', '*'], ['○□', 'o'], ['×', 'x'], ['≈', '~'],
  ['«»“”', '"'], ['’‘', "'"], ['¡¿', ' '], ['©', 'c'], ['⚑', 'F'], ['✓', '+'], ['✗', 'X'], ['✱', '*'], ['✸', '@'],
  ['▗▖', '.'], ['▝▘', "'"], ['°ø', 'o'], ['ß', 's'], ['æ', 'a'], ['œ', 'o'], ['ł', 'l'],
];

/** The symbols that are both in code page 437, as on Windows, and in the fonts that Debian gives Linux's console. */
const CONSOLE_SYMBOLS = '─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█▒░■←↑→↓▲▼•≈';

/** The nearest of those, for some that it lacks. */
const CONSOLE_STAND_INS: Record<string, string | undefined> = {
  '╭': '┌',
  '╮': '┐',
  '╰': '└',
  '╯': '┘',
  '━': '═',
  '┃': '║',
  '●': '•',
};

/** The one ASCII character that stands for another on a terminal without Unicode. */
export function asciiFor(character: string): string {
  const standIn = STAND_INS.find(([symbols]) => symbols.includes(character));
  const base = standIn?.[1] ?? character.normalize('NFKD')[0];
  return base <= '~' ? base : '?';
}

/** The character as a terminal can show it. */
export function inCharset(character: string, charset: Charset): string {
  if (charset === 'console') {
    const isLacking = character >= '\u2000' && character < '\u2c00' && !CONSOLE_SYMBOLS.includes(character);
    return isLacking ? (CONSOLE_STAND_INS[character] ?? asciiFor(character)) : character;
  }
  const last = charset === 'latin1' ? '\u00ff' : '~';
  return charset === 'unicode' || (character.length === 1 && character <= last)
    ? character
    : asciiFor(character);
}

/** The encoding of what is typed at a terminal. */
export function encodingOf(charset: Charset): string {
  return charset === 'latin1' ? 'latin1' : 'utf-8';
}
