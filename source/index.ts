/** The library: `import … from 'buscaminas-ink'`. All that is here is a promise; docs/scripting.md describes it. */
export { dailyBoard, deal, makeBoard, measure, par, parseBoard } from './games/minesweeper/library/boards.js';
export { play, startGame } from './games/minesweeper/library/games.js';
export { hint, makePosition, parsePosition, solve } from './games/minesweeper/library/positions.js';
export type * from './games/minesweeper/library/types.js';
