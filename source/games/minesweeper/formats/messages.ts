/** What is wrong with a board or a position, where, and how to mend it. */
import { count } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { excerpt } from '../../../core/text.js';
import { MAX_SIDE, MIN_SIDE } from '../constants.js';
import type { FormatProblem } from './problem.js';
import { type ReplayProblemKey, replayProblems } from './replay/messages.js';

type Catalogue = {
  [Problem in FormatProblem as Exclude<Problem['key'], ReplayProblemKey>]: (problem: Problem) => string;
};

const MEBIBYTE = 1024 * 1024;

/** `*.012` as `* . 0-2`. */
function symbols(allowed: string): string {
  return allowed
    .replace(/(\d)\d*(\d)|./g, (one, first, last) => (last ? `${first}-${last} ` : `${one} `))
    .trim();
}

const es: Catalogue = {
  empty: () => 'No hay nada que leer: el contenido está vacío.',
  'too-large': ({ mostBytes }) =>
    `El archivo pasa de ${mostBytes / MEBIBYTE} MB, demasiado para ser un tablero.`,
  'no-board': () =>
    'No se reconoce ningún tablero. Escribe una fila por línea, con * para las minas y . para el resto, o usa un archivo MBF, una repetición, un ID de Tatham o un código para compartir.',
  'several-boards': ({ line }) =>
    `Línea ${line}: aquí empieza otro tablero. Deja uno por archivo o, si es el mismo, quita lo que separa sus filas.`,
  'bad-size': ({ width, height, line }) =>
    `${line ? `Línea ${line}: el` : 'El'} tablero mide ${width}x${height}, y cada lado debe tener de ${MIN_SIDE} a ${MAX_SIDE} casillas.`,
  'too-many-rows': ({ line }) =>
    `Línea ${line}: hay demasiadas filas. Un tablero tiene ${MAX_SIDE} como mucho.`,
  'long-line': ({ line }) =>
    `Línea ${line}: es demasiado larga. Una fila tiene ${MAX_SIDE} casillas como mucho.`,
  'no-safe-cell': () => 'Todas las casillas son minas. Deja libre al menos una.',
  'start-outside': ({ row, column }) =>
    `La primera casilla (fila ${row}, columna ${column}) queda fuera del tablero. Corrígela o quítala.`,
  'start-on-mine': ({ row, column }) =>
    `La primera casilla (fila ${row}, columna ${column}) es una mina. Comprueba que has copiado bien el tablero.`,
  'wrong-mine-count': ({ declared, found }) =>
    `La cabecera indica ${count(declared, 'mina')}, pero el tablero tiene ${found}. Corrige la cifra o el tablero.`,
  'bad-cell': ({ line, value, allowed }) =>
    `Línea ${line}: «${excerpt(value)}» no es una casilla. Usa uno de estos signos para cada una: ${symbols(allowed)}`,
  'empty-cell': ({ line }) => `Línea ${line}: hay una casilla vacía. Escribe un punto donde no haya mina.`,
  'ragged-row': ({ line, found, expected }) =>
    `Línea ${line}: la fila tiene ${count(found, 'casilla')} y debería tener ${expected}.`,
  'missing-rows': ({ line, found, expected }) =>
    `Línea ${line}: el tablero se corta con ${found} de sus ${expected} filas. Añade las que faltan o corrige la cabecera.`,
  'extra-row': ({ line, expected }) =>
    `Línea ${line}: sobra esta fila, porque la cabecera indica ${expected}. Quítala o corrige la cabecera.`,
  'wrong-row-label': ({ line, expected }) =>
    `Línea ${line}: aquí debería ir la fila ${expected}. Copia la cuadrícula entera, con sus números.`,
  'unfinished-game': ({ line }) =>
    `Línea ${line}: los números no cuadran con las banderas. Copia la cuadrícula final de la partida, que muestra todas las minas.`,
  'bad-emoji': ({ line, value }) =>
    `Línea ${line}: «${excerpt(value)}» no es una casilla. Usa 💣 o :bomb: para las minas, y un número o un cuadrado para el resto.`,
  'hidden-mines': ({ line }) =>
    `Línea ${line}: los números no cuadran con las minas. Copia el tablero entero, con todas sus minas a la vista.`,
  'not-utf8': ({ line }) =>
    `La línea ${line} tiene un carácter que no se puede leer. Guarda el archivo como UTF-8.`,
  'link-damaged': () =>
    'El tablero de ese enlace está dañado: su tamaño (b) o sus minas (m) no son válidos. Cópialo otra vez.',
  link: () =>
    'Ese enlace no lleva un tablero, y no se descarga nada. Guarda el archivo y ábrelo, o usa el enlace «by game ID» de Mines, de Tatham.',
  'tatham-undealt': () =>
    'Esa partida de Tatham aún no tiene minas: se reparten con el primer clic. Abre una casilla y vuelve a guardarla o copiarla.',
  'tatham-other-game': ({ value }) =>
    `Es una partida guardada de «${excerpt(value)}», otro juego de Tatham, y no de Mines.`,
  'tatham-save-cut': ({ line }) =>
    `Línea ${line}: la partida guardada de Tatham está cortada. Necesita enteras sus líneas CPARAMS y DESC.`,
  'mbf-length': ({ found, expected }) =>
    `El archivo no es de texto ni un MBF válido: termina en el byte ${found}, y como MBF debería tener ${expected}.`,
  'mbf-mine-outside': ({ byte, row, column }) =>
    `Byte ${byte}: la mina de la fila ${row}, columna ${column} queda fuera del tablero. El archivo MBF está dañado.`,
  'mbf-mine-repeated': ({ byte, row, column }) =>
    `Byte ${byte}: la mina de la fila ${row}, columna ${column} está repetida. El archivo MBF está dañado.`,
  'mbf-too-large': ({ width, height, mostSide }) =>
    `MBF admite hasta ${mostSide} casillas por lado, y este tablero mide ${width}x${height}. Elige otro formato.`,
  'rawvf-missing': ({ header }) => `Al archivo RAWVF le falta la línea «${header}:».`,
  'rawvf-bad-number': ({ line, value }) => `Línea ${line}: «${excerpt(value)}» debería ser un número entero.`,
  'tatham-syntax': ({ value }) =>
    `«${excerpt(value)}» no es un ID de Tatham con minas. Debe tener la forma 9x9:4,4,m seguida de cifras hexadecimales; una semilla no sirve.`,
  'tatham-length': ({ found, expected }) =>
    `El ID de Tatham debería tener ${expected} cifras hexadecimales y tiene ${found}. Cópialo entero, en una sola línea.`,
  'code-damaged': () =>
    'El código está incompleto o tiene una errata. Cópialo entero, en una sola línea y sin cambiar mayúsculas ni minúsculas.',
  'code-version': ({ version }) =>
    `El código usa el formato ${excerpt(version)}, que esta versión no conoce. Revísalo o actualiza buscaminas-ink.`,
  'position-header': ({ line, value }) =>
    `Línea ${line}: se esperaba una cabecera ANCHOxALTOxMINAS, como 9x9x10, y pone «${excerpt(value)}».`,
  'position-mines': ({ line, mineCount, cells }) =>
    `Línea ${line}: no caben ${mineCount} minas en ${cells} casillas. La cabecera es ANCHOxALTOxMINAS.`,
  'several-positions': ({ line }) =>
    `Línea ${line}: aquí empieza otra posición. Deja una por archivo, o pásalas todas a «solve - --json».`,
};

const en: Catalogue = {
  empty: () => 'There is nothing to read: the input is empty.',
  'too-large': ({ mostBytes }) => `The file is over ${mostBytes / MEBIBYTE} MB, too large to be a board.`,
  'no-board': () =>
    'No board was found. Write one row per line, with * for mines and . for the rest, or use an MBF file, a replay, a Tatham ID or a share code.',
  'several-boards': ({ line }) =>
    `Line ${line}: another board starts here. Keep one per file or, if it is the same board, remove what splits its rows.`,
  'bad-size': ({ width, height, line }) =>
    `${line ? `Line ${line}: the` : 'The'} board is ${width}x${height}, and each side must have ${MIN_SIDE} to ${MAX_SIDE} cells.`,
  'too-many-rows': ({ line }) => `Line ${line}: there are too many rows. A board has ${MAX_SIDE} at most.`,
  'long-line': ({ line }) => `Line ${line}: it is too long. A row has ${MAX_SIDE} cells at most.`,
  'no-safe-cell': () => 'Every cell is a mine. Leave at least one free.',
  'start-outside': ({ row, column }) =>
    `The first cell (row ${row}, column ${column}) is outside the board. Correct it or remove it.`,
  'start-on-mine': ({ row, column }) =>
    `The first cell (row ${row}, column ${column}) is a mine. Check that the board was copied correctly.`,
  'wrong-mine-count': ({ declared, found }) =>
    `The header says ${count(declared, 'mine')}, but the board has ${found}. Correct the number or the board.`,
  'bad-cell': ({ line, value, allowed }) =>
    `Line ${line}: "${excerpt(value)}" is not a cell. Use one of these for each cell: ${symbols(allowed)}`,
  'empty-cell': ({ line }) => `Line ${line}: a cell is empty. Write a dot where there is no mine.`,
  'ragged-row': ({ line, found, expected }) =>
    `Line ${line}: the row has ${count(found, 'cell')} and should have ${expected}.`,
  'missing-rows': ({ line, found, expected }) =>
    `Line ${line}: the board stops after ${found} of its ${expected} rows. Add the rest or correct the header.`,
  'extra-row': ({ line, expected }) =>
    `Line ${line}: one row too many, as the header says ${expected}. Remove it or correct the header.`,
  'wrong-row-label': ({ line, expected }) =>
    `Line ${line}: row ${expected} should be here. Copy the whole grid, with its numbers.`,
  'unfinished-game': ({ line }) =>
    `Line ${line}: the numbers do not match the flags. Copy the game's final grid, which shows every mine.`,
  'bad-emoji': ({ line, value }) =>
    `Line ${line}: "${excerpt(value)}" is not a cell. Use 💣 or :bomb: for mines, and a number or a square for the rest.`,
  'hidden-mines': ({ line }) =>
    `Line ${line}: the numbers do not match the mines. Copy the whole board, with every mine showing.`,
  'not-utf8': ({ line }) => `Line ${line} has a character that cannot be read. Save the file as UTF-8.`,
  'link-damaged': () =>
    'The board in that link is damaged: its size (b) or its mines (m) are not valid. Copy it again.',
  link: () =>
    'That link holds no board, and nothing is downloaded. Save the file and open that, or use the "by game ID" link of Tatham\'s Mines.',
  'tatham-undealt': () =>
    'That Tatham game has no mines yet: they are dealt on the first click. Open a cell, then save or copy it again.',
  'tatham-other-game': ({ value }) =>
    `This is a saved game of "${excerpt(value)}", another of Tatham's puzzles, and not of Mines.`,
  'tatham-save-cut': ({ line }) =>
    `Line ${line}: the Tatham save is cut short. It needs its CPARAMS and DESC lines whole.`,
  'mbf-length': ({ found, expected }) =>
    `The file is neither text nor a valid MBF: it ends at byte ${found}, and as an MBF it should have ${expected}.`,
  'mbf-mine-outside': ({ byte, row, column }) =>
    `Byte ${byte}: the mine at row ${row}, column ${column} is outside the board. The MBF file is damaged.`,
  'mbf-mine-repeated': ({ byte, row, column }) =>
    `Byte ${byte}: the mine at row ${row}, column ${column} is repeated. The MBF file is damaged.`,
  'mbf-too-large': ({ width, height, mostSide }) =>
    `MBF holds up to ${mostSide} cells a side, and this board is ${width}x${height}. Choose another format.`,
  'rawvf-missing': ({ header }) => `The RAWVF file has no "${header}:" line.`,
  'rawvf-bad-number': ({ line, value }) => `Line ${line}: "${excerpt(value)}" should be a whole number.`,
  'tatham-syntax': ({ value }) =>
    `"${excerpt(value)}" is not a Tatham ID with mines. It must look like 9x9:4,4,m followed by hex digits; a seed will not do.`,
  'tatham-length': ({ found, expected }) =>
    `The Tatham ID has ${count(found, 'hex digit')}, and its size calls for ${expected}. Copy all of it, on one line.`,
  'code-damaged': () =>
    'The code is incomplete or has a typo. Copy all of it, on one line, keeping upper and lower case.',
  'code-version': ({ version }) =>
    `The code uses format ${excerpt(version)}, which this version does not know. Check it, or update buscaminas-ink.`,
  'position-header': ({ line, value }) =>
    `Line ${line}: expected a WIDTHxHEIGHTxMINES header, such as 9x9x10, but found "${excerpt(value)}".`,
  'position-mines': ({ line, mineCount, cells }) =>
    `Line ${line}: ${mineCount} mines do not fit in ${cells} cells. The header is WIDTHxHEIGHTxMINES.`,
  'several-positions': ({ line }) =>
    `Line ${line}: another position starts here. Keep one per file, or pipe them all to "solve - --json".`,
};

export function describeFormatProblem(problem: FormatProblem, language: Language): string {
  // The compiler cannot see that a key and its entry go together.
  const catalogue = { ...{ es, en }[language], ...replayProblems[language] };
  const describe = catalogue[problem.key] as (problem: FormatProblem) => string;
  return describe(problem);
}
