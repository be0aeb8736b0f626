/** The editing keys of a one-line prompt, as a shell has them. */
import { characters } from '../core/width.js';

/** The text on each side of the cursor. */
export type Line = { readonly before: string; readonly after: string };

export const EMPTY_LINE: Line = { before: '', after: '' };

/** The line after a key; nothing if that is no editing key. */
export function editLine({ before, after }: Line, key: string): Line | undefined {
  const back = (count: number): Line => split(before + after, before.length - count);
  const previous = (): number => characters(before).at(-1)?.length ?? 0;
  const next = (): number => characters(after).at(0)?.length ?? 0;
  const lastWord = (): number => before.length - before.trimEnd().lastIndexOf(' ') - 1;
  switch (key) {
    case 'left':
      return back(previous());
    case 'right':
      return back(-next());
    case 'home':
    case 'ctrl+a':
      return back(before.length);
    case 'end':
    case 'ctrl+e':
      return back(-after.length);
    case 'backspace':
      return { before: back(previous()).before, after };
    case 'alt+backspace':
    case 'ctrl+w':
      return { before: back(lastWord()).before, after };
    case 'delete':
      return { before, after: after.slice(next()) };
    case 'ctrl+k':
      return { before, after: '' };
    case 'ctrl+u':
      return EMPTY_LINE;
    default:
      return undefined;
  }
}

function split(text: string, cursor: number): Line {
  return { before: text.slice(0, cursor), after: text.slice(cursor) };
}
