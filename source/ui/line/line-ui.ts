/** Line mode: for pipes, scripts and screen readers. */
import { fold } from '../../core/text.js';
import { Leave } from '../../arcade/leave.js';
import type { Context } from '../../arcade/context.js';
import type { Menu, Page, Question, Replay, Ui } from '../ui.js';
import { commonText, parseWord } from '../messages/common.js';
import { askCoach } from '../../games/list.js';
import type { Exit, Logged, Session } from '../../arcade/contract.js';
import { columns, wrap } from '../text/layout.js';
import { tint } from '../text/look.js';
import { openConsole } from './io.js';
import { outputTaken } from '../../platform/output.js';

/** Ends a game's loop of prompts from inside a move, when another terminal has gone on with the match. */
class Overtaken extends Error {}

export function createLineUi(context: Context): Ui {
  const io = openConsole(context);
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
    if (parseWord(line) === 'quit') throw new Leave('quit');
    return line;
  }

  async function choose<Value>({
    title,
    aside,
    intro,
    choices,
    back,
  }: Menu<Value>): Promise<Value | undefined> {
    const text = commonText[context.language()];
    const keys = choices.map(({ key }, index) => key ?? String(index + 1));
    heading(aside ? `${title} · ${aside}` : title, intro);
    const rows = choices.map(({ label, detail }, index) => [
      ` ${keys[index]}`,
      label,
      tint(io.look, 'dim', detail ?? ''),
    ]);
    io.print(...columns(rows, 'rll'), tint(io.look, 'dim', text.optionBack(back ?? text.back)));
    for (;;) {
      const typed = fold((await read(text.option)).trim());
      const choice = choices.find(({ label }, index) => keys[index] === typed || fold(label) === typed);
      if (choice || typed === '') return choice?.value;
      io.print(text.badOption(keys.length > 4 ? `${keys[0]}-${keys.at(-1)}` : keys.join(', ')));
    }
  }

  async function ask({ intro, label, masked, problem }: Question): Promise<string | undefined> {
    io.flush();
    if (problem) io.print(tint(io.look, 'bad', problem));
    else if (intro) io.print(...wrap(intro, io.columns));
    hasShown = true;
    return masked ? io.ask(label, { masked }) : read(label);
  }

  async function show({ title, lines, next }: Page): Promise<boolean> {
    heading(title);
    io.print(...lines(io.columns));
    if (next) await read(commonText[context.language()].pressEnter(next));
    return true;
  }

  async function browse({ title, steps, draw, request, game }: Replay): Promise<void> {
    const text = commonText[context.language()];
    heading(title);
    for (let step = 0; step <= steps; step++) {
      const question = request?.(step);
      const verdict = question === undefined ? undefined : await askCoach(game, question);
      io.print('', tint(io.look, 'strong', text.stepOf(step, steps)), ...draw(step, undefined, verdict));
      await outputTaken();
      if (hasKeyboard && step < steps && parseWord(await io.ask(text.nextStep)) === 'quit') return;
    }
  }

  async function play<State extends Logged, Action>({
    game,
    initial,
    onChange,
  }: Session<State, Action>): Promise<Exit> {
    const table = { state: initial, dispatch };
    const settle = async (): Promise<State> =>
      table.state.request === undefined
        ? table.state
        : dispatch((await askCoach(game.name, table.state.request)) as Action);
    function dispatch(action: Action): Promise<State> {
      table.state = game.reduce(table.state, action);
      if (!onChange(table.state)) throw new Overtaken();
      return settle();
    }
    io.flush();
    hasShown = true;
    await settle();
    return game.playLines(table, io).catch((error) => {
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
    tell: (text, tone = 'plain') => io.later(tint(io.look, tone, text)),
    warn: context.warn,
    leaveBehind: () => undefined,
    close() {
      io.flush();
      io.close();
    },
  };
}
