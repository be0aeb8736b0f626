/** The ladder, the advice, and the progress page that shows them. */
import { describe, expect, it } from 'vitest';
import { type Evidence, adviceFrom } from '../../../../source/games/minesweeper/records/advice.js';
import { climbOf } from '../../../../source/games/minesweeper/records/ladder.js';
import {
  adviceSentence,
  standingSentence,
} from '../../../../source/games/minesweeper/records/progress-view.js';
import { recordResult, writeSave } from '../../../../source/store/matches.js';
import { addPractice } from '../../../../source/store/practice.js';
import type { Finished } from '../../../../source/store/results.js';
import { KEY } from '../../../support/keys.js';
import { play } from '../../../support/play.js';
import { outputOf } from '../../../support/output.js';
import { newFolder } from '../../../support/program.js';
import { addPlayer, folderAt } from '../../../support/records.js';
import { clearedBoard, minesResult } from './support.js';

it.each([
  [{}, 'Your first goal on the 12-rung ladder: a win at Beginner.'],
  [{ '9x9x1/safe': 1, 'evil/deep': 50 }, 'Your first goal on the 12-rung ladder: a win at Beginner.'],
  [
    { 'beginner/safe': 60 },
    'Rung 1 of 12: a win at Beginner. Next: Beginner under 60 s (your best is 60.00 s).',
  ],
  [
    { 'beginner/safe': 70, 'beginner/no-guess': 9 },
    'Rung 3 of 12: Beginner under 30 s. Next: a win at Intermediate.',
  ],
  [
    { 'expert/random': 99.99 },
    'Rung 10 of 12: Expert under 100 s. Next: Expert under 80 s (your best is 99.99 s).',
  ],
  [{ 'expert/safe': 59 }, 'Rung 12 of 12: Expert under 60 s. You are at the top, with 59.00 s.'],
])('places the best times %j on the ladder', (bests, sentence) => {
  const wins = Object.entries(bests).map(([variant, seconds]) => ({ variant, elapsedMs: 1000 * seconds }));
  expect(standingSentence(climbOf(wins), 'en')).toBe(sentence);
});

describe('the advice', () => {
  const moves = (pattern: 'single' | '1-2', ...times: number[]) => times.map((ms) => ({ pattern, ms }));
  const plain = moves('single', 500, 500, 500);
  const win = (fields: Partial<Evidence> = {}): Evidence => ({
    id: 'a',
    moves: plain,
    extraClicks: 0,
    ...fields,
  });
  const loss = (missed?: Evidence['missed']): Evidence => ({ id: 'b', moves: [], missed });
  const slow = win({ moves: [...plain, ...moves('1-2', 2500, 2500, 90_000)] });

  it.each([
    [[], 100, 'Play a few games, and this page will say what would help you most.'],
    [[win(), loss()], 100, 'No weakness stands out in your last 2 games, so playing will help most.'],
    [[slow], undefined, 'No weakness stands out in your last game, so playing will help most.'],
    [
      [slow, loss('hole'), loss('1-2'), loss('1-2')],
      100,
      'You lost 3 of your last 4 games to a needless risk. What you missed in 2 of them: 1-2 pattern.',
    ],
    [
      [slow, slow, slow, loss('hole')],
      100,
      'What slowed you most in your last 4 games: 1-2 pattern, at an extra 5 s a game.',
    ],
    [
      [slow, win({ extraClicks: 40 })],
      100,
      'Your last 2 wins averaged 20 clicks more than the 3BV: about 10 s.',
    ],
  ])('weighs games, case %#', (games, seconds, sentence) => {
    expect(adviceSentence(adviceFrom(games, { level: 'expert', seconds }), 'en')).toBe(sentence);
  });
});

const BOARD = clearedBoard('beginner', 'a');

function homeWith(...results: Partial<Finished>[]) {
  const home = newFolder();
  for (const fields of results) recordResult(folderAt(home), minesResult(BOARD, fields));
  return home;
}

it('is the one way from the home page to the results, and sends a newcomer to the first lesson', async () => {
  const game = play('menu');
  await game.waitFor('Tu progreso');
  expect(game.screen()).not.toMatch(/Récords|Estadísticas|Historial|Clasificación/);
  await game.choose('Tu progreso', /Récords[^]*Estadísticas[^]*Historial[^]*Clasificación/);
  await game.send(KEY.enter, /Lección 1/);
});

it('shows a guest their rung and their best sprint, and drills what lost their games', async () => {
  const uncounted = [{ hints: 1 }, { chosen: true }, { chosen: true, variant: 'expert/imported' }];
  const home = homeWith({ elapsedMs: 45_000 }, ...uncounted, ...Array(3).fill({ outcome: 'lost' }));
  const attempts = [7, 12, 9].map((sprint) => ({ at: 1, sprint, misses: 3 }));
  addPractice(folderAt(home), { id: 'p', game: 'mines', player: null, attempts });
  const game = play('progress --lang en', { home });
  await game.waitFor('Rung 2');
  expect(game.screen()).toMatchSnapshot();
  await game.send(KEY.enter, 'Drill 1 of');
  await game.send(KEY.escape, 'Your patterns');
  await game.send(KEY.escape, 'Rung 2');
});

it('follows a guest who signs in from it', async () => {
  const home = newFolder();
  recordResult(folderAt(home), minesResult(BOARD, { player: addPlayer(home, 'ana').id }));
  const game = play('progress', { home });
  await game.choose('Récords', 'Entrar como ana');
  await game.send(KEY.enter, 'Racha');
  await game.send(KEY.escape, 'Peldaño 3 de 12');
});

it('leaves line mode’s released numbers as they were', () => {
  const stdout = outputOf('menu', { input: 'Tu progreso\nPatrones\n\n8\n' });
  expect(stdout).toMatch(
    / 7 +Jugadores.*\n +8 +Clasificación.*\n +9 +Historial.*\n 10 +Estadísticas.*\n 11 +Ajustes.*\n 12 +Salir\n/,
  );
  expect(stdout).toMatch(
    / 14 +Entrenar.*\n 15 +Récords[^]* 19 +Calendario[^]*12 peldaños[^]*Destreza[^]*General/,
  );
});

it('announces a new rung at 80×24, and still shows all of Expert and its figures', async () => {
  const home = newFolder();
  const player = addPlayer(home, 'ana').id;
  const board = clearedBoard('expert', 'a');
  const { outcome, score, endedAt, ...match } = minesResult(board, {
    id: 'nearly',
    player,
    elapsedMs: 95_000,
  });
  const kept = { moves: match.moves.slice(0, -1), times: match.times!.slice(0, -1) };
  writeSave(folderAt(home), { ...match, ...kept, savedAt: endedAt });
  const game = play('resume nearly --player ana --no-animations --lang en', { home });
  await game.waitFor('Expert');
  await game.send(`:${board.reveals.at(-1)}\r`, 'Up to rung 10 of 12!');
  await game.waitFor(/Time 95[^]*\n +1 [^]*\n +16 [^]*\d+ left, 0 right, 0 chords/);
});
