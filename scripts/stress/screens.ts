/** One long run at the Ink front end, in this process, with React's development checks on. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import { format } from 'node:util';
import { getHeapCodeStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createContext } from '../../source/arcade/context.js';
import type { App } from '../../source/arcade/contract.js';
import { Leave } from '../../source/arcade/leave.js';
import { mainMenu } from '../../source/arcade/menu/menu.js';
import { createApp, runActivities } from '../../source/arcade/run.js';
import { LANGUAGE } from '../../source/arcade/settings/general.js';
import { createInkUi } from '../../source/components/front-end/ink-ui.js';
import { LANGUAGES } from '../../source/core/language.js';
import { createRandom, pick } from '../../source/core/random.js';
import { finish } from '../../source/core/task.js';
import { GAMES } from '../../source/games/list.js';
import { SYSTEM_CLOCK } from '../../source/platform/clock.js';
import { makeBackup } from '../../source/store/backup.js';
import { makeStored } from '../../source/store/schemas.js';
import type { Ui } from '../../source/ui/ui.js';
import { testWorld } from '../../test/support/world.js';
import { caller, createCoverage } from './coverage.js';
import { detours } from './detours.js';
import { createFakeTerminal, hasControlCode } from './fake-terminal.js';
import type { Input } from './noise.js';
import { type Match, PATIENCE, type Shown, createPlayer, nameOf } from './player.js';

const HANG_MS = 60_000;
const HEAP_SAMPLES = 10;
/** One in so many menus with a logo is left for a detour. */
const DETOUR_ODDS = 12;
const LISTS = {
  'clues.csv': 'Palabra;Pista\nMarte;El planeta rojo\nOso polar;Vive en el Ártico\n',
  'columns.csv': 'frutas,colores\npera,rojo\nuva,verde\n',
};
const nothing = (): void => undefined;

/** Without V8's compiled code, which grows for as long as more of the program gets hot. */
function heapInMegabytes(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { code_and_metadata_size: code, bytecode_and_metadata_size: bytecode } = getHeapCodeStatistics();
  return (process.memoryUsage().heapUsed - code - bytecode) / 2 ** 20;
}

/** The same front end, telling what it shows and from which line of the product. */
function watched(ui: Ui, onShow: (shown: Shown | undefined) => void, visit: (screen: string) => void): Ui {
  function during<Value>(shown: Shown, answer: Promise<Value>): Promise<Value> {
    if (shown.kind !== 'play') visit(`${caller()} ${shown.kind}`);
    onShow(shown);
    return answer.finally(() => onShow(undefined));
  }
  return {
    ...ui,
    choose: (menu) => during({ kind: 'choose', menu }, ui.choose(menu)),
    confirm(confirmation) {
      const choices = [true, false].map((value) => ({ label: `${value}`, value }));
      return during(
        { kind: 'choose', menu: { title: confirmation.title, choices } },
        ui.confirm(confirmation),
      );
    },
    ask: (question) => during({ kind: 'ask', question }, ui.ask(question)),
    show: (page) => during({ kind: 'show' }, ui.show(page)),
    browse: (replay) => during({ kind: 'browse' }, ui.browse(replay)),
    async play(session) {
      const { game, initial } = session;
      // While it loads, a redraw of the last screen would pass for this one.
      await game.screen();
      const match = { kind: 'play', session, state: initial } as unknown as Match;
      function onChange(state: typeof initial): boolean {
        if (!game.outcome(match.state as typeof initial))
          visit(`${nameOf(game)} ${game.outcome(state) ?? 'playing'}`);
        match.state = state;
        return session.onChange(state);
      }
      return during(match, ui.play({ ...session, onChange }));
    },
  };
}

export async function stressScreens(wanted: number, seed: string, folder: string) {
  const random = createRandom(seed);
  const coverage = createCoverage();
  const recent: Input[] = [];
  /** Each kind of fault is printed once, as it is met. */
  const faults = new Set<string>();
  const heap: number[] = [];
  let shown: Shown | undefined;
  let [events, turn, framesBefore] = [0, 0, 0];

  function fault(text: string): void {
    const where = `event ${events}, ${JSON.stringify(terminal.space())}, after ${JSON.stringify(recent)}`;
    if (faults.has(text)) return;
    faults.add(text);
    console.log(`${text}\n${where}\n${terminal.screen()}`);
  }
  let hasCrashed = false;
  function crash(error: unknown): void {
    fault(format(error));
    hasCrashed = true;
  }

  const { world } = testWorld({
    home: join(folder, 'screens'),
    clock: SYSTEM_CLOCK,
    onOutput: (text) =>
      void (hasControlCode(text) && !text.includes(']52;') && fault('The farewell has a control code')),
  });
  const context = createContext(world, { seed, color: true, sound: false }, GAMES);
  const backup = join(folder, 'backup.json');
  writeFileSync(backup, makeStored(finish(makeBackup(context.folder))));
  const lists = Object.entries(LISTS).map(([name, text]) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  });
  const terminal = createFakeTerminal(fault);
  const ui = watched(
    createInkUi(context, terminal.open),
    (next) => ([shown, turn, framesBefore] = [next, 0, terminal.frames()]),
    (screen) => coverage.visit(screen, context.language()),
  );
  const detour = (): Promise<never> => Promise.reject(new Leave(pick(detours(context, lists[0]), random)));
  // The seed fixes the deals, but they count as a player's own would: they score, and saves are offered.
  const app: App = {
    ...createApp(context, { ...ui, warn: fault }),
    ui: {
      ...ui,
      choose: (menu) => (menu.picture && random.below(DETOUR_ODDS) === 0 ? detour() : ui.choose(menu)),
    },
    isSeeded: false,
    sound: { effect: nothing, music: nothing, setMuted: nothing, close: nothing },
  };
  const { error: consoleError, warn: consoleWarn } = console;
  console.error = console.warn = (...parts) => fault(format(...parts));
  process.on('uncaughtException', crash);
  void (async () => {
    for (;;) await runActivities(app, mainMenu);
  })().catch(crash);

  async function nextScreen(): Promise<Shown | undefined> {
    const limit = Date.now() + HANG_MS;
    while (!hasCrashed && !(shown && terminal.frames() > framesBefore)) {
      if (Date.now() > limit) crash('No screen came');
      await tick();
    }
    return hasCrashed ? undefined : shown;
  }

  const player = createPlayer(random, [backup, ...lists]);
  for (let screen; events < wanted && (screen = await nextScreen());) {
    if (turn > PATIENCE + 20) crash('A screen has no way out');
    if (turn === 0 && random.below(40) === 0) app.settings.override(LANGUAGE, pick(LANGUAGES, random));
    for (const input of player(screen, turn++, terminal.space())) {
      if (recent.push(input) > 8) recent.shift();
      const count = terminal.send(input);
      events += count;
      // The queue lets go after every 16 events.
      for (let left = count; left >= 0; left -= 16) await tick();
    }
    // React's development build leaves a measure for each render, and Node keeps them all.
    performance.clearMeasures();
    if (events < (wanted * (heap.length + 1)) / HEAP_SAMPLES) continue;
    heap.push(heapInMegabytes());
    const { screens, missed } = coverage.report();
    console.log(`${events} events: heap ${heap.at(-1)?.toFixed(1)} MB, ${screens - missed.length} screens`);
  }
  ui.close();
  process.off('uncaughtException', crash);
  Object.assign(console, { error: consoleError, warn: consoleWarn });
  return { events, frames: terminal.frames(), heap, faults: [...faults], ...coverage.report() };
}
