/** Runs Ink between a stdin and a stdout of our own: it gets one key at a time, and gives whole frames. */
import { EventEmitter } from 'node:events';
import { render } from 'ink';
import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { type Listeners, ListenersContext, offer } from '../input.js';
import { SurroundingsContext } from '../screen-context.js';
import { isCharacter } from '../../ui/keys.js';
import type { Request, Scene, Stage } from './scene.js';
import { MenuScreen } from '../pages/MenuScreen.js';
import { PageScreen } from '../pages/PageScreen.js';
import { QuestionScreen } from '../pages/QuestionScreen.js';
import { ReplayScreen } from '../pages/ReplayScreen.js';

/** The keys that ink-text-input is given, besides characters. */
const TYPING: Record<string, string> = { enter: '\r', space: ' ' };

function screenFor(request: Request, id: number): ReactElement {
  switch (request.kind) {
    case 'choose':
      return <MenuScreen key={id} menu={request.menu} onDone={request.done} />;
    case 'ask':
      return <QuestionScreen key={id} question={request.question} onDone={request.done} />;
    case 'show':
      return <PageScreen key={id} page={request.page} onDone={request.done} />;
    case 'browse':
      return <ReplayScreen key={id} replay={request.replay} onDone={request.done} />;
    case 'play':
      return <request.Screen key={id} {...request.session} onExit={request.done} />;
  }
}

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

export function createStage(onFrame: (frame: string) => void): Stage {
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
  // Ink catches a component's error. Left unhandled here, it ends the program as any other crash does.
  void ink.waitUntilExit();

  return {
    show(scene: Scene) {
      stdout.columns = scene.room.columns;
      ink.rerender(
        <SurroundingsContext value={scene}>
          <ListenersContext value={listeners}>{screenFor(scene.request, scene.id)}</ListenersContext>
          <Flusher />
        </SurroundingsContext>,
      );
    },
    deliver(event) {
      if (!offer(listeners, event) && event.type === 'key' && stdin.listenerCount('readable') > 0) {
        const bytes = isCharacter(event.name) ? event.name : TYPING[event.name];
        if (bytes !== undefined) typed.push(bytes);
        stdin.emit('readable');
      }
      return flush();
    },
    close: ink.unmount,
  };
}
