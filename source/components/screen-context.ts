import { type Context, createContext, useContext } from 'react';
import type { Surroundings } from './front-end/scene.js';

/** The defaults let a component render on its own. */
export const SurroundingsContext: Context<Surroundings> = createContext<Surroundings>({
  look: {
    language: 'es',
    theme: 'dark',
    color: true,
    emphasis: true,
    depth: 256,
    charset: 'unicode',
    animations: false,
  },
  room: { columns: 80, rows: 24 },
  notices: [],
  isSaving: true,
  coach: () => () => undefined,
  press: () => undefined,
  wantMouse: () => undefined,
});

export function useSurroundings(): Surroundings {
  return useContext(SurroundingsContext);
}
