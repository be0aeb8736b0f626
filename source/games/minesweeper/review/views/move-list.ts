import { duration } from '../../../../core/catalogue.js';
import { clamp, range } from '../../../../core/lists.js';
import { clip, padEnd, spread } from '../../../../ui/text/layout.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { textWidth } from '../../../../core/width.js';
import { type ReviewState, lastStep, subjectOf } from '../reducer/state.js';
import type { JudgedMove } from '../../explain/judge/summary.js';
import { moveName } from './comment.js';
import { momentSign } from './track.js';

/** The indexes of the moves to list, with the one that is spoken of in the middle. */
export function movesAround(state: ReviewState, rows: number): number[] {
  const count = clamp(rows, 0, lastStep(state));
  const first = clamp((subjectOf(state)?.index ?? 0) - (count >> 1), 0, lastStep(state) - count);
  return range(count).map((row) => first + row);
}

function signOf(look: Look, judged: JudgedMove | undefined): string {
  if (!judged?.verdict) return ' ';
  return judged.verdict === 'certain' ? tint(look, 'good', '✓') : momentSign(look, judged.verdict);
}

/** A move with its verdict and the time that it took. */
export function moveRow(look: Look, state: ReviewState, index: number, width: number): string {
  const judged = state.judgement?.moves[index];
  const isSubject = index === subjectOf(state)?.index;
  const pause = state.isTimed && judged?.pauseMs ? duration(judged.pauseMs, look.language) : '';
  const time = judged?.isSlow ? `${momentSign(look, 'slow')} ${pause}` : tint(look, 'dim', pause);
  const name = tint(
    look,
    isSubject ? 'strong' : index < state.step ? 'plain' : 'dim',
    moveName(state, index, look.language),
  );
  const left = `${isSubject ? tint(look, 'title', '›') : ' '}${signOf(look, judged)} ${name}`;
  return padEnd(spread(clip(left, width - textWidth(time) - 1), time, width), width);
}
