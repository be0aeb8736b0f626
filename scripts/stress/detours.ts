/** Ways into screens that lie too many right choices deep for chance to find them from the home page. */
import { askSignature } from '../../source/arcade/challenges/signature.js';
import { challengeItems, pastedChallenge } from '../../source/arcade/challenges/menu.js';
import { chooseAndSet } from '../../source/arcade/challenges/set.js';
import type { Activity, Call, Context, Flows } from '../../source/arcade/contract.js';
import { calendarPage } from '../../source/arcade/dailies/calendar-page.js';
import { chooseSave } from '../../source/arcade/matches/saves-page.js';
import { runMenu } from '../../source/arcade/menu/action-menu.js';
import { playersPage } from '../../source/arcade/players/players-page.js';
import { progressPage } from '../../source/arcade/records/progress-page.js';
import { rankingsPage } from '../../source/arcade/records/records-pages.js';
import { openFromMenu } from '../../source/arcade/room/host.js';
import { keysPage } from '../../source/arcade/settings/keys-page.js';
import { settingsPage } from '../../source/arcade/settings/settings-page.js';
import { flows as hangman } from '../../source/games/hangman/flow/flow.js';
import { chooseList } from '../../source/games/hangman/flow/list.js';
import { flows as mastermind } from '../../source/games/mastermind/flow/flow.js';
import { chooseBoard } from '../../source/games/minesweeper/play/mines.js';
import { showRecords } from '../../source/games/minesweeper/records/pages.js';
import { learn } from '../../source/games/minesweeper/school/flow/lessons.js';
import { sprint } from '../../source/games/minesweeper/school/flow/sprint.js';
import { playWordleClass } from '../../source/games/wordle/flow/class.js';
import { flows as wordle } from '../../source/games/wordle/flow/flow.js';
import { chooseRoster } from '../../source/games/words/class/roster.js';
import { CHALLENGES, type Files } from './files.js';

export function detours(context: Context, files: Files): Activity[] {
  const [list] = files.lists;
  const command =
    (flows: Flows, options: Call['options']): Activity =>
    async (app) =>
      (
        await flows.fromCommand({ context, files: files.access, language: app.language(), args: [], options })
      )(app);
  const settled = { rounds: '1', level: 'normal', music: '0' };
  return [
    command(hangman, { ...settled, words: list, class: true }),
    command(hangman, { ...settled, words: list, class: true, pupils: files.pupils }),
    ...files.lists.slice(1, -1).map((words) => command(hangman, { ...settled, words })),
    command(hangman, { ...settled, twoPlayers: true }),
    command(hangman, { ...settled, rules: 'dictionary', class: true }),
    hangman.fromMenu,
    wordle.fromMenu,
    command(mastermind, { twoPlayers: true, pegs: '3', colors: '10' }),
    (app) =>
      playWordleClass(
        app,
        { path: list, words: [{ word: 'tigre', category: null, clue: 'Felino con rayas' }] },
        { rounds: 1, roster: { path: `${list}.class`, names: ['María del Carmen López', 'Muñoz, Pedro'] } },
      ),
    async (app) => void (await chooseList(app, files.access)),
    async (app) => void (await chooseBoard(app)),
    async (app) => void (await chooseRoster(app, 'Wordle')),
    async (app) => void (await chooseSave(app)),
    (app) => runMenu(app, () => ({ title: 'Challenges', choices: challengeItems(app) })),
    (app) => showRecords(app, app.player),
    rankingsPage,
    calendarPage,
    keysPage,
    mastermind.fromMenu,
    (app) => learn(app, async () => undefined),
    progressPage,
    askSignature,
    playersPage,
    settingsPage,
    sprint,
    chooseAndSet,
    openFromMenu,
    ...CHALLENGES.map(
      (code): Activity =>
        async (app) =>
          void (await pastedChallenge(app, code)?.()),
    ),
    (app) => {
      app.player = undefined;
      return mastermind.fromMenu(app);
    },
  ];
}
