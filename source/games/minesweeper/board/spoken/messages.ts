/** Minesweeper for a screen reader. */
import { catalogue, count, listOf } from '../../../../core/catalogue.js';

export const spokenText = catalogue(
  {
    at: (row: number, column: number): string => `fila ${row}, columna ${column}`,
    /** Inside another's sentence, where a comma would run into a list's. */
    shortAt: (row: number, column: number): string => `fila ${row} columna ${column}`,
    row: ['fila', 'filas'],
    column: ['columna', 'columnas'],
    list: (items: readonly string[]): string => listOf(items, 'es'),
    to: (first: number, last: number): string => `${first} a ${last}`,
    run: (what: string, first: number, last: number): string =>
      last - first > 1
        ? `${what} de ${first} a ${last}`
        : `${what} en ${first}${last > first ? ` y ${last}` : ''}`,
    number: (value: number): string => `un ${value}`,
    /** One and several. */
    cells: {
      0: ['vacía', 'vacías'],
      '#': ['oculta', 'ocultas'],
      F: ['bandera', 'banderas'],
      '*': ['mina', 'minas'],
      X: ['bandera errónea', 'banderas erróneas'],
    },
    size: (rows: number, columns: number, mines: number): string =>
      `Tablero de ${rows} filas y ${columns} columnas, con ${count(mines, 'mina')}.`,
    allHidden: 'Todas las casillas están ocultas.',
    left: (cells: number): string => `Por abrir: ${count(cells, 'casilla')}.`,
    unflagged: (mines: number): string =>
      mines < 0 ? `Hay ${count(-mines, 'bandera')} de más.` : `Minas sin bandera: ${mines}.`,
    last: (cell: string): string => `Última jugada: ${cell}`,
    time: (seconds: number): string =>
      `Tiempo: ${seconds < 60 ? '' : `${count(Math.floor(seconds / 60), 'minuto')} y `}${count(seconds % 60, 'segundo')}.`,
    opened: (cells: number): string => `Se abren ${cells} casillas.`,
    tooMany: (numbers: number, rows: string): string =>
      `Salen ${numbers} números: ${rows}. Léelos con /fila o /numeros.`,
    closed: (cells: number): string =>
      cells === 1 ? 'Se oculta 1 casilla.' : `Se ocultan ${cells} casillas.`,
    flagged: (cells: string): string => `Bandera en ${cells}.`,
    unflaggedAt: (cells: string): string => `Bandera quitada de ${cells}.`,
    touches: (hidden: number, flags: number): string =>
      `Toca ${count(hidden, 'oculta')}${flags > 0 ? ` y ${count(flags, 'bandera')}` : ''}.`,
    unfinished: (numbers: number): string =>
      numbers === 0 ? 'No hay números sin terminar.' : `Hay ${count(numbers, 'número')} sin terminar.`,
    withFlags: (flags: number): string => (flags > 0 ? `, con ${count(flags, 'bandera')}` : ''),
    hiddenAt: (cells: string): string => `Ocultas: ${cells}.`,
    more: (numbers: number, page: number): string => `Hay ${numbers} más: /numeros ${page}.`,
    andMore: (cells: number): string => `y ${cells} más`,
    safe: (cells: string): string => `Seguras: ${cells}.`,
    mines: (cells: string): string => `Minas: ${cells}.`,
    wrongFlags: (cells: string): string => `Banderas erróneas: ${cells}.`,
    noneSafe: 'No hay ninguna casilla segura.',
    risk: (riskText: number, cells: string): string => `Riesgo del ${riskText} %: ${cells}.`,
    riskier: (cells: number): string => `Junto a los números hay ${count(cells, 'casilla')} con más riesgo.`,
    farRisk: (riskText: number, cells: number, example: string): string =>
      `Lejos de los números, riesgo del ${riskText} %: ${count(cells, 'casilla')}, como ${example}.`,
    estimated: 'Los riesgos son estimados.',
    badLine: (word: string, most: number): string => `Escribe ${word} y un número de 1 a ${most}.`,
    badCell: (word: string, rows: number, columns: number): string =>
      `Escribe ${word}, una fila de 1 a ${rows} y una columna de 1 a ${columns}.`,
    intro: 'Para leer el tablero: /casilla, /fila, /numeros y /estado.',
    classicIntro: 'Escribe una fila y luego una columna. /ayuda explica el resto.',
    classicRules: 'No hay banderas, los ceros no abren sus vecinas y la primera jugada puede ser una mina.',
    typedRow: (row: number): string => `Has elegido la fila ${row}.`,
    hint: 'La pista va en tres pasos: dónde mirar, por qué, y jugarla. Con ayudas, la partida no da puntos.',
    quit: '/salir guarda la partida y sale.',
    help: [
      '/casilla 5 7 lee la fila 5, columna 7, y sus vecinas; sin números, la última jugada.',
      '/fila 5 lee una fila: «un 2 en 7» es un 2 en la columna 7. Una casilla vacía es un cero.',
      '/columna 7 lee una columna, y /tablero, todas las filas.',
      '/numeros lee los números que aún tocan casillas ocultas, los más cercanos primero.',
      '/estado repite cómo va la partida.',
    ],
  },
  {
    at: (row, column) => `row ${row}, column ${column}`,
    shortAt: (row, column) => `row ${row} column ${column}`,
    row: ['row', 'rows'],
    column: ['column', 'columns'],
    list: (items) => listOf(items, 'en'),
    to: (first, last) => `${first} to ${last}`,
    run: (what, first, last) =>
      last - first > 1
        ? `${what} from ${first} to ${last}`
        : `${what} at ${first}${last > first ? ` and ${last}` : ''}`,
    number: (value) => `${value === 8 ? 'an' : 'a'} ${value}`,
    cells: {
      0: ['blank', 'blank'],
      '#': ['hidden', 'hidden'],
      F: ['flag', 'flags'],
      '*': ['mine', 'mines'],
      X: ['wrong flag', 'wrong flags'],
    },
    size: (rows, columns, mines) =>
      `A board of ${rows} rows and ${columns} columns, with ${count(mines, 'mine')}.`,
    allHidden: 'Every cell is hidden.',
    left: (cells) => `Left to open: ${count(cells, 'cell')}.`,
    unflagged: (mines) =>
      mines < 0 ? `${count(-mines, 'flag')} too many.` : `Mines with no flag: ${mines}.`,
    last: (cell) => `Last move: ${cell}`,
    time: (seconds) =>
      `Time: ${seconds < 60 ? '' : `${count(Math.floor(seconds / 60), 'minute')} and `}${count(seconds % 60, 'second')}.`,
    opened: (cells) => `${cells} cells open.`,
    tooMany: (numbers, rows) => `${numbers} numbers show: ${rows}. Read them with /row or /numbers.`,
    closed: (cells) => `${count(cells, 'cell')} hidden again.`,
    flagged: (cells) => `Flag at ${cells}.`,
    unflaggedAt: (cells) => `Flag removed from ${cells}.`,
    touches: (hidden, flags) =>
      `It touches ${count(hidden, 'hidden cell')}${flags > 0 ? ` and ${count(flags, 'flag')}` : ''}.`,
    unfinished: (numbers) =>
      numbers === 0 ? 'No number is unfinished.' : `${count(numbers, 'unfinished number')}.`,
    withFlags: (flags) => (flags > 0 ? `, with ${count(flags, 'flag')}` : ''),
    hiddenAt: (cells) => `Hidden: ${cells}.`,
    more: (numbers, page) => `${numbers} more: /numbers ${page}.`,
    andMore: (cells) => `and ${cells} more`,
    safe: (cells) => `Safe: ${cells}.`,
    mines: (cells) => `Mines: ${cells}.`,
    wrongFlags: (cells) => `Wrong flags: ${cells}.`,
    noneSafe: 'No cell is safe.',
    risk: (riskText, cells) => `Risk of ${riskText}%: ${cells}.`,
    riskier: (cells) => `Riskier, beside the numbers: ${count(cells, 'cell')}.`,
    farRisk: (riskText, cells, example) =>
      `Away from the numbers, a risk of ${riskText}%: ${count(cells, 'cell')}, such as ${example}.`,
    estimated: 'The risks are estimates.',
    badLine: (word, most) => `Type ${word} and a number from 1 to ${most}.`,
    badCell: (word, rows, columns) =>
      `Type ${word}, a row from 1 to ${rows} and a column from 1 to ${columns}.`,
    intro: 'To read the board: /cell, /row, /numbers and /state.',
    classicIntro: 'Type a row and then a column. /help explains the rest.',
    classicRules: 'There are no flags, zeros do not open their neighbours, and the first move may be a mine.',
    typedRow: (row) => `You have chosen row ${row}.`,
    hint: 'A hint comes in three steps: where to look, why, and playing it. With assists, the game earns no points.',
    quit: '/quit saves the game and leaves.',
    help: [
      '/cell 5 7 reads row 5, column 7, and its neighbours; with no numbers, the last move.',
      '/row 5 reads a row: "a 2 at 7" is a 2 in column 7. A blank cell is a zero.',
      '/column 7 reads a column, and /board reads every row.',
      '/numbers reads the numbers that still touch hidden cells, the nearest first.',
      '/state repeats how the game stands.',
    ],
  },
);
