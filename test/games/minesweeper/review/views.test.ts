import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { atStep, beforeMove } from '../../../../source/games/minesweeper/review/reducer/playback.js';
import { stepSentences } from '../../../../source/games/minesweeper/review/views/lines.js';
import { timelineRoom, wantedFor } from '../../../../source/games/minesweeper/review/screens/ReviewScreen.js';
import { mistakeBrief, summarySentences } from '../../../../source/games/minesweeper/review/views/summary.js';
import { trackEnds } from '../../../../source/games/minesweeper/review/views/track.js';
import { planBoard } from '../../../../source/games/minesweeper/board/tiles/plan.js';
import { PLAIN, minesOf } from '../../../support/boards.js';
import { LOST, recordingOf, reviewed } from './support.js';

const ENGLISH = { ...PLAIN, language: 'en' } as const;
const ALOUD = { ...ENGLISH, screenReader: true };

describe('the summary', () => {
  it('tells each finding, and the moves where it happened', () => {
    const game = { ...LOST, clicks: { left: 4, right: 2, double: 2 }, player: 'Ana' };
    expect(summarySentences(reviewed(game), 'en')).toEqual([
      'Lost in 9.0 s.',
      'Played by Ana.',
      '1 needless risk (move 5).',
      'No forced guesses.',
      '3 of 8 clicks wasted.',
      'Longest pauses: 8.0 s; 0.4 s; 0.3 s (moves 5, 2 and 3).',
      '2 extra clicks: 1 unused flag (move 2).',
      'Par 3, ZiNi 3.',
      '3BV 2/3; 3BV/s 0.22; Efficiency 25%.',
    ]);
  });

  it('says nothing of clicks or pauses that were never stored', () => {
    const sentences = summarySentences(reviewed(recordingOf('*./..', ['2 2', '1 2'])), 'en');
    expect(sentences.slice(0, -1)).toEqual([
      'Unfinished.',
      'No needless risks.',
      '1 forced guess: 67% survival odds (move 2).',
      'No extra clicks found.',
      'Par 3, ZiNi 3.',
    ]);
  });

  it('grades no luck where the program decided the guesses', () => {
    const game = recordingOf('*./..', ['2 2@0', '1 2@5'], { isLuckless: true });
    expect(summarySentences(reviewed(game), 'en')).toContain(
      '1 forced guess: settled by the program, not by luck (move 2).',
    );
  });

  it('names what a mistake overlooked', () => {
    expect(mistakeBrief(reviewed(LOST), 4, 'en')).toEqual(['Single number', '100%']);
  });
});

describe('a mistake says why', () => {
  const lastSaid = (game: typeof LOST, look = ENGLISH) =>
    stepSentences(atStep(reviewed(game), game.moves.length), look);

  it('from the number beside it', () => {
    expect(lastSaid(LOST).join(' ')).toMatch(/The 2 at \(1,2\) needed both its hidden cells/);
  });

  it('blames the wrong flag for a fatal chord', () => {
    const game = recordingOf('*.*.*/...../.....', ['3 1', 'f 1 2', 'c 2 1']);
    expect(lastSaid(game).join(' ')).toMatch(/flag (at|on) \(1,2\) was wrong/);
  });

  it('does not put a passed-over first cell down to luck', () => {
    const layout = { mines: minesOf('*.', '..'), start: { row: 1, column: 1 } };
    const said = lastSaid(recordingOf('*./..', ['1 1'], { layout, safeStart: 'marked' })).join(' ');
    expect(said).toMatch(/marked.*\(2,2\).*was avoidable/);
  });

  it('aloud, with the news first and a sentence to a line', () => {
    const said = lastSaid(LOST, ALOUD);
    expect(said.slice(0, 3)).toEqual([
      'Open row 1 column 1.',
      'A mine goes off.',
      'This loss was avoidable.',
    ]);
    expect(said.at(-1)).toBe('A pause of 8.0 s before this move.');
    expect(said.filter((line) => /\(\d|\. [A-Z]/.test(line))).toEqual([]);
  });

  it('before the move, without telling how the game ended', () => {
    const said = stepSentences(beforeMove(reviewed(LOST), 4), ENGLISH);
    expect(said.slice(0, 2)).toEqual(['The position before the move.', 'Open (1,1).']);
    expect(said.join(' ')).not.toContain('loss');
  });
});

it('rounds the clock as the summary does', () => {
  const state = reviewed(recordingOf('*./..', ['2 2@0', '1 2@59970']));
  expect(summarySentences(state, 'en')[0]).toContain('60.0 s');
  expect(trackEnds(ENGLISH, state).join('')).toBe('▶ 01:00.0  01:00.0 ×1   ');
});

it.each([
  ['beginner', 80, 24, 'medium', true],
  ['expert', 80, 24, 'small', false],
  ['expert', 120, 40, 'small', true],
  ['expert', 200, 60, 'medium', true],
] as const)('shows all of %s at %i×%i, with its timeline', (level, columns, rows, size, isBeside) => {
  const { width, height } = LEVELS[level];
  const body = { columns, rows: rows - 2 };
  const wanted = wantedFor({ width, height }, 'auto', body);
  const plan = planBoard(wanted, { columns, rows: body.rows - timelineRoom(wanted, body, true).rows });
  expect(plan).toMatchObject({ size, isBeside, capacity: { width, height } });
});
