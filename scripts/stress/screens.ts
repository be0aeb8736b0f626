/** One player's long run at the Ink front end, in this process, with React's development checks on. */
import { join } from 'node:path';
import { getHeapCodeStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createContext } from '../../source/arcade/context.js';
import type { App } from '../../source/arcade/contract.js';
import { Leave } from '../../source/arcade/leave.js';
import { mainMenu } from '../../source/arcade/menu/menu.js';
import { openFromMenu } from '../../source/arcade/room/host.js';
import { createApp, runActivities } from '../../source/arcade/run.js';
import { LANGUAGE } from '../../source/arcade/settings/general.js';
import { LANGUAGES } from '../../source/core/language.js';
import { createRandom, pick } from '../../source/core/random.js';
import { GAMES } from '../../source/games/list.js';
import { testHosting, testWorld } from '../../test/support/world.js';
import { detours } from './detours.js';
import type { Files } from './files.js';
import { hasControlCode } from './frames.js';
import { chance } from './noise.js';
import { PATIENCE, createPlayer } from './player.js';
import { type Keyboard, type Watched, crash, createInkUi, fault, pass, send, until, watch } from './watch.js';

const EVENTS_A_HEAP_SAMPLE = 5000;
/** In a hundred home pages, so many are left for a detour. */
const DETOURS = 40;
/** The input queue lets go after every 16 events. */
const TICKS_A_KEY = 1 / 16;

/** Without V8's compiled code, which grows for as long as more of the program gets hot. */
function heapInMegabytes(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { code_and_metadata_size: code, bytecode_and_metadata_size: bytecode } = getHeapCodeStatistics();
  return (process.memoryUsage().heapUsed - code - bytecode) / 2 ** 20;
}

/** A player at this machine, whose room has doors at which nothing listens. */
export function localPlayer(home: string, files: Files, onDoors: Parameters<typeof testHosting>[1]) {
  const { world, type, resize } = testWorld({
    home,
    clock: watch.clock,
    openHosting: testHosting(home, onDoors),
    onOutput(text) {
      player.watched = watch.writer ?? player.watched;
      if (!watch.writer && hasControlCode(text) && !text.includes(']52;'))
        fault('The farewell has a control code');
    },
  });
  const keyboard: Keyboard = { type, resize: ({ columns, rows }) => resize(columns, rows) };
  const player = {
    world: { ...world, files: files.access, fail: crash },
    keyboard,
    watched: undefined as Watched | undefined,
  };
  return player;
}

/** Gives the heap's size as it went. */
export async function stressScreens(
  wanted: number,
  seed: string,
  folder: string,
  files: Files,
): Promise<number[]> {
  const random = createRandom(seed);
  const heap: number[] = [];
  const local = localPlayer(join(folder, 'screens'), files, () => undefined);
  const context = createContext(local.world, { seed, color: true, sound: false }, GAMES, openFromMenu);
  const ui = createInkUi(context);
  const ways = detours(context, files);
  let taken = random.below(ways.length);
  const detour = (): Promise<never> => Promise.reject(new Leave(ways[taken++ % ways.length]));
  // The seed fixes the deals, but they count as a player's own would: they score, and saves are offered.
  const app: App = {
    ...createApp(context, ui),
    ui: {
      ...ui,
      choose: (menu) =>
        menu.picture && menu.back && menu.shortcuts && chance(random, DETOURS) ? detour() : ui.choose(menu),
    },
    isSeeded: false,
  };
  const own = local.watched!;
  void (async () => {
    for (;;) await runActivities(app, mainMenu);
  })().catch((error) => crash(error, own));

  const player = createPlayer(random, files);
  const start = watch.events;
  while (
    watch.events - start < wanted &&
    (await until(
      () => own.isDrawn,
      'No screen came',
      () => own,
    ))
  ) {
    if (own.turn > PATIENCE + 20) crash('A screen has no way out', own);
    if (own.turn === 0 && random.below(40) === 0) app.settings.override(LANGUAGE, pick(LANGUAGES, random));
    await send(player(own.shown!, own.turn++, own.space()), local.keyboard, own, TICKS_A_KEY);
    // A pause now and then is what brings a sprint to its end.
    await pass(chance(random, 2) ? 30_000 : random.below(200));
    if (watch.events - start < EVENTS_A_HEAP_SAMPLE * (heap.length + 1)) continue;
    heap.push(heapInMegabytes());
    const { screens, missed } = watch.coverage.report();
    console.log(
      `${watch.events - start} events: heap ${heap.at(-1)?.toFixed(1)} MB, ${screens - missed.length} screens`,
    );
  }
  local.world.exit();
  return heap;
}
