/** The Ink front end, as the flows see it. It takes the terminal at once, and loads React and Ink behind it. */
import type { ReactElement } from 'react';
import { asciiFor } from '../../core/charset.js';
import { commonText } from '../../ui/messages/common.js';
import type { InputEvent } from '../../ui/terminal/decoder.js';
import { openFullScreen } from '../../ui/terminal/full-screen.js';
import { createInputQueue } from '../../ui/terminal/input-queue.js';
import { clip } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import type { Confirmation, Host, Notice, Ui } from '../../ui/ui.js';
import type { Space } from '../../world/terminal.js';
import type { Scene, InkRoot } from './scene.js';
import type * as stageModule from './stage.js';

type Ink = typeof stageModule;

async function loadInk(): Promise<Ink> {
  await (await import('./yoga.js')).loadLayoutEngine();
  return import('./stage.js');
}

/** Only its first line goes over the game. All of it is left on the terminal. */
function warningNotice(text: string): Notice {
  return { text: text.split('\n')[0], tone: 'warn' };
}

/** The stress run gives its own `open`, to check every frame. */
export function createInkUi(host: Host, open = openFullScreen): Ui {
  const currentLook = (): Look => ({ ...host.look(), emphasis: true });
  const warnings: string[] = [];
  let notices: readonly Notice[] = host.printedWarnings.map(warningNotice);
  /** The notices that were up at the last input. A key clears them; a click, only if it leaves the screen. */
  let seen: readonly Notice[] = [];
  let news: readonly Notice[] = [];
  let farewell: (space: Space) => string[] = () => [];
  let loading: Promise<Ink> | undefined;
  let root: InkRoot | undefined;
  let scene: Scene | undefined;
  let isClosed = false;
  let frame: string | undefined;
  let ticker: Parameters<Ui['setTicker']>[0];
  let interrupt: Ui['interrupt'] | undefined;

  const queue = createInputQueue(host, deliver, drawFrame);
  const fullScreen = open(host, {
    onInput,
    onResize: refresh,
    onClose,
    onSuspend: (isStopped) => host.onSuspend(isStopped),
  });

  /** Ink renders inside its commit. Drawing waits for the effects, which store a result before it is seen. */
  function onFrame(next: string): void {
    frame = next;
    queueMicrotask(() => queue.isBusy() || drawFrame());
  }

  function drawFrame(): void {
    if (frame === undefined || !scene) return;
    const lines = frame.split('\n');
    // The ticker is drawn outside React, so that its news costs no render.
    if (ticker) lines[scene.space.rows] = clip(ticker(scene.space.columns), scene.space.columns);
    fullScreen.draw(lines, scene.look.charset);
  }

  function sceneSpace(): Space {
    const { columns, rows } = fullScreen.space();
    return { columns, rows: ticker ? rows - 1 : rows };
  }

  function refresh(): void {
    if (scene)
      root?.show((scene = { ...scene, space: sceneSpace(), notices, news, isSaving: host.isSaving() }));
  }

  function setNotices(next: readonly Notice[]): void {
    notices = next;
    queueMicrotask(refresh);
  }

  function onInput(events: InputEvent[]): void {
    if (events.some((event) => event.type === 'key' && event.name === 'ctrl+c')) host.exit();
    else queue.push(events);
  }

  async function deliver(event: InputEvent): Promise<void> {
    seen = notices;
    if (notices.length > 0 && (event.type === 'key' || event.type === 'paste')) setNotices([]);
    const key = event.type === 'key' ? event.name : undefined;
    if (key === 'ctrl+l') return fullScreen.redraw();
    const isKept = await root?.deliver(event);
    if (event.type === 'paste' && !isKept)
      setNotices([{ text: commonText[host.look().language].noPaste, tone: 'warn' }]);
    if (scene?.isSaving !== host.isSaving()) refresh();
    if (key === 'ctrl+z') host.terminal.suspend();
  }

  function onClose(): void {
    const printed = [...warnings, ...host.printedWarnings].map((warning) => warningNotice(warning).text);
    const unread = notices.filter(({ text }) => !printed.includes(text));
    const lines = [
      ...farewell(fullScreen.space()),
      ...[...news, ...unread].map(({ text, tone }) => tint(host.look(), tone, text)),
    ];
    const isUnicode = ['unicode', 'console'].includes(host.look().charset);
    const shown = isUnicode ? lines : lines.map((line) => line.replace(/[\u2500-\u25ff]/g, asciiFor));
    if (shown.length > 0) host.terminal.write(`${shown.join('\n')}\n`);
    for (const warning of warnings) host.printWarning(warning);
    isClosed = true;
    root?.close();
  }

  /** What is typed ahead carries on into the first screen, and with `takesTyping` into the next of the same kind. */
  function present<Value>(
    make: (
      screens: Ink['SCREENS'],
      done: (value: Value | Promise<Value>) => void,
    ) => ReactElement | Promise<ReactElement>,
    { takesTyping = false } = {},
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      const id = (scene?.id ?? 0) + 1;
      const done = (value: Value | Promise<Value>): void => {
        if (isInterrupted) return;
        // The frame of a move that another terminal has made void would give its outcome away.
        if (value === 'overtaken') frame = undefined;
        notices = notices.filter((notice) => !seen.includes(notice));
        queue.hold();
        resolve(value);
      };
      let isInterrupted = false;
      interrupt = (reason) => {
        isInterrupted = true;
        queue.hold();
        reject(reason);
      };
      const mount = async (): Promise<void> => {
        const { SCREENS, createInkRoot } = await (loading ??= loadInk());
        if (isClosed) return;
        root ??= createInkRoot(onFrame, host.fail);
        const screen = await make(SCREENS, done);
        if (isInterrupted || isClosed) return;
        const keepsTypedAhead = scene === undefined || (takesTyping && scene.screen.type === screen.type);
        const outside = {
          look: currentLook(),
          space: sceneSpace(),
          notices,
          news,
          isSaving: host.isSaving(),
        };
        scene = { id, screen, ...outside, ...services };
        root.show(scene);
        queue.open(keepsTypedAhead);
      };
      mount().catch(reject);
    });
  }

  const tell: Ui['tell'] = (text, tone = 'plain') => setNotices([...notices, { text, tone }]);

  const services = {
    tell,
    askCoach: host.coaches.ask,
    clock: host.clock,
    press: (name: string) => queue.push([{ type: 'key', name, isClick: true }]),
    wantMouse: (wanted: boolean) => fullScreen.setMouse(wanted && host.usesMouse()),
  };

  const choose: Ui['choose'] = (menu) => {
    const shown = { ...menu, choices: menu.choices.filter(({ isOnlyPrinted }) => !isOnlyPrinted) };
    return present((screens, done) => screens.choose(shown, done));
  };

  function confirm({
    title,
    intro,
    question,
    yes,
    no,
    back,
    isRisky,
  }: Confirmation): Promise<boolean | undefined> {
    const text = commonText[host.look().language];
    const choices = [
      { label: yes ?? text.yes, value: true },
      { label: no ?? text.no, value: false },
    ];
    return choose({
      title,
      intro: [intro, question].filter(Boolean).join('\n\n'),
      choices,
      back,
      initial: isRisky ? 1 : 0,
    });
  }

  return {
    look: currentLook,
    columns: () => fullScreen.space().columns,
    pageSize: 200,
    hasKeyboard: true,
    choose,
    confirm,
    converse: ({ byMenus }) => byMenus(),
    meanwhile: (work) => void work(),
    ask: (question) => present((screens, done) => screens.ask(question, done), { takesTyping: true }),
    show: (page) => present((screens, done) => screens.show(page, done)),
    browse: (replay) => present((screens, done) => screens.browse(replay, done)),
    play(session) {
      const look = currentLook();
      const preview = scene
        ? undefined
        : session.game.preview?.(session.initial, look, fullScreen.space(), session.keys);
      if (preview) fullScreen.draw(preview, look.charset);
      return present((screens, done) => screens.play(session, done), { takesTyping: true });
    },
    work: (title, task) => present((screens, done) => screens.work(title, task, done)),
    consult: (consultation) => new Promise((resolve) => host.coaches.ask(consultation, resolve)),
    tell,
    announce(next) {
      news = next;
      setNotices(notices.filter((notice) => !seen.includes(notice)));
    },
    warn(text) {
      if (isClosed) return host.printWarning(text);
      warnings.push(text);
      setNotices([...notices, warningNotice(text)]);
    },
    setTicker(next) {
      const isResized = !ticker !== !next;
      ticker = next;
      if (isResized) refresh();
      else if (!queue.isBusy()) drawFrame();
    },
    interrupt: (reason) => interrupt?.(reason),
    leaveBehind: (lines) => (farewell = lines),
    close: fullScreen.close,
  };
}
