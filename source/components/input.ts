/** Keys and clicks for components. Inner components are asked first; one that returns `true` keeps the event. */
import type { DOMElement } from 'ink';
import { type Context, type RefObject, createContext, useContext, useLayoutEffect, useRef } from 'react';
import type { InputEvent, MouseButton } from '../ui/terminal/decoder.js';

type Listener = (event: InputEvent) => boolean | void;

export type Listeners = Set<RefObject<Listener>>;

export const ListenersContext: Context<Listeners> = createContext<Listeners>(new Set());

/** Whether some component kept the event. */
export function offer(listeners: Listeners, event: InputEvent): boolean {
  return [...listeners].some((listener) => listener.current(event) === true);
}

function useListener(listener: Listener): void {
  const listeners = useContext(ListenersContext);
  const latest = useRef(listener);
  useLayoutEffect(() => {
    latest.current = listener;
  });
  useLayoutEffect(() => {
    listeners.add(latest);
    return () => void listeners.delete(latest);
  }, [listeners]);
}

/** A key that no handler keeps goes on to the `Prompt` on screen, if there is one. */
export function useKeys(handler: (key: string) => boolean | void): void {
  useListener((event) => event.type === 'key' && handler(event.name));
}

export function useWheel(handler: (down: number, across: number) => void): void {
  useListener((event) => (event.type === 'wheel' ? handler(event.down, event.across) : false));
}

function originOf(box: DOMElement): { x: number; y: number } {
  const origin = { x: 0, y: 0 };
  for (let node: DOMElement | undefined = box; node; node = node.parentNode) {
    origin.x += node.yogaNode?.getComputedLeft() ?? 0;
    origin.y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return origin;
}

/**
 * Clicks on a `Box`, to which the returned ref goes. `locate` names what is at a place inside it, as plain
 * data. A click acts on release, and only over the thing where it was pressed.
 */
export function useClick<Target>(
  locate: (x: number, y: number) => Target | undefined,
  onClick: (target: Target, button: MouseButton) => void,
): RefObject<DOMElement | null> {
  const box = useRef<DOMElement>(null);
  const pressed = useRef<string>(undefined);
  useListener((event) => {
    if ((event.type !== 'press' && event.type !== 'release') || !box.current) return;
    const origin = originOf(box.current);
    const [x, y] = [event.x - origin.x, event.y - origin.y];
    const target =
      x >= 0 && y >= 0 && y < (box.current.yogaNode?.getComputedHeight() ?? 0) ? locate(x, y) : undefined;
    const name = target === undefined ? undefined : JSON.stringify([event.button, target]);
    if (event.type === 'release' && target !== undefined && name === pressed.current)
      onClick(target, event.button);
    pressed.current = event.type === 'press' ? name : undefined;
  });
  return box;
}
