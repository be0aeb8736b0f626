/** Line mode: for pipes, scripts and screen readers. */
import { capital } from '../../core/text.js';
import { outputTaken } from '../../platform/output.js';
import { runWithProgress } from '../../platform/progress.js';
import { commonText, parseWord } from '../messages/common.js';
import type { Exit, Session } from '../playable.js';
import { Quit } from '../quit.js';
import { wrap } from '../text/layout.js';
import { tint } from '../text/look.js';
import type { Host, Menu, Page, Question, Replay, Ui } from '../ui.js';
import { openConsole } from './io.js';
import { keysOf, menuLines, pick } from './menu.js';

/** Ends a game's loop of prompts from inside a move, when another terminal has gone on with the match. */
class Overtaken extends Error {}

export function createLineUi(host: Host): Ui {
  const io = openConsole(host.look);
  const hasKeyboard = Boolean(process.stdin.isTTY);
  let hasShown = false;

  function heading(title: string, intro?: string): void {
    io.flush();
    io.print(
      ...(hasShown ? [''] : []),
      tint(io.look, 'title', title),
      ...(intro ? wrap(intro, io.columns) : []),
    );
    hasShown = true;
  }

  async function read(prompt: string): Promise<string> {
    const line = await io.ask(prompt);
    if (parseWord(line) === 'quit') throw new Quit();
    return line;
  }

  /** A listener cannot glance back, so `/estado` and `/ayuda` say it all again. */
  function asksAgain(line: string): boolean {
    return io.look.screenReader && ['state', 'help'].includes(parseWord(line) ?? '');
  }

  async function choose<Value>(menu: Menu<Value>): Promise<Value | undefined> {
    const text = commonText[io.look.language];
    const keys = keysOf(menu);
    const list = (): void => {
      heading(menu.aside ? `${menu.title} · ${menu.aside}` : menu.title, menu.intro);
      io.print(...menuLines(menu, io.look));
    };
    list();
    for (;;) {
      const line = await read(text.option);
      const picked = pick(menu, line);
      if (picked || line.trim() === '') return picked?.value;
      if (asksAgain(line)) list();
      else io.print(text.badOption(keys.length > 4 ? `${keys[0]}-${keys.at(-1)}` : keys.join(', ')));
    }
  }

  async function ask({ intro, label, masked, problem }: Question): Promise<string | undefined> {
    io.flush();
    if (problem) io.print(tint(io.look, 'bad', problem));
    else if (intro) io.print(...wrap(intro, io.columns));
    hasShown = true;
    return masked ? io.ask(label, { masked }) : read(label);
  }

  async function show({ title, aside, lines, next }: Page): Promise<boolean> {
    do {
      heading(aside && io.look.screenReader ? `${title} · ${aside}` : title);
      io.print(...lines(io.columns));
    } while (next && asksAgain(await read(commonText[io.look.language].pressEnter(next))));
    return true;
  }

  async function browse<Verdict>({ title, steps, draw, consultation }: Replay<Verdict>): Promise<void> {
    const text = commonText[io.look.language];
    heading(title);
    for (let step = 0; step <= steps; step++) {
      const verdict = await consultation?.(step)?.answerHere();
      let line = '';
      do {
        io.print('', tint(io.look, 'strong', text.stepOf(step, steps)), ...draw(step, undefined, verdict));
        await outputTaken();
        if (hasKeyboard && step < steps) line = await io.ask(text.nextStep);
      } while (asksAgain(line));
      if (parseWord(line) === 'quit') return;
    }
  }

  async function play<State, Action, Data>({
    game,
    initial,
    data,
    nick,
    daily,
    onChange,
  }: Session<State, Action, Data>): Promise<Exit> {
    const session = { state: initial, data, nick, dispatch };
    // The screen has this in its heading.
    if (io.look.screenReader && daily) io.print(`${capital(commonText[io.look.language].dailyOf(daily))}.`);

    async function settle(): Promise<State> {
      const consultation = game.consultation?.(session.state);
      return consultation ? dispatch(await consultation.answerHere()) : session.state;
    }

    function dispatch(action: Action): Promise<State> {
      session.state = game.reduce(session.state, action);
      if (!onChange(session.state)) throw new Overtaken();
      return settle();
    }

    io.flush();
    hasShown = true;
    await settle();
    return game.playLines(session, io).catch((error) => {
      if (error instanceof Overtaken) return 'overtaken';
      throw error;
    });
  }

  return {
    kind: 'line',
    hasKeyboard,
    choose,
    ask,
    show,
    browse,
    play,
    work: (_title, task) => runWithProgress(task),
    tell: (text, tone = 'plain') => io.later(tint(io.look, tone, text)),
    warn: host.printWarning,
    leaveBehind: () => undefined,
    close() {
      io.flush();
      io.close();
    },
  };
}
