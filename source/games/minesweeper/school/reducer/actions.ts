/** What lessons and drills share: their actions, and the explanation that is being read. */
import type { Position } from '../../../../core/grid.js';
import type { Move } from '../../engine/moves.js';
import type { Direction } from '../../board/cursor.js';
import type { CellAnswer, Part, Step } from '../../explain/patterns/step.js';
import type { Hint } from '../../explain/hint.js';

export type SchoolAction =
  | { readonly type: 'move'; readonly move: Move; readonly now: number }
  | { readonly type: 'step'; readonly direction: Direction }
  | { readonly type: 'point'; readonly at: Position }
  | { readonly type: 'hint'; readonly now: number }
  /** Time has passed, where a clock is shown. */
  | { readonly type: 'tick'; readonly now: number }
  /** To the next page of the reason that is being told. */
  | { readonly type: 'more' }
  /** To the next board of a lesson. */
  | { readonly type: 'next' };

// A reason as it is told: a page at a time, with the board following.

export type ReasonPage =
  | { readonly kind: 'answer'; readonly answer: CellAnswer; readonly part: Part }
  | { readonly kind: 'step'; readonly step: Step; readonly part: Part }
  /** Only where to look. */
  | { readonly kind: 'where'; readonly hint: Hint };

export type Explaining = { readonly pages: readonly ReasonPage[]; readonly page: number };

/** All of it at a glance, and then link by link for whoever wants that. */
function partsOf({ links }: Step): Part[] {
  return ['whole', ...(links.length > 1 ? links.keys() : [])];
}

export function stepPages(step: Step): ReasonPage[] {
  return partsOf(step).map((part) => ({ kind: 'step', step, part }));
}

export function answerPages(answer: CellAnswer): ReasonPage[] {
  const parts: Part[] = 'step' in answer ? partsOf(answer.step) : ['whole'];
  return parts.map((part) => ({ kind: 'answer', answer, part }));
}

export function reasonOf(pages: readonly ReasonPage[]): Explaining {
  return { pages, page: 0 };
}

export function hasMore(reason: Explaining | undefined): boolean {
  return reason !== undefined && reason.page < reason.pages.length - 1;
}

/** What turning the page would bring. `byLinks` and `more` only go over what has been said, a link at a time. */
export function nextTurn({ pages, page }: Explaining): 'why' | 'solution' | 'byLinks' | 'more' | 'again' {
  const [now, next] = [pages[page], pages.at(page + 1)];
  if (!next || next.kind === 'where') return 'again';
  if (now.kind === 'where') return 'why';
  if (next.part === 'whole') return 'solution';
  return now.part === 'whole' ? 'byLinks' : 'more';
}

/** After the last page comes the first again. */
export function turned(reason: Explaining): Explaining {
  return { ...reason, page: (reason.page + 1) % reason.pages.length };
}
