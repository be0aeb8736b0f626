import { catalogue } from '../../core/catalogue.js';

export const streaksText = catalogue(
  { streak: 'Racha', best: 'Mejor racha', won: 'Ganadas', days: 'Días seguidos' },
  { streak: 'Streak', best: 'Best streak', won: 'Won', days: 'Days in a row' },
);
