/** Par on Expert: how far below ZiNi it is, and how long it takes. */
import { range, sum } from '../source/core/lists.js';
import { createRandom } from '../source/core/random.js';
import { placeMines } from '../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../source/games/minesweeper/constants.js';
import { type Par, parOf } from '../source/games/minesweeper/engine/par/par.js';
import { makeCode } from '../source/games/minesweeper/formats/code.js';
import { ONE_LINE, median, medians, ms, row, runProcess, runProgram, timed, times } from './measure.js';

const boards = range(200).map((index) => placeMines(LEVELS.expert, createRandom(`par ${index}`)));
const found: Par[] = [];
const warm = median(boards.map((mines) => timed(() => found.push(parOf(mines)!))));
const [zini, par] = (['zini', 'par'] as const).map(
  (name) => sum(found.map((each) => each[name])) / boards.length,
);
row(
  `Par below ZiNi, on ${boards.length} Expert boards`,
  `${(100 * (1 - par / zini)).toFixed(2)}%, ${par.toFixed(1)} to ${zini.toFixed(1)}`,
  'at least 3%, and never above',
  par <= 0.97 * zini && found.every((each) => each.par <= each.zini),
);
row('One par, in a thread that has found others', ms(warm));

let turn = 0;
const [node, inspecting] = await medians(
  15,
  () => timed(() => runProcess(process.execPath, ONE_LINE)),
  () => timed(() => runProgram(`inspect ${makeCode({ mines: boards[turn++] })} --json`)),
);
row(
  '`inspect` of an Expert board, from launch to exit',
  `${ms(inspecting)}, ${times(inspecting / node)}`,
  `at most 5× Node's start, ${ms(node)}`,
  inspecting <= 5 * node,
);
