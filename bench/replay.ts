import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { middleOf } from '../source/core/grid.js';
import { range } from '../source/core/lists.js';
import { createRandom, pick } from '../source/core/random.js';
import { type Field, HIDDEN, createField, touchesNumber } from '../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../source/games/minesweeper/constants.js';
import { dealMines } from '../source/games/minesweeper/dealing/deal.js';
import { applyMove } from '../source/games/minesweeper/engine/moves.js';
import type { Recording, TimedMove } from '../source/games/minesweeper/engine/recording.js';
import { reduceReview } from '../source/games/minesweeper/review/reducer/reducer.js';
import { fieldOf, startReview } from '../source/games/minesweeper/review/reducer/state.js';
import { analyse } from '../source/games/minesweeper/solver/solve.js';
import { viewOf } from '../source/games/minesweeper/solver/view.js';
import { makeRawvf } from '../test/games/minesweeper/formats/support.js';
import { KEY, click } from '../test/support/keys.js';
import { openPty } from '../test/support/pty.js';
import {
  ONE_LINE,
  PROGRAM,
  median,
  medians,
  ms,
  newFolder,
  quantile,
  row,
  runProcess,
  runProgram,
  timed,
  times,
  watchProgram,
} from './measure.js';

const SHAPE = LEVELS.expert;
const random = createRandom('replay');

/** A provably safe cell, from anywhere on the board; one move in thirty, and where there is none, a lucky guess. */
function nextCell({ board, mines }: Field) {
  const analysis = analyse(viewOf(board, SHAPE.mineCount));
  if (analysis.ok && analysis.value.safe.length > 0 && random.below(30) > 0)
    return pick(analysis.value.safe, random);
  const safe = board
    .flatMap((cells, row) => cells.map((_, column) => ({ row, column })))
    .filter(({ row, column }) => board[row][column] === HIDDEN && !mines[row][column]);
  return safe.find((at) => touchesNumber(board, at)) ?? safe[0];
}

/** Won without chords, so that it has as many moves to judge as an Expert game can. */
function expertGame(): Recording {
  const start = middleOf(SHAPE);
  const mines = dealMines(SHAPE, 'opening', start, 'replay')!;
  const moves: TimedMove[] = [];
  for (let field = createField(mines); field.status === 'playing'; field = applyMove(field, moves.at(-1)!))
    moves.push({
      kind: 'reveal',
      ...(moves.length === 0 ? start : nextCell(field)),
      atMs: 300 * moves.length,
    });
  const clicks = { left: moves.length, right: 0, double: 0 };
  return {
    layout: { mines, start },
    moves,
    clicks,
    timeMs: moves.at(-1)!.atMs!,
    safeStart: 'anywhere',
    sparesFlags: true,
  };
}

/** A real file is mostly the pointer's path: some forty reports to a click. */
function withPointer(rawvf: string): string {
  return rawvf.replace(/^(\S+) lc .*\n/gm, (line, time) => `${time} mv (100 100)\n`.repeat(40) + line);
}

const game = expertGame();
const file = join(newFolder(), 'expert.rawvf');
writeFileSync(file, withPointer(makeRawvf(game)));

const [node, judging] = await medians(
  11,
  () => timed(() => runProcess(process.execPath, ONE_LINE)),
  () => timed(() => runProgram(`replay ${file} --json`)),
);
row(
  `Reading and judging an Expert replay, ${game.moves.length} moves`,
  `${ms(judging)}, ${times(judging / node)}`,
  `at most 5× Node's start, ${ms(node)}`,
  judging <= 5 * node,
);

/** The row of the timeline, and the column at which its track begins. */
async function findTrack(): Promise<{ x: number; y: number }> {
  const terminal = openPty(process.execPath, [PROGRAM, 'replay', file], { columns: 120, rows: 40 });
  await terminal.waitFor('━━━');
  const track = { x: terminal.find('━━━').x, y: terminal.find('×1').y };
  terminal.pty.kill('SIGKILL');
  await terminal.exited;
  return track;
}

const track = await findTrack();
const review = watchProgram(`replay ${file} --lang en`);
const opening = await review.until('needless');
row('Opening its review, with every mistake explained', `${ms(opening)}, ${times(opening / node)}`);
await review.answer(KEY.home, 300);
const seeks = [];
// The clicks leap from one half of the track to the other.
for (const turn of range(60)) {
  const answer = await review.answer(click(track.x + (turn % 2) * 40 + (turn >> 1), track.y));
  if (answer.bytes === 0) throw new Error('A click on the timeline got no answer');
  seeks.push(answer.ms);
}
row(
  'Seeking anywhere in it',
  `${ms(median(seeks))}, p90 ${ms(quantile(seeks, 0.9))}`,
  `at most ${ms(node / 5)}, a fifth of Node's start`,
  median(seeks) <= node / 5,
);
row('Peak memory', `${review.peakMb().toFixed(0)} MB`, 'under 100 MB', review.peakMb() < 100);
await review.stop();

/** The microseconds that a step back takes at the end of a game of so many flags. */
function stepBack(length: number): () => number {
  const moves = range(length).map((index): TimedMove => ({
    kind: 'flag',
    row: index % 16,
    column: 0,
    atMs: index,
  }));
  const opened = startReview({ ...game, moves });
  return () => {
    let state = opened;
    fieldOf(state);
    return (
      2 *
      timed(() => range(500).forEach(() => fieldOf((state = reduceReview(state, { type: 'step', by: -1 })))))
    );
  };
}

const [short, long] = await medians(21, stepBack(500), stepBack(100_000));
row(
  'A step back after 500 moves, and after 100,000',
  `${short.toFixed(1)} µs, ${long.toFixed(1)} µs`,
  'no growth: within 2×',
  long <= 2 * short,
);
