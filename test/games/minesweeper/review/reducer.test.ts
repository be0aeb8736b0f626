import { expect, it } from 'vitest';
import type { Recording } from '../../../../source/games/minesweeper/engine/recording.js';
import { answer } from '../../../../source/games/minesweeper/explain/answers.js';
import {
  type ReviewAction,
  reduceReview,
} from '../../../../source/games/minesweeper/review/reducer/reducer.js';
import { fieldOf, soFar, startReview } from '../../../../source/games/minesweeper/review/reducer/state.js';
import { appraise } from '../../../../source/games/minesweeper/review/judge/appraise.js';
import { headColumn, trackLine, trackOf } from '../../../../source/games/minesweeper/review/views/track.js';
import { PLAIN } from '../../../support/boards.js';
import { LOST, recordingOf } from './support.js';

const judged = (recording: Recording): ReviewAction => ({
  type: 'judged',
  judgement: appraise(recording),
});

function after(recording: Recording, ...actions: ReviewAction[]) {
  return [judged(recording), ...actions].reduce((before, action) => {
    const state = reduceReview(before, action);
    return state.help?.request ? reduceReview(state, answer(state.help.request)) : state;
  }, startReview(recording));
}

const play = (now: number): ReviewAction => ({ type: 'play', now });
const tick = (now: number): ReviewAction => ({ type: 'tick', now });
const step = (by: number): ReviewAction => ({ type: 'step', by });
const MISTAKE: ReviewAction = { type: 'jump', to: 'needless', by: 1 };

it.each<[string, ReviewAction[], object]>([
  ['opens on the summary', [], { focus: 'summary', step: 5 }],
  ['steps from the summary to the first move', [step(1)], { focus: 'last', step: 1 }],
  ['steps back from the summary to the last', [step(-1)], { focus: 'last', step: 5 }],
  ['makes no move before its time', [play(50), tick(449)], { step: 1, playhead: 399 }],
  ['makes it at its time', [play(50), tick(450)], { step: 2 }],
  [
    'keeps its place in a pause',
    [play(0), play(500), tick(7000), play(8000), tick(8200)],
    { step: 3, playhead: 700 },
  ],
  [
    'changes speed from now on',
    [play(0), { type: 'speed', by: 1, now: 400 }, tick(700)],
    { playhead: 1000, speed: 2 },
  ],
  ['stops at the end', [play(0), tick(60_000)], { step: 5, playhead: 9000, playingAt: undefined }],
  ['stops for a step', [play(0), tick(500), step(-1), tick(5000)], { step: 1, playingAt: undefined }],
  ['plays on from a click', [play(0), { type: 'seek', place: 600, now: 10 }, tick(110)], { step: 3 }],
  ['stops just before a mistake', [MISTAKE], { focus: 'next', step: 4 }],
  ['then makes it with one step', [MISTAKE, step(1)], { focus: 'last', step: 5 }],
  ['goes round the end', [MISTAKE, MISTAKE], { focus: 'next', step: 4 }],
  [
    'says when there is nothing to jump to',
    [{ type: 'jump', to: 'forced', by: 1 }],
    { focus: 'summary', lacks: 'forced' },
  ],
  ['drops a hint with its position', [step(1), { type: 'hint' }, step(1)], { help: undefined }],
])('%s', (_name, actions, expected) => {
  expect(after(LOST, ...actions)).toMatchObject(expected);
});

it('takes keys before the judgement comes, and makes a jump that was waiting for it', () => {
  const waiting = [step(1), MISTAKE].reduce(reduceReview, startReview(LOST));
  expect(waiting.step).toBe(1);
  expect(reduceReview(waiting, judged(LOST))).toMatchObject({ focus: 'next', step: 4 });
});

it('only steps through a game without times', () => {
  const untimed = recordingOf('*.*.*/...../.....', ['3 1', '1 2', '1 1']);
  expect(after(untimed, play(0), play(1), tick(9000))).toMatchObject({ step: 2, playingAt: undefined });
});

it('plays the par line to a win, and comes back to where the game was left', () => {
  const PAR: ReviewAction = { type: 'par' };
  expect(after(LOST, PAR, play(0), tick(850))).toMatchObject({ step: 2 });
  expect(fieldOf(after(LOST, PAR, play(0), tick(5000)))).toMatchObject({ status: 'won' });
  expect(after(LOST, step(2), PAR, step(1), PAR)).toMatchObject({ recording: LOST, step: 2 });
  expect(after(LOST, PAR, MISTAKE)).toMatchObject({ recording: LOST, step: 4 });
  expect([PAR, judged(LOST)].reduce(reduceReview, startReview(LOST)).game?.recording).toBe(LOST);
  const large = recordingOf(`*${'.'.repeat(50)}${`/${'.'.repeat(51)}`.repeat(49)}`, ['9 9']);
  expect(after(large, PAR).lacks).toBe('par');
});

it('gives a hint, and odds that follow the steps', () => {
  expect(after(LOST, step(1), { type: 'hint' }).help?.answer?.hint?.numbers.length).toBeGreaterThan(0);
  const riskAt = (...actions: ReviewAction[]) =>
    after(LOST, step(1), { type: 'odds' }, ...actions).help?.answer?.odds?.probabilities[1];
  expect([riskAt(), riskAt(step(3)), riskAt(step(3), step(-1))]).toEqual([0, NaN, 0]);
});

it('plays on from the step in view, and from before the move that lost', () => {
  expect(soFar(after(LOST, step(2)))).toMatchObject({ moves: LOST.moves.slice(0, 2), timeMs: 400 });
  expect(soFar(after(LOST)).moves).toEqual(LOST.moves.slice(0, 4));
});

it('marks the pause and the mistake on the timeline', () => {
  const state = after(LOST, step(4));
  const track = trackOf(state, 19);
  expect(trackLine(PLAIN, track, headColumn(state, track))).toBe('━━●z··············✗');
});
