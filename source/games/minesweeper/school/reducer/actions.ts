/** What a player can do in a lesson or a drill. */
import type { Position } from '../../../../core/grid.js';
import type { Move } from '../../engine/moves.js';
import type { Direction } from '../../board/cursor.js';

export type SchoolAction =
  | { readonly type: 'move'; readonly move: Move; readonly now: number }
  | { readonly type: 'step'; readonly direction: Direction }
  | { readonly type: 'point'; readonly at: Position }
  | { readonly type: 'hint'; readonly now: number }
  /** To the next page of the reason that is being told. */
  | { readonly type: 'more' }
  /** To the next board of a lesson. */
  | { readonly type: 'next' };
