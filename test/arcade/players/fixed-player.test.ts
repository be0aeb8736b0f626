import { expect, it } from 'vitest';
import { createContext } from '../../../source/arcade/context.js';
import type { Activity, App } from '../../../source/arcade/contract.js';
import { dailyId } from '../../../source/arcade/dailies/status.js';
import { holdersOf, offerSignIn, pickPlayer } from '../../../source/arcade/players/pick-player.js';
import { playersPage } from '../../../source/arcade/players/players-page.js';
import { createApp, runActivities } from '../../../source/arcade/run.js';
import { localDay } from '../../../source/core/calendar.js';
import { flows as hangman } from '../../../source/games/hangman/flow/flow.js';
import { GAMES } from '../../../source/games/list.js';
import { flows as mastermind } from '../../../source/games/mastermind/flow/flow.js';
import { identify } from '../../../source/games/mastermind/flow/identify.js';
import { flows as wordle } from '../../../source/games/wordle/flow/flow.js';
import { recordResult } from '../../../source/store/matches.js';
import { createLineUi } from '../../../source/ui/line/line-ui.js';
import { newFolder } from '../../support/program.js';
import { addPlayer, makeResult } from '../../support/records.js';
import { testClock, testWorld } from '../../support/world.js';

const TODAY = localDay(Date.now());
const SIGNING_IN =
  /quién juega|te llamas|nombre|nick|otro jugador|dos jugadores|invitado|registrar|contraseña|borrar|recordarme/i;

/** What Ana, a visitor, is shown as she types some lines, where Luis is a player too. */
async function visit(activity: Activity, lines: string[]) {
  const home = newFolder();
  const [player] = [addPlayer(home, 'Ana'), addPlayer(home, 'Luis')];
  let output = '';
  const { world, type } = testWorld({
    home,
    clock: testClock(),
    hasFiles: false,
    onOutput: (text) => (output += text),
  });
  const context = createContext(world, { color: false }, GAMES);
  const app: App = { ...createApp(context, createLineUi(context)), player, isPlayerFixed: true };
  type([...lines, '/salir', '/salir', ''].join('\n'));
  await runActivities(app, activity);
  app.ui.close();
  expect(app.player).toBe(player);
  return output;
}

async function finishedDaily(app: App) {
  const id = dailyId(app, 'wordle', 'es', TODAY);
  recordResult(app.folder, makeResult({ id, game: 'wordle', daily: TODAY }));
  await wordle.daily!(app, TODAY);
}

it.each<[string, Activity, string[], string]>([
  ['a daily', (app) => wordle.daily!(app, TODAY), [], 'Intento 1'],
  ['a finished daily', finishedDaily, [], 'Jugarlo otra vez'],
  ['Ahorcado', hangman.fromMenu, ['', '', '2', '1', '0'], 'Letra o palabra'],
  ['Mastermind', mastermind.fromMenu, ['1'], 'Intento 1'],
  ['their own page', playersPage, ['1'], 'Historial'],
  ['another player’s page', playersPage, ['2'], 'Historial'],
])(
  'neither asks a visitor who they are nor offers another player, in %s',
  async (_name, open, lines, end) => {
    const output = await visit(open, lines);
    expect(output).toContain(end);
    expect(output).not.toMatch(SIGNING_IN);
  },
);

it('has no way for a visitor to sign in', async () => {
  const output = await visit(async (app) => {
    const holders = [{ player: { ...app.player!, id: 'other' }, matches: 1 }];
    expect(await pickPlayer(app, { title: '' })).toBe(true);
    expect(await offerSignIn(app, holders, { title: '' })).toBe(false);
    expect(holdersOf({ ...app, player: undefined }, [{ player: app.player!.id }])).toEqual([]);
    await identify({ ...app, player: undefined });
  }, []);
  expect(output).toBe('');
});
