import { type Context, createContext, useContext } from 'react';
import type { ScreenContext } from './front-end/scene.js';

/** The defaults let a component render on its own. */
export const ScreenContextProvider: Context<ScreenContext> = createContext<ScreenContext>({
  look: {
    language: 'es',
    theme: 'dark',
    color: true,
    emphasis: true,
    depth: 256,
    charset: 'unicode',
    animations: false,
    screenReader: false,
  },
  space: { columns: 80, rows: 24 },
  notices: [],
  news: [],
  isSaving: true,
  askCoach: () => () => undefined,
  clock: { date: () => 0, now: () => 0, after: () => () => undefined },
  press: () => undefined,
  tell: () => undefined,
  wantMouse: () => undefined,
});

export function useScreenContext(): ScreenContext {
  return useContext(ScreenContextProvider);
}
