/** A sprint: each of its drills with the clock and the score, and the page before and after it. */
import { clockTime, duration, listOf } from '../../../../core/catalogue.js';
import { range } from '../../../../core/lists.js';
import { spread, tintedLines, wrap } from '../../../../ui/text/layout.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { patternText } from '../../explain/messages/patterns.js';
import type { Pattern } from '../../explain/patterns/step.js';
import { MOST_MISSES, SPRINT_MS } from '../engine/sprint.js';
import { drillText } from '../messages/drills.js';
import { schoolLabels } from '../messages/entry.js';
import { sprintText } from '../messages/sprint.js';
import { type SprintState, isTimeUp } from '../reducer/sprint.js';
import { drillBoard, markingNote } from './drill.js';
import type { Audience, Lecture, Message } from './scene.js';

/** How a sprint stands. `missed` has the pattern of each miss, and `reached` that of the latest drill. */
export type SprintTally = {
  readonly score: number;
  readonly missed: readonly Pattern[];
  readonly spentMs: number;
  readonly reached?: Pattern;
};

export function standingAfter(
  { score, missed }: SprintTally,
  { result, drill, spent }: SprintState,
): SprintTally {
  return {
    score: score + Number(result === 'right'),
    missed: result && result !== 'right' ? [...missed, drill.pattern] : missed,
    spentMs: spent.banked,
    reached: drill.pattern,
  };
}

/** Nothing while it goes on. */
export function endingOf({ missed, spentMs }: SprintTally): 'time' | 'misses' | undefined {
  return missed.length >= MOST_MISSES ? 'misses' : spentMs >= SPRINT_MS ? 'time' : undefined;
}

const HURRY_MS = 20_000;

function timeLeft({ spentMs }: SprintTally): string {
  return clockTime(Math.ceil((SPRINT_MS - spentMs) / 1000) * 1000);
}

function statusOf(look: Look, standing: SprintTally, minesLeft: number): Lecture['status'] {
  const counter = `${tint(look, 'bad', '⚑')} ${tint(look, 'strong', `${minesLeft}`)}`;
  const time = tint(look, SPRINT_MS - standing.spentMs <= HURRY_MS ? 'bad' : 'strong', timeLeft(standing));
  const score = `${tint(look, 'good', '✓')} ${tint(look, 'strong', `${standing.score}`)}`;
  const misses = range(MOST_MISSES)
    .map((index) => (index < standing.missed.length ? tint(look, 'bad', '✗') : tint(look, 'faint', '○')))
    .join(' ');
  return (width, isBeside) =>
    isBeside
      ? [spread(counter, time, width), spread(score, misses, width)]
      : [spread(`${counter}   ${score}   ${misses}`, time, width)];
}

export function sprintScene(state: SprintState, before: SprintTally, audience: Audience): Lecture {
  const { look, keys } = audience;
  const { language } = look;
  const [text, drills] = [sprintText[language], drillText[language]];
  const { result, spent, stopwatch, drill } = state;
  const standing = standingAfter(before, state);
  const { score, missed } = standing;
  const number = before.score + before.missed.length + 1;
  const board = drillBoard(state, { source: 'generated', isNamed: false }, audience);
  const isMiss = result !== undefined && result !== 'right';
  const isOver = result !== undefined || isTimeUp(state);
  const ending: Message = {
    title: result ? drills.right(duration(stopwatch.banked, language)) : text.timeUp,
    tone: result ? 'good' : 'warn',
    text: `${text.solved(score)}.`,
  };
  const asking = isOver ? undefined : markingNote(audience, number === 1);
  return {
    ...board,
    ...(isOver && !isMiss && { message: ending, reason: undefined, remark: undefined }),
    title: schoolLabels.sprint.title[language],
    details: [text.drill(number), ...(result ? [patternText[language][drill.pattern].name] : [])],
    isFirst: number === 1,
    status: statusOf(look, standing, board.minesLeft),
    tally: keys ? undefined : text.tally(score, missed.length, MOST_MISSES, timeLeft(standing)),
    note: isMiss ? text.missesLeft(MOST_MISSES - missed.length) : asking,
    ticksAt: spent.since === undefined ? undefined : spent.since + 1000 - (spent.banked % 1000),
    goesOnAlone: result === 'right',
    labels: {
      open: drills.safe,
      flag: drills.mine,
      hint: text.giveUp,
      next: isOver ? (endingOf(standing) ? text.result : drills.next) : undefined,
      leave: text.result,
    },
  };
}

/** `best` is from before the `last` sprint, if there has just been one. */
type Summary = { readonly last?: SprintTally; readonly best?: number; readonly isSeeded: boolean };

export function sprintLines(look: Look, { last, best, isSeeded }: Summary, width: number): string[] {
  const { language } = look;
  const text = sprintText[language];
  const nameOf = (pattern: Pattern): string => patternText[language][pattern].name;
  const isNewBest = last !== undefined && !isSeeded && last.score > (best ?? 0);
  const record = [
    ...(isNewBest ? tintedLines(look, 'good', text.newBest, width) : []),
    ...(!isNewBest && best ? tintedLines(look, 'strong', text.best(best), width) : []),
    ...(isSeeded ? tintedLines(look, 'dim', text.seeded, width) : []),
  ];
  if (!last) {
    const rules = text.rules.flatMap((rule, index) => [...(index > 0 ? [''] : []), ...wrap(rule, width)]);
    return [...rules, ...(record.length > 0 ? ['', ...record] : [])];
  }
  const { score, missed, reached } = last;
  const sentences = [
    reached && text.reached(nameOf(reached)),
    missed.length > 0 && text.missed(listOf([...new Set(missed)].map(nameOf), language)),
  ];
  return [
    ...tintedLines(look, 'title', `${text.endings[endingOf(last) ?? 'left']}: ${text.solved(score)}.`, width),
    ...record,
    '',
    ...sentences.flatMap((sentence) => (sentence ? wrap(sentence, width) : [])),
  ];
}
