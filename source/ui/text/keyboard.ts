/** Keys on the screen, to be clicked. Each game lays out and colours its own. */
import { padEnd } from './layout.js';

/** `name` is what a click on it gives. */
export type Key = { readonly name: string; readonly x: number; readonly y: number; readonly width: number };

export function keyAt(keys: readonly Key[], x: number, y: number): string | undefined {
  return keys.find((key) => key.y === y && x >= key.x && x < key.x + key.width)?.name;
}

/** The keys of a row must come from left to right. */
export function drawKeys<Own extends Key>(keys: readonly Own[], draw: (key: Own) => string): string[] {
  const lines: string[] = [];
  for (const key of keys) {
    while (lines.length <= key.y) lines.push('');
    lines[key.y] = padEnd(lines[key.y], key.x) + draw(key);
  }
  return lines;
}
