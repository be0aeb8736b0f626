import { catalogue } from '../../core/catalogue.js';

export const commonKeyLabels = {
  help: { label: { es: 'ayuda', en: 'help' } },
  hint: { label: { es: 'pista', en: 'hint' } },
  mute: {
    label: { es: 'sonido', en: 'sound' },
    help: { es: 'poner o quitar el sonido', en: 'sound on or off' },
  },
  menu: { label: { es: 'menú', en: 'menu' } },
};

export const assistQuestion = catalogue(
  (key: string): string =>
    `Con ayuda, la partida no da puntos ni récords. Pulsa ${key} otra vez para pedirla.`,
  (key) => `Using help forfeits points and records. Press ${key} again to go ahead.`,
);

export const endKeyLabels = {
  again: {
    label: { es: 'otra', en: 'play again' },
    help: { es: 'al terminar, otra partida', en: 'at the end, play again' },
  },
  review: {
    label: { es: 'revisar', en: 'review' },
    help: { es: 'al terminar, revisar la partida', en: 'at the end, review the game' },
  },
  share: {
    label: { es: 'compartir', en: 'share' },
    help: { es: 'al terminar, compartir el resultado', en: 'at the end, share the result' },
  },
};

const arrows = { up: '↑', down: '↓', left: '←', right: '→' };

export const keyNames = catalogue<Record<string, string>>(
  {
    ...arrows,
    enter: 'Intro',
    space: 'Espacio',
    escape: 'Esc',
    backspace: 'Borrar',
    delete: 'Supr',
    home: 'Inicio',
    end: 'Fin',
    pageup: 'RePág',
    pagedown: 'AvPág',
    shift: 'Mayús',
  },
  { ...arrows, escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn', delete: 'Del' },
);
