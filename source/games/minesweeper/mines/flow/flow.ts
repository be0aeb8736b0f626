import { excludes, textOption } from '../../../../arcade/command-line.js';
import type { App, Flows } from '../../../../arcade/contract.js';
import { dailyMatch, newMatch, offerOldest, resumedMatch } from '../../../../arcade/matches/open-match.js';
import { playMatch } from '../../../../arcade/matches/play-match.js';
import type { OpenMatch } from '../../../../arcade/matches/recorder.js';
import { type Day, localDay } from '../../../../core/calendar.js';
import type { Shape } from '../../buscaminas.js';
import { readBoard } from '../../commands/board-argument.js';
import { SIZE_FLAGS, dealOptions, levelOption } from '../../commands/deal-options.js';
import { DAILY_LEVEL, type Deal, type Level } from '../../constants.js';
import { dailyLayout } from '../../dealing/daily.js';
import { maxMines } from '../../dealing/deal.js';
import { levelOf } from '../../engine/points.js';
import { minesText } from '../../messages/mines.js';
import { minesGame } from '../game.js';
import { type MinesState, type Puzzle, givenPuzzle, startMines } from '../reducer/state.js';
import { DEAL, LEVEL, TILES } from '../settings.js';
import { sizeName } from '../stored.js';
import { chooseBoard } from './setup.js';

function dealt(app: App, { shape, deal }: { shape: Shape; deal: Deal }): OpenMatch<MinesState> {
  return newMatch(app, startMines({ shape, deal, seed: app.nextSeed() }));
}

function daily(app: App, level: Level, day: Day = localDay(Date.now())): OpenMatch<MinesState> {
  return dailyMatch(app, minesGame, {
    day,
    kind: level,
    state: startMines(givenPuzzle(dailyLayout(day, level), 'no-guess')),
  });
}

/** After a board that was given, a new game is of its size, dealt as the player likes if that can be done. */
function another(app: App, puzzle: Puzzle): OpenMatch<MinesState> {
  const liked = app.settings.get(DEAL);
  const deal = puzzle.shape.mineCount <= maxMines(puzzle.shape, liked) ? liked : 'safe';
  return dealt(app, puzzle.seed === null ? { shape: puzzle.shape, deal } : puzzle);
}

async function rounds(app: App, first: OpenMatch<MinesState>): Promise<void> {
  for (let match = first; ;) {
    const { state, exit } = await playMatch(app, minesGame, match, {
      data: {
        tiles: () => app.settings.get(TILES),
        setTiles: (choice) => app.settings.set(TILES, choice),
        news: () => [],
        offersLesson: false,
      },
    });
    const { puzzle, field } = state;
    if (exit === 'done') return;
    if (exit === 'again' || !puzzle.layout) match = another(app, puzzle);
    else if (match.origin.daily && !match.origin.chosen && field.status === 'playing') {
      match = daily(app, levelOf(puzzle.shape) ?? DAILY_LEVEL, match.origin.daily);
      app.ui.tell(minesText[app.language()].dailyNoRetry, 'warn');
    } else match = newMatch(app, startMines(givenPuzzle(puzzle.layout, puzzle.deal)), true);
  }
}

export const flows: Flows = {
  fromCommand(call) {
    excludes(call, 'board', ['level', ...SIZE_FLAGS, 'deal', 'daily']);
    excludes(call, 'daily', [...SIZE_FLAGS, 'deal', 'seed']);
    const board = textOption(call, 'board');
    if (board !== undefined) {
      const state = startMines(givenPuzzle(readBoard(board, call.language)));
      return (app) => rounds(app, newMatch(app, state, true));
    }
    if (call.options.daily) {
      const level = levelOption(call) ?? DAILY_LEVEL;
      return (app) => rounds(app, daily(app, level));
    }
    const { settings } = call.context;
    const wanted = dealOptions(call, {
      level: settings.get(LEVEL),
      deal: settings.get(DEAL),
    });
    // Flags say which game is wanted: only a save of that size is offered in its place.
    const isAny = ['level', ...SIZE_FLAGS].every((name) => call.options[name] === undefined);
    const size = sizeName(wanted.shape);
    return async (app) =>
      rounds(
        app,
        (await offerOldest(app, minesGame, ({ variant }) => isAny || variant.startsWith(`${size}/`))) ??
          dealt(app, wanted),
      );
  },
  async fromMenu(app) {
    const saved = await offerOldest(app, minesGame);
    if (saved) return rounds(app, saved);
    const wanted = await chooseBoard(app);
    if (wanted) await rounds(app, wanted === 'daily' ? daily(app, DAILY_LEVEL) : dealt(app, wanted));
  },
  resume: (app, save) => rounds(app, resumedMatch(app, minesGame, save)),
  replay: minesGame.replay,
};
