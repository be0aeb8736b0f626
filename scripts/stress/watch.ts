/** The Ink front end under watch: what each one shows, from which line of the product, and what went wrong. */
import { setImmediate as tick } from 'node:timers/promises';
import { format } from 'node:util';
import type { RoomPage } from '../../source/arcade/room/view.js';
import { createInkUi as createPlainUi } from '../../source/components/front-end/ink-ui.js';
import type { Exit, Session } from '../../source/ui/playable.js';
import { openFullScreen } from '../../source/ui/terminal/full-screen.js';
import type { Host, Ui } from '../../source/ui/ui.js';
import type { Space } from '../../source/world/terminal.js';
import { testClock } from '../../test/support/world.js';
import { type ScreenState, callers, createCoverage } from './coverage.js';
import { faultIn, plainText } from './frames.js';
import { type Input, SILENCE } from './noise.js';
import { type Match, type Shown, nameOf } from './player.js';

const HANG_MS = 60_000;
/** Long enough to end an escape sequence. */
const SILENCE_MS = 100;

/** One player's front end. */
export type Watched = {
  shown?: Shown;
  /** Counted from 0 on each screen. */
  turn: number;
  /** Whether what is `shown` has been drawn. */
  isDrawn: boolean;
  hasTicker: boolean;
  frame: readonly string[];
  readonly recent: Input[];
  readonly space: () => Space;
};

export type Keyboard = { type: (text: string) => void; resize: (size: Space) => void };

/** One for the process, since the program opens its front ends by itself. Time moves only when it is passed. */
export const watch = {
  clock: testClock(Date.now(), 0),
  coverage: createCoverage(),
  faults: new Set<string>(),
  events: 0,
  frames: 0,
  hasCrashed: false,
  /** Whose output is being written now. */
  writer: undefined as Watched | undefined,
};

/** Each kind of fault is printed once, as it is met. */
export function fault(text: string, at?: Watched): void {
  if (watch.faults.has(text)) return;
  watch.faults.add(text);
  const where =
    at && `${JSON.stringify(at.space())}, after ${JSON.stringify(at.recent)}\n${plainText(at.frame)}`;
  console.log(`${text}\nEvent ${watch.events} ${where ?? ''}`);
}

export function crash(error: unknown, at?: Watched): void {
  fault(format(error), at);
  watch.hasCrashed = true;
}

export async function pass(milliseconds: number): Promise<void> {
  watch.clock.pass(milliseconds);
  await tick();
  // React's development build leaves a measure for each render, and Node keeps them all.
  performance.clearMeasures();
}

/** False if the run is over. */
export async function until(holds: () => unknown, complaint: string, at?: () => Watched | undefined) {
  const limit = Date.now() + HANG_MS;
  while (!watch.hasCrashed && !holds()) {
    if (Date.now() > limit) crash(complaint, at?.());
    await pass(1);
  }
  return !watch.hasCrashed;
}

export async function send(inputs: readonly Input[], keyboard: Keyboard, to: Watched, ticksAKey: number) {
  for (const input of inputs) {
    if (to.recent.push(input) > 8) to.recent.shift();
    const before = watch.events;
    if (input === SILENCE) await pass(SILENCE_MS);
    else if (typeof input === 'string') keyboard.type(input);
    else keyboard.resize(input);
    for (let left = (watch.events - before) * ticksAKey; left >= 0; left--) await tick();
  }
}

function roomState({ view }: RoomPage): ScreenState | undefined {
  const { digit, podium, rows } = view();
  if (digit !== undefined) return 'room countdown';
  if (podium?.length) return 'room podium';
  return rows.some(({ place }) => place) ? 'room standings' : undefined;
}

export function createInkUi(host: Host): Ui {
  const visit = (screen: string): void => watch.coverage.visit(screen, host.look().language);
  const own: Watched = {
    turn: 0,
    isDrawn: false,
    hasTicker: false,
    frame: [],
    recent: [],
    space: () => host.terminal.size()!,
  };

  /** While a game's screen loads, a redraw of the last screen would pass for it. */
  const loading = new Set<Shown>();

  function write(content: string | Uint8Array): void {
    watch.writer = own;
    host.terminal.write(content);
    watch.writer = undefined;
  }

  const ui = createPlainUi(host, (_host, handlers) => {
    const fullScreen = openFullScreen(
      { ...host, terminal: { ...host.terminal, write } },
      {
        ...handlers,
        onInput(events) {
          watch.events += events.length;
          handlers.onInput(events);
        },
        onResize() {
          watch.events++;
          handlers.onResize();
        },
      },
    );
    return {
      ...fullScreen,
      draw(lines, charset) {
        watch.frames++;
        Object.assign(own, { frame: lines, isDrawn: own.shown !== undefined && !loading.has(own.shown) });
        const found = faultIn(lines, own.space());
        if (found) fault(found, own);
        fullScreen.draw(lines, charset);
      },
    };
  });

  function during<Value>(shown: Shown, answer: Promise<Value>, screens = callers()): Promise<Value> {
    screens.forEach(visit);
    Object.assign(own, { shown, turn: 0, isDrawn: false });
    return answer.finally(
      () => own.shown === shown && Object.assign(own, { shown: undefined, isDrawn: false }),
    );
  }

  function playing<State, Action, Data>(shown: Shown, session: Session<State, Action, Data>): Promise<Exit> {
    loading.add(shown);
    const screen = () => session.game.screen().finally(() => loading.delete(shown));
    return during(shown, ui.play({ ...session, game: { ...session.game, screen } }));
  }

  return {
    ...ui,
    choose(menu) {
      const choices = menu.choices.filter(({ isOnlyPrinted }) => !isOnlyPrinted);
      return during({ kind: 'choose', menu: { ...menu, choices } }, ui.choose(menu));
    },
    confirm(confirmation) {
      const choices = [true, false].map((value) => ({ label: `${value}`, value }));
      const menu = {
        title: confirmation.title,
        intro: confirmation.question,
        choices,
        initial: Number(confirmation.isRisky ?? false),
      };
      return during({ kind: 'choose', menu }, ui.confirm(confirmation));
    },
    ask: (question) => during({ kind: 'ask', question }, ui.ask(question)),
    show: (page) => during({ kind: 'show' }, ui.show(page)),
    browse: (replay) => during({ kind: 'browse' }, ui.browse(replay)),
    work: (title, task) => during({ kind: 'work' }, ui.work(title, task)),
    play(session) {
      const { game, initial } = session;
      if (nameOf(game) === 'room') {
        const page = session.data as RoomPage;
        const state = roomState(page);
        if (state) visit(state);
        return playing({ kind: 'room', page }, session);
      }
      const match = { kind: 'play', session, state: initial } as unknown as Match;
      function onChange(state: typeof initial): boolean {
        if (!game.outcome(match.state as typeof initial))
          visit(`${nameOf(game)} ${game.outcome(state) ?? 'playing'}`);
        // A review keeps its game aside while it shows the par line.
        if (nameOf(game) === 'review' && (state as { game?: object }).game) visit('par line');
        match.state = state;
        return session.onChange(state);
      }
      return playing(match, { ...session, onChange });
    },
    // This is also how the host is told of a visitor's error.
    warn: (text) => fault(text, own),
    setTicker(line) {
      own.hasTicker = line !== undefined;
      if (line) visit('round ticker');
      ui.setTicker(line);
    },
  };
}
