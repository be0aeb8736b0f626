/** Keys and clicks for components. Inner components are asked first; one that returns `true` keeps the event. */
import type { DOMElement } from 'ink';
import { type Context, type RefObject, createContext, useContext, useLayoutEffect, useRef } from 'react';
import type { InputEvent, MouseButton, MouseEvent } from '../ui/terminal/decoder.js';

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
export function useKeys(handler: (key: string, isClick: boolean) => boolean | void): void {
  useListener((event) => event.type === 'key' && handler(event.name, event.isClick === true));
}

/** Pasted text that no handler keeps goes nowhere. */
export function usePaste(handler: (text: string) => boolean): void {
  useListener((event) => event.type === 'paste' && handler(event.text));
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

/** A press, a release or a motion of the mouse. */
export type PointerEvent = Exclude<MouseEvent, { type: 'wheel' }>;

/**
 * All that the mouse does, for a `Box` to which the returned ref goes. `locate` names what is at a place inside
 * it, as plain data; outside it there is nothing.
 */
export function usePointer<Target>(
  locate: (x: number, y: number) => Target | undefined,
  onPointer: (event: PointerEvent, target: Target | undefined) => void,
): RefObject<DOMElement | null> {
  const box = useRef<DOMElement>(null);
  useListener((event) => {
    if (!('x' in event) || event.type === 'wheel' || !box.current?.yogaNode) return;
    const origin = originOf(box.current);
    const [x, y] = [event.x - origin.x, event.y - origin.y];
    const { width, height } = box.current.yogaNode.getComputedLayout();
    onPointer(event, x >= 0 && y >= 0 && x < width && y < height ? locate(x, y) : undefined);
  });
  return box;
}

/** The same for a button or a row of a list: it acts on release, and only over the thing that was pressed. */
export function useClick<Target>(
  locate: (x: number, y: number) => Target | undefined,
  onClick: (target: Target, button: MouseButton) => void,
): RefObject<DOMElement | null> {
  const pressed = useRef<string>(undefined);
  return usePointer(locate, (event, target) => {
    if (event.type !== 'press' && event.type !== 'release') return;
    const name = target === undefined ? undefined : JSON.stringify([event.button, target]);
    if (event.type === 'release' && target !== undefined && name === pressed.current)
      onClick(target, event.button);
    pressed.current = event.type === 'press' ? name : undefined;
  });
}
