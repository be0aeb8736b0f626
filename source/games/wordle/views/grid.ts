/** The six rows of tiles. */
import { range } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import type { Look } from '../../../ui/text/look.js';
import { MAX_TRIES, WORD_LENGTH, rowsOf } from '../engine/rules.js';
import { type WordleState, matchOf, outcomeOf } from '../reducer.js';
import type { Face } from './palette.js';
import { type TileSize, glyph, inRow, tileLines } from './tiles.js';

/** A win sweeps the grid from corner to corner, and a loss from top to bottom. By this frame it is over. */
export const LAST_FRAME = MAX_TRIES + WORD_LENGTH;

export function gridWidth({ columns, gap }: TileSize): number {
  return WORD_LENGTH * (columns + gap) - gap;
}

export function gridLines(look: Look, state: WordleState, size: TileSize, frame = LAST_FRAME): string[] {
  const rows = rowsOf(matchOf(state));
  const outcome = outcomeOf(state);
  const draft = [...fold(state.draft)];

  function faceAt(turn: number, place: number): Face {
    if (outcome === 'won' && [0, 1].includes(frame - turn - place)) return 'glow';
    if (outcome === 'lost' && turn === frame >> 1 && frame < LAST_FRAME) return 'alarm';
    if (turn < rows.length) return rows[turn].marks[place];
    if (turn > rows.length || outcome) return 'empty';
    if (place >= draft.length) return 'current';
    return state.refusal ? 'alarm' : 'typed';
  }

  return range(MAX_TRIES).flatMap((turn) => {
    const isCurrent = turn === rows.length && !outcome;
    const letters = isCurrent ? [...draft, '_'] : [...(rows.at(turn)?.guess ?? '')];
    const tiles = range(WORD_LENGTH).map((place) =>
      tileLines(look, size, faceAt(turn, place), glyph(look, letters.at(place) ?? ' ')),
    );
    return inRow(tiles, size.gap);
  });
}
