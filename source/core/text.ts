/** Control codes, and the invisible marks that reorder or break a line. */
// eslint-disable-next-line no-control-regex
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g;

/** Text from a player or a file, made safe to print. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (character === '\t' ? ' ' : '?'));
}

/** JSON that is safe to print: it escapes only the first 32 control codes by itself. */
export function printableJson(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(UNPRINTABLE, escape);
}

/** Printable text, cut short enough to quote in a message. */
export function excerpt(text: string, most = 40): string {
  const characters = [...text.slice(0, 2 * most + 2)];
  return printable(characters.length > most ? `${characters.slice(0, most - 3).join('')}...` : text);
}

/** Lower case without accents. `ñ` is a letter of its own, and stays. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replaceAll('n\u0303', 'ñ')
    .replace(/[\u0300-\u036f]/g, '');
}

/** A whole number as a person types it, with an optional sign and spaces around it. */
export function parseInteger(text: string): number | undefined {
  const trimmed = text.trim();
  return /^[+-]?\d+$/.test(trimmed) ? Number(trimmed) : undefined;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);
}

/** What asks a terminal to copy a text (OSC 52). */
export function clipboardRequest(text: string): string {
  return `\u001B]52;c;${Buffer.from(text).toString('base64')}\u0007`;
}
