/** Line mode: for pipes, scripts and screen readers. */
import { capital } from '../../core/text.js';
import { answerHere } from '../../world/coach.js';
import { commonText, parseWord, parseYesOrNo } from '../messages/common.js';
import type { Exit, Session } from '../playable.js';
import { Quit } from '../quit.js';
import { wrap } from '../text/layout.js';
import { tint } from '../text/look.js';
import type { Confirmation, Host, Menu, Page, Question, Replay, Ui } from '../ui.js';
import { openConsole } from './io.js';
import { keysOf, menuLines, pick, printedMenu } from './menu.js';
import { runWithProgress } from './progress.js';

/** Ends a game's loop of prompts from inside a move, when another terminal has gone on with the match. */
class Overtaken extends Error {}

export function createLineUi(host: Host): Ui {
  const io = openConsole(host);
  const { hasKeyboard } = host.terminal;
  const consult: Ui['consult'] = (consultation) => answerHere(consultation, host);
  const tell: Ui['tell'] = (text, tone = 'plain') => io.later(tint(io.look, tone, text));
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

  async function choose<Value>(described: Menu<Value>): Promise<Value | undefined> {
    const menu = printedMenu(described);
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

  async function ask(question: Question): Promise<string> {
    const { intro, label, masked, problem } = { ...question, ...question.printed };
    io.flush();
    if (problem) io.print(tint(io.look, 'bad', problem));
    else if (intro) io.print(...wrap(intro, io.columns));
    hasShown = true;
    return masked ? io.ask(label, { masked }) : read(label);
  }

  async function confirm({ title, intro, question, isUnprinted }: Confirmation): Promise<boolean> {
    const text = commonText[io.look.language];
    if (isUnprinted) return false;
    for (let problem: string | undefined; ; problem = text.answerYesOrNo) {
      const answer = parseYesOrNo(
        await ask({ title, intro, label: `${question} ${text.yesOrNo}: `, problem }),
      );
      if (answer !== undefined) return answer;
    }
  }

  async function show(page: Page): Promise<boolean> {
    const { title, aside, lines, next } = { ...page, ...page.printed };
    do {
      heading(aside && io.look.screenReader ? `${title} · ${aside}` : title);
      io.print(...lines(io.columns));
    } while (next && asksAgain(await read(commonText[io.look.language].pressEnter(next))));
    return next !== undefined;
  }

  async function browse<Verdict>({ title, steps, draw, consultation }: Replay<Verdict>): Promise<void> {
    const text = commonText[io.look.language];
    heading(title);
    for (let step = 0; step <= steps; step++) {
      const question = consultation?.(step);
      const verdict = question && (await consult(question));
      let line = '';
      do {
        io.print('', tint(io.look, 'strong', text.stepOf(step, steps)), ...draw(step, undefined, verdict));
        await host.terminal.taken();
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
    const { playLines } = game;
    if (!playLines) return 'done';
    const session = { state: initial, data, nick, dispatch };
    // The screen has this in its heading.
    if (io.look.screenReader && daily) io.print(`${capital(commonText[io.look.language].dailyOf(daily))}.`);

    async function settle(): Promise<State> {
      const consultation = game.consultation?.(session.state);
      return consultation ? dispatch(await consult(consultation)) : session.state;
    }

    function dispatch(action: Action): Promise<State> {
      session.state = game.reduce(session.state, action);
      if (!onChange(session.state)) throw new Overtaken();
      return settle();
    }

    io.flush();
    hasShown = true;
    await settle();
    return playLines(session, io).catch((error) => {
      if (error instanceof Overtaken) return 'overtaken';
      throw error;
    });
  }

  return {
    look: host.look,
    columns: () => host.terminal.size()?.columns ?? 80,
    pageSize: 15,
    hasKeyboard,
    confirm,
    converse: ({ byPrompts }) => byPrompts(),
    consult,
    meanwhile: () => undefined,
    choose,
    ask,
    show,
    browse,
    play,
    work: (_title, task) => runWithProgress(host, task),
    tell,
    announce: (news) => news.forEach(({ text, tone, isUnprinted }) => isUnprinted || tell(text, tone)),
    warn: host.printWarning,
    leaveBehind: () => undefined,
    close() {
      io.flush();
      io.close();
    },
  };
}
