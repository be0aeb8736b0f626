import type { Size } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import type { Viewport } from '../../../../ui/text/viewport.js';
import { gridText } from '../messages.js';

/** Where the view is, or nothing when the whole board shows. */
export function describeViewport(
  { top, left, width, height }: Viewport,
  board: Size,
  language: Language,
): string {
  if (width === board.width && height === board.height) return '';
  const { inView, range } = gridText[language];
  return inView(range(top + 1, top + height, board.height), range(left + 1, left + width, board.width));
}
