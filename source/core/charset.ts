/** The characters that a terminal can show. */
export type Charset = 'unicode' | 'latin1' | 'ascii';

// prettier-ignore
const STAND_INS: [symbols: string, ascii: string][] = [
  ['─━═–—·', '-'], ['│┃║', '|'], ['╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬', '+'], ['█▓■▀▇▆', '#'], ['▒▅▄▃', '='], ['░▂▁…', '.'],
  ['←◀‹', '<'], ['→▶›', '>'], ['↑▲', '^'], ['↓▼', 'v'], ['●•★', '*'], ['○□', 'o'], ['×', 'x'], ['≈', '~'],
  ['«»“”', '"'], ['’‘', "'"], ['¡¿', ' '], ['©', 'c'], ['⚑', 'F'], ['✓', '+'], ['✗', 'X'], ['✱', '*'], ['✸', '@'],
];

/** The one ASCII character that stands for another on a terminal without Unicode. */
export function asciiFor(character: string): string {
  const standIn = STAND_INS.find(([symbols]) => symbols.includes(character));
  const base = standIn?.[1] ?? character.normalize('NFKD')[0];
  return base <= '~' ? base : '?';
}

/** The character as a terminal can show it. */
export function inCharset(character: string, charset: Charset): string {
  const last = charset === 'latin1' ? '\u00ff' : '~';
  return charset === 'unicode' || (character.length === 1 && character <= last)
    ? character
    : asciiFor(character);
}
