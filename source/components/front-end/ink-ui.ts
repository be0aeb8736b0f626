/** The Ink front end, as the flows see it. It takes the terminal at once, and loads React and Ink behind it. */
import type { Context } from '../../arcade/context.js';
import type { Ui } from '../../ui/ui.js';
import type { Exit } from '../../arcade/contract.js';
import type { Room } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import { asciiFor } from '../../core/charset.js';
import { askInThread } from '../../ui/terminal/coach-thread.js';
import type { InputEvent } from '../../ui/terminal/decoder.js';
import { createInputQueue } from '../../ui/terminal/input-queue.js';
import type { Coach, Notice, Request, Scene, Stage } from './scene.js';
import { type Terminal, type TerminalHandlers, openTerminal } from '../../ui/terminal/terminal.js';

/** What the front end runs on. Tests bring their own. */
export type Hardware = { open: (handlers: TerminalHandlers) => Terminal; coach: Coach };

const REAL_HARDWARE: Hardware = { open: openTerminal, coach: askInThread };

async function loadStage(onFrame: (frame: string) => void): Promise<Stage> {
  // With CI set Ink would draw only its last frame.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  await (await import('./yoga.js')).loadLayoutEngine();
  return (await import('./stage.js')).createStage(onFrame);
}

/** Typing ahead carries on from one question of a form to the next, and from one round of a game to the next. */
function isSameScreen(before: Request | undefined, after: Request): boolean {
  if (before?.kind === 'play' && after.kind === 'play') return before.Screen === after.Screen;
  return before === undefined || (before.kind === 'ask' && after.kind === 'ask');
}

export function createTerminalUi(context: Context, hardware: Hardware = REAL_HARDWARE): Ui {
  const { warn: warnOnStderr } = context;
  const currentLook = (): Look => ({ ...context.look(), emphasis: true });
  const warnings: string[] = [];
  let notices: readonly Notice[] = context.warned.map((text) => ({ text, tone: 'warn' }));
  let farewell: (room: Room) => string[] = () => [];
  let loading: Promise<Stage> | undefined;
  let stage: Stage | undefined;
  let scene: Scene | undefined;
  let frame: string | undefined;

  const queue = createInputQueue(deliver, drawFrame);
  const terminal = hardware.open({
    onInput,
    onResize: refresh,
    onClose,
    onSuspend: (isStopped) => context.onSuspend(isStopped),
  });

  /** Ink renders inside its commit. Drawing waits for the effects, which store a result before it is seen. */
  function onFrame(next: string): void {
    frame = next;
    queueMicrotask(() => queue.isBusy() || drawFrame());
  }

  function drawFrame(): void {
    if (frame !== undefined && scene) terminal.draw(frame.split('\n'), scene.look.charset);
  }

  function refresh(): void {
    if (scene)
      stage?.show((scene = { ...scene, room: terminal.room(), notices, isSaving: context.isSaving() }));
  }

  function setNotices(next: readonly Notice[]): void {
    notices = next;
    queueMicrotask(refresh);
  }

  function onInput(events: InputEvent[]): void {
    if (events.some((event) => event.type === 'key' && event.name === 'ctrl+c')) process.exit();
    queue.push(events);
  }

  async function deliver(event: InputEvent): Promise<void> {
    if (notices.length > 0 && event.type !== 'release') setNotices([]);
    const key = event.type === 'key' ? event.name : undefined;
    if (key === 'ctrl+l') return terminal.redraw();
    await stage?.deliver(event);
    if (scene?.isSaving !== context.isSaving()) refresh();
    if (key === 'ctrl+z') terminal.suspend();
  }

  function onClose(): void {
    const news = notices.filter(({ text }) => !warnings.includes(text) && !context.warned.includes(text));
    const lines = [
      ...farewell(terminal.room()),
      ...news.map(({ text, tone }) => tint(context.look(), tone, text)),
    ];
    if (lines.length > 0)
      terminal.print(
        context.look().charset === 'unicode'
          ? lines
          : lines.map((line) => line.replace(/[\u2500-\u25ff]/g, asciiFor)),
      );
    for (const warning of warnings) warnOnStderr(warning);
    context.warn = warnOnStderr;
  }

  function present<Value>(
    make: (done: (value: Value) => void) => Request | Promise<Request>,
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      const id = (scene?.id ?? 0) + 1;
      const done = (value: Value): void => {
        // The frame of a move that another terminal has made void would give its outcome away.
        if (value === 'overtaken') frame = undefined;
        queue.hold();
        resolve(value);
      };
      const mount = async (): Promise<void> => {
        stage = await (loading ??= loadStage(onFrame));
        const request = await make(done);
        const keepsTypedAhead = isSameScreen(scene?.request, request);
        const look = currentLook();
        scene = {
          id,
          request,
          look,
          room: terminal.room(),
          notices,
          isSaving: context.isSaving(),
          ...services,
        };
        stage.show(scene);
        queue.open(keepsTypedAhead);
      };
      mount().catch(reject);
    });
  }

  const services = {
    coach: hardware.coach,
    press: (name: string) => queue.push([{ type: 'key', name }]),
    wantMouse: (wanted: boolean) => terminal.setMouse(wanted && context.settings.get('mouse') === 'on'),
  };

  return {
    kind: 'ink',
    hasKeyboard: true,
    choose: (menu) => present((done) => ({ kind: 'choose', menu, done }) as Request),
    ask: (question) => present((done) => ({ kind: 'ask', question, done })),
    show: (page) => present((done) => ({ kind: 'show', page, done })),
    browse: (replay) => present((done) => ({ kind: 'browse', replay, done })),
    play(session) {
      const look = currentLook();
      const preview = scene
        ? undefined
        : session.game.preview?.(session.initial, look, terminal.room(), session.keys);
      if (preview) terminal.draw(preview, look.charset);
      return present<Exit>(
        async (done) =>
          ({ kind: 'play', session, Screen: await session.game.screen(), done }) as unknown as Request,
      );
    },
    tell: (text, tone = 'plain') => setNotices([...notices, { text, tone }]),
    warn(text) {
      warnings.push(text);
      setNotices([...notices, { text, tone: 'warn' }]);
    },
    leaveBehind: (lines) => (farewell = lines),
    close() {
      terminal.close();
      stage?.close();
    },
  };
}
