import { catalogue, count } from '../../../core/catalogue.js';
import { gridText } from '../board/messages.js';

export const classicText = catalogue(
  {
    ...gridText.es,
    row: 'Fila: ',
    column: 'Columna: ',
    notInteger: 'Introduce un número entero',
    goal: (mines: number): string => `Destapa todas las casillas sin mina: hay ${count(mines, 'mina')}.`,
    otherLanguage: 'English: Esc, then e',
    moves: (moves: number): string => count(moves, 'jugada'),
    playIt: (code: string): string => `Para jugar este tablero: buscaminas-ink classic --board ${code}`,
    menu: 'menú y más juegos',
    noHints: 'El clásico no tiene pistas: el Buscaminas del menú (Esc) sí.',
    move: (row: number, column: number): string => `Fila ${row}, columna ${column}`,
    rules: (mines: number): string[] => [
      `Este tablero esconde ${mines === 1 ? 'una mina' : `${mines} minas`}. Destapa todas las demás casillas sin pisar ninguna.`,
      'Escribe una fila y pulsa Intro; luego, una columna. La casilla muestra cuántas minas hay en las ocho que la rodean.',
      'Aquí no hay banderas ni reloj, los ceros no abren sus vecinas y la primera jugada puede ser una mina. Si el tablero no cabe, las flechas lo desplazan.',
      '¿Nunca has jugado? En el menú, «Aprender» te enseña en unos minutos.',
    ],
  },
  {
    ...gridText.en,
    row: 'Row: ',
    column: 'Column: ',
    notInteger: 'Enter a whole number',
    goal: (mines) => `Reveal every cell with no mine: ${count(mines, 'mine')} hidden.`,
    otherLanguage: 'Español: Esc y luego e',
    moves: (moves) => count(moves, 'move'),
    playIt: (code) => `To play this board: buscaminas-ink classic --board ${code}`,
    menu: 'menu and more games',
    noHints: 'The classic game has no hints. For those, press Esc and choose Minesweeper.',
    move: (row, column) => `Row ${row}, column ${column}`,
    rules: (mines) => [
      `This board hides ${mines === 1 ? 'one mine' : `${mines} mines`}. Reveal all the other cells without stepping on any.`,
      'Type a row and press Enter; then a column. The cell shows how many of the eight around it are mines.',
      'There are no flags and no clock here, zeros do not open their neighbours, and the first move may be a mine. If the board does not fit, the arrows scroll it.',
      'Never played? "Learn", in the menu, teaches you in a few minutes.',
    ],
  },
);

export const classicLabels = {
  title: { es: 'Buscaminas clásico', en: 'Classic Minesweeper' },
  summary: { es: 'Fila y columna, casilla a casilla', en: 'Row and column, one cell at a time' },
};
