/** Line mode: for pipes, scripts and screen readers. */
import { catalogue } from '../../core/catalogue.js';
import { capital, fold } from '../../core/text.js';
import { answerHere } from '../../world/coach.js';
import { commonText, parseWord, parseYesOrNo } from '../messages/common.js';
import type { Exit, Session } from '../playable.js';
import { columns, wrap } from '../text/layout.js';
import { type Look, tint } from '../text/look.js';
import {
  type Choice,
  type Confirmation,
  type Host,
  type Menu,
  type Page,
  type Question,
  Quit,
  type Replay,
  type Ui,
} from '../ui.js';
import { joinParts, partsOf, rowAloud } from './aloud.js';
import { openConsole } from './console.js';
import { runWithProgress } from './progress.js';

// A menu in line mode: its list, and what a typed line picks from it.

const menuText = catalogue(
  {
    withOption: (keys: string, example: string): string =>
      `Con el número de una opción, como «${example}»: ${keys}`,
  },
  { withOption: (keys, example) => `With an option's number, such as "${example}": ${keys}` },
);

/** The menu with line mode's own words and order. Groups do not hold together once their choices are reordered, unless `printed` heads them anew. */
function printedMenu<Value>(menu: Menu<Value>): Menu<Value> {
  const isReordered = menu.choices.some(({ printed }) => printed?.order !== undefined);
  const choices = menu.choices
    .map((choice, index) => ({
      order: 0,
      ...choice,
      ...(isReordered && { heading: undefined }),
      ...choice.printed,
      index,
    }))
    .filter(({ isLeftOut }) => !isLeftOut)
    .sort((one, other) => one.order - other.order);
  return {
    ...menu,
    ...menu.printed,
    choices,
    initial: Math.max(
      0,
      choices.findIndex(({ index }) => index === menu.initial),
    ),
  };
}

function keysOf<Value>({ choices }: Menu<Value>): string[] {
  return choices.map(({ key }, index) => key ?? String(index + 1));
}

function choiceAloud<Value>({ label, detail, about }: Choice<Value>, key: string, header = ''): string {
  const [headings, cells] = [header, label].map(partsOf);
  const name = headings.length === cells.length ? rowAloud(headings, cells) : joinParts(cells);
  return [`${key}: ${name}`, detail && capital(detail), about]
    .flatMap((part) => (part ? part.replace(/(?<![.!?…])$/, '.') : []))
    .join(' ');
}

function choiceLines<Value>(menu: Menu<Value>, look: Look): string[] {
  const { choices, header } = menu;
  const keys = keysOf(menu);
  if (look.screenReader) {
    return choices.flatMap((choice, index) => [
      ...(choice.heading ? [`${choice.heading}:`] : []),
      choiceAloud(choice, keys[index], header),
    ]);
  }
  const rows = choices.map(({ label, detail, about }, index) => [
    ` ${keys[index]}`,
    label,
    tint(look, 'dim', detail ?? about ?? ''),
  ]);
  return columns(header ? [['', tint(look, 'dim', header)], ...rows] : rows, 'rll');
}

function shortcutLines<Value>(menu: Menu<Value>, { language, screenReader }: Look): string[] {
  const shortcuts = (menu.shortcuts ?? []).filter(({ answer }) =>
    menu.choices.some(({ value }) => answer(value) !== undefined),
  );
  if (shortcuts.length === 0) return [];
  const spoken = shortcuts.flatMap((shortcut) => shortcut.spoken ?? []);
  if (screenReader && spoken.length === shortcuts.length) return spoken;
  const keys = shortcuts.map(({ key, label }) => `${key} ${label}`).join(' · ');
  const takesOption = shortcuts.some(
    ({ answer }) => new Set(menu.choices.map(({ value }) => answer(value))).size > 1,
  );
  if (!takesOption) return shortcuts.map(({ key, label }) => `${key}: ${label}`);
  return [menuText[language].withOption(keys, `${shortcuts[0].key} ${keysOf(menu)[0]}`)];
}

function menuLines<Value>(menu: Menu<Value>, look: Look): string[] {
  const text = commonText[look.language];
  const notes = [...shortcutLines(menu, look), text.optionBack(menu.back ?? text.back)];
  return [...choiceLines(menu, look), ...notes.map((note) => tint(look, 'dim', note))];
}

/** A choice by its key or its label, or a shortcut on one, as `r 3`. A shortcut alone is on the first choice. */
export function pick<Value>(menu: Menu<Value>, line: string): { value: Value } | undefined {
  const keys = keysOf(menu);
  const choiceFor = (typed: string): Choice<Value> | undefined =>
    menu.choices.find(({ label }, index) => keys[index] === typed || fold(label) === typed);
  const typed = fold(line.trim());
  const choice = choiceFor(typed);
  if (choice) return choice;
  const shortcut = menu.shortcuts?.find(({ key }) => typed.startsWith(fold(key)));
  const rest = typed.slice(shortcut?.key.length).trim();
  const subject = rest === '' ? menu.choices[menu.initial ?? 0] : choiceFor(rest);
  const value = subject && shortcut?.answer(subject.value);
  return value === undefined ? undefined : { value };
}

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
      const pasted = menu.pasted?.(line);
      if (pasted !== undefined) return pasted;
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
    setTicker: () => undefined,
    interrupt: () => undefined,
    close() {
      io.flush();
      io.close();
    },
  };
}
