import { catalogue } from '../../core/catalogue.js';

export const replayText = catalogue(
  {
    nothingToWrite: '--output necesita un formato: añade --to rawvf o --json.',
    notForRawvf:
      'RAWVF solo guarda partidas del buscaminas completo (mines), y esta es de otro juego. Prueba con --json.',
  },
  {
    nothingToWrite: '--output needs a format: add --to rawvf or --json.',
    notForRawvf:
      'RAWVF holds only games of the full Minesweeper (mines), and this is of another game. Try --json.',
  },
);
