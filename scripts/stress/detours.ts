/** Ways into screens that lie too many right choices deep for chance to find them from the home page. */
import { pastedChallenge } from '../../source/arcade/challenges/menu.js';
import { askSignature } from '../../source/arcade/challenges/signature.js';
import type { Activity, Call, Context, Flows } from '../../source/arcade/contract.js';
import { progressPage } from '../../source/arcade/records/progress-page.js';
import { flows as hangman } from '../../source/games/hangman/flow/flow.js';
import { flows as mastermind } from '../../source/games/mastermind/flow/flow.js';
import { chooseBoard } from '../../source/games/minesweeper/play/mines.js';
import { chooseList } from '../../source/games/hangman/flow/list.js';
import { playWordleClass } from '../../source/games/wordle/flow/class.js';
import { PLAYER_FILES } from '../../source/platform/files.js';

/** A word that was set, and a race on a small board. */
const CHALLENGES = [
  'bc1-0X3oec3COp4icTF3VVPcABz0adCFC1kBrNv',
  'bc1-1E34riSgxaQku9ixjzuLytZ3BhMW9hU0ejXPs17Cptil3KA8Y4wBtnxHn5W0vhXdDFVDDceZyKTIvx',
];

export function detours(context: Context, list: string): Activity[] {
  const command =
    (flows: Flows, options: Call['options']): Activity =>
    async (app) =>
      (
        await flows.fromCommand({ context, files: PLAYER_FILES, language: app.language(), args: [], options })
      )(app);
  const settled = { rounds: '1', level: 'normal', music: '0' };
  return [
    command(hangman, { ...settled, words: list, class: true }),
    command(hangman, { ...settled, twoPlayers: true }),
    command(mastermind, { twoPlayers: true, pegs: '3', colors: '10' }),
    (app) =>
      playWordleClass(
        app,
        { path: list, words: [{ word: 'tigre', category: null, clue: 'Felino con rayas' }] },
        { rounds: 1, roster: { path: `${list}.class`, names: ['María del Carmen López', 'Muñoz, Pedro'] } },
      ),
    async (app) => void (await chooseList(app, PLAYER_FILES)),
    async (app) => void (await chooseBoard(app)),
    progressPage,
    askSignature,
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
