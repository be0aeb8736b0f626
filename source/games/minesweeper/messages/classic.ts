import { catalogue } from '../../../core/catalogue.js';

export const classicText = catalogue(
  {
    row: 'Fila: ',
    column: 'Columna: ',
    notInteger: 'Introduce un número entero',
    outside: 'Coordenadas fuera del tablero',
    revealed: 'Esa casilla ya está revelada',
    lost: '¡BOOM! Has pisado una mina. Fin de la partida.',
    won: '¡Enhorabuena! Has despejado todas las casillas seguras.',
    again: '¿Otra partida? (s/n): ',
    menu: 'menú y más juegos',
    noHints: 'El clásico no tiene pistas: el Buscaminas del menú (Esc) sí.',
    inView: (rows: string, columns: string): string => `Filas ${rows} · Columnas ${columns}`,
    range: (first: number, last: number, all: number): string => `${first}-${last} de ${all}`,
    move: (row: number, column: number): string => `Fila ${row}, columna ${column}`,
    rules: (mines: number): string[] => [
      `Este tablero esconde ${mines === 1 ? 'una mina' : `${mines} minas`}. Destapa todas las demás casillas sin pisar ninguna.`,
      'Escribe una fila y pulsa Intro; luego, una columna. La casilla muestra cuántas minas hay en las ocho que la rodean.',
      'Aquí no hay banderas ni reloj, los ceros no abren sus vecinas y la primera jugada puede ser una mina. Si el tablero no cabe, las flechas lo desplazan.',
    ],
  },
  {
    row: 'Row: ',
    column: 'Column: ',
    notInteger: 'Enter a whole number',
    outside: 'Coordinates outside the board',
    revealed: 'That cell is already revealed',
    lost: 'BOOM! You stepped on a mine. Game over.',
    won: 'Congratulations! You have cleared every safe cell.',
    again: 'Another game? (y/n): ',
    menu: 'menu and more games',
    noHints: 'The classic game has no hints: the Minesweeper in the menu (Esc) does.',
    inView: (rows, columns) => `Rows ${rows} · Columns ${columns}`,
    range: (first, last, all) => `${first}-${last} of ${all}`,
    move: (row, column) => `Row ${row}, column ${column}`,
    rules: (mines) => [
      `This board hides ${mines === 1 ? 'one mine' : `${mines} mines`}. Reveal all the other cells without stepping on any.`,
      'Type a row and press Enter; then a column. The cell shows how many of the eight around it are mines.',
      'There are no flags and no clock here, zeros do not open their neighbours, and the first move may be a mine. If the board does not fit, the arrows scroll it.',
    ],
  },
);
