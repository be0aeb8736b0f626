/** Runs Ink between a stdin and a stdout of our own: it gets one key at a time, and gives whole frames. */
import { EventEmitter } from 'node:events';
import { render } from 'ink';
import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import type { WaitingTask } from '../../core/task.js';
import { isCharacter } from '../../ui/keys.js';
import type { Exit, Session } from '../../ui/playable.js';
import type { Menu, Page, Question, Replay } from '../../ui/ui.js';
import { type Listeners, ListenersContext, offer } from '../input.js';
import { MenuScreen } from '../pages/MenuScreen.js';
import { PageScreen } from '../pages/PageScreen.js';
import { QuestionScreen } from '../pages/QuestionScreen.js';
import { ReplayScreen } from '../pages/ReplayScreen.js';
import { WorkScreen } from '../pages/WorkScreen.js';
import { ScreenContextProvider } from '../screen-context.js';
import type { Scene, InkRoot } from './scene.js';

/** The keys that ink-text-input is given, besides characters. */
const TYPING: Record<string, string> = { enter: '\r', space: ' ' };

/** The screen for each thing that a flow can ask. */
export const SCREENS = {
  choose: <Value,>(menu: Menu<Value>, done: (value: Value | undefined) => void): ReactElement => (
    <MenuScreen menu={menu} onDone={done} />
  ),
  ask: (question: Question, done: (answer: string | undefined) => void): ReactElement => (
    <QuestionScreen question={question} onDone={done} />
  ),
  show: (page: Page, done: (goesOn: boolean) => void): ReactElement => (
    <PageScreen page={page} onDone={done} />
  ),
  browse: <Verdict,>(replay: Replay<Verdict>, done: () => void): ReactElement => (
    <ReplayScreen replay={replay} onDone={done} />
  ),
  work: <Value,>(
    title: string,
    task: WaitingTask<Value>,
    done: (outcome: Promise<Value | undefined>) => void,
  ): ReactElement => <WorkScreen title={title} task={task} onDone={done} />,
  async play<State, Action, Data>(
    session: Session<State, Action, Data>,
    done: (exit: Exit) => void,
  ): Promise<ReactElement> {
    const GameScreen = await session.game.screen();
    return <GameScreen {...session} onExit={done} />;
  },
};

/**
 * React puts off ordinary updates, but renders at once when an external store changes, and takes the waiting
 * updates along. `flush` changes such a store, and resolves when that render has had its effects.
 */
function createFlusher(): { Flusher: () => null; flush: () => Promise<void> } {
  let current = { done: (): void => undefined };
  let notify = (): void => undefined;
  const subscribe = (listener: () => void): (() => void) => {
    notify = listener;
    return () => undefined;
  };

  function Flusher(): null {
    const turn = useSyncExternalStore(subscribe, () => current);
    useEffect(() => turn.done(), [turn]);
    return null;
  }

  const flush = (): Promise<void> =>
    new Promise((done) => {
      current = { done };
      notify();
    });
  return { Flusher, flush };
}

export function createInkRoot(onFrame: (frame: string) => void, onError: (error: unknown) => void): InkRoot {
  const listeners: Listeners = new Set();
  const { Flusher, flush } = createFlusher();
  const typed: string[] = [];
  const nothing = (): void => undefined;
  const stdin = Object.assign(new EventEmitter(), {
    isTTY: true,
    read: () => typed.shift() ?? null,
    setRawMode: nothing,
    setEncoding: nothing,
    ref: nothing,
    unref: nothing,
  });
  const stdout = Object.assign(new EventEmitter(), { columns: 80, write: onFrame });
  const ink = render(null, {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    // Every frame whole and unthrottled, with no cursor codes.
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });
  // Ink catches a component's error. It ends this player's program, as any other crash does.
  ink.waitUntilExit().catch(onError);

  return {
    show(scene: Scene) {
      stdout.columns = scene.space.columns;
      ink.rerender(
        <ScreenContextProvider value={scene}>
          <ListenersContext key={scene.id} value={listeners}>
            {scene.screen}
          </ListenersContext>
          <Flusher />
        </ScreenContextProvider>,
      );
    },
    async deliver(event) {
      const isKept = offer(listeners, event);
      if (!isKept && event.type === 'key' && stdin.listenerCount('readable') > 0) {
        const bytes = isCharacter(event.name) ? event.name : TYPING[event.name];
        if (bytes !== undefined) typed.push(bytes);
        stdin.emit('readable');
      }
      await flush();
      return isKept;
    },
    close: ink.unmount,
  };
}
