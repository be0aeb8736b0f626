/** What is wrong with a replay file, and what a file is when it is neither that nor a board. */
import { count } from '../../../../core/catalogue.js';
import { excerpt } from '../../../../core/text.js';
import type { ForeignFormat, FormatProblem } from '../problem.js';

export type ReplayProblemKey =
  | Extract<FormatProblem['key'], `replay-${string}`>
  | 'rawvf-bad-event'
  | 'rawvf-cut'
  | 'no-replay'
  | 'no-game'
  | 'foreign'
  | 'unknown-binary';

type Catalogue = { [Key in ReplayProblemKey]: (problem: Extract<FormatProblem, { key: Key }>) => string };

const FAMILIES = {
  MVF: 'replay',
  ZIP: 'archive',
  gzip: 'archive',
  RAR: 'archive',
  '7z': 'archive',
  PNG: 'picture',
  JPEG: 'picture',
  GIF: 'picture',
  WebP: 'picture',
  AVI: 'video',
  MP4: 'video',
  WebM: 'video',
  PDF: 'document',
  Office: 'document',
  HTML: 'page',
} as const satisfies Record<ForeignFormat, string>;

const es: Catalogue = {
  foreign: ({ format }) =>
    ({
      replay: `Es una repetición ${format}, de Minesweeper Clone, y ese formato no se lee. Conviértela a RAWVF; también sirven AVF, RMV y EVF.`,
      archive: `Es un archivo comprimido (${format}). Extrae lo que contiene; si es una hoja de cálculo, guárdala como CSV.`,
      picture: `Es una imagen (${format}), y de una imagen no se leen tableros ni partidas.`,
      video: `Es un vídeo (${format}). Hace falta la repetición que guarda el programa: AVF, RMV, EVF o RAWVF.`,
      document: `Es un documento (${format}). Guarda el tablero como texto o como CSV.`,
      page: `Es una página web (${format}). Descarga el archivo al que enlaza.`,
    })[FAMILIES[format]],
  'unknown-binary': () =>
    'No se reconoce el archivo: no es de texto, ni un tablero MBF, ni una repetición AVF, RMV o EVF. Si es un texto, guárdalo como UTF-8.',
  'no-replay': () => 'No se reconoce ninguna repetición. Se leen los formatos AVF, RMV, EVF y RAWVF.',
  'no-game': () => 'Tiene un tablero, pero ninguna jugada. Puedes jugarlo con «mines --board».',
  'replay-cut': ({ format, found }) =>
    `La repetición ${format} está cortada: termina en el byte ${found}. Vuelve a copiarla o descargarla.`,
  'replay-damaged': ({ format, byte }) =>
    `Byte ${byte}: la repetición ${format} está dañada. Vuelve a copiarla o descargarla.`,
  'replay-version': ({ format, version }) =>
    `La repetición usa la versión ${version} de ${format}, que no se conoce. Guárdala como RAWVF o actualiza buscaminas-ink.`,
  'replay-mode': ({ mode }) =>
    `Se jugó en un modo con otras reglas (${excerpt(mode)}) y no se puede reproducir. Su tablero sí sirve para «mines --board».`,
  'replay-clock': ({ move }) => `La repetición está dañada: el tiempo retrocede en la jugada ${move}.`,
  'replay-too-long': ({ most }) => `La repetición tiene más de ${most / 2} clics, que es el máximo.`,
  'replay-many-lines': ({ most }) => `La repetición tiene más de ${most} líneas, que es el máximo.`,
  'rawvf-bad-event': ({ line, value }) =>
    `Línea ${line}: «${excerpt(value)}» está cortada o dañada. Un evento de RAWVF tiene la forma 1.250 lr (40 7).`,
  'rawvf-cut': ({ moves }) =>
    `La repetición RAWVF está cortada: acaba tras ${count(moves, 'jugada')}, antes de que termine la partida.`,
};

const en: Catalogue = {
  foreign: ({ format }) =>
    ({
      replay: `This is an ${format} replay, from Minesweeper Clone, and that format is not supported. Convert it to RAWVF; AVF, RMV and EVF work too.`,
      archive: `This is a compressed file (${format}). Extract it first; if it is a spreadsheet, save it as CSV.`,
      picture: `This is a picture (${format}), and boards and games are not read from pictures.`,
      video: `This is a video (${format}). Use the replay that the program saves: AVF, RMV, EVF or RAWVF.`,
      document: `This is a document (${format}). Save the board as text or as CSV.`,
      page: `This is a web page (${format}). Download the file that it links to.`,
    })[FAMILIES[format]],
  'unknown-binary': () =>
    'The file is not recognised: it is not text, an MBF board, or an AVF, RMV or EVF replay. If it holds text, save it as UTF-8.',
  'no-replay': () => 'No replay was found. The supported formats are AVF, RMV, EVF and RAWVF.',
  'no-game': () => 'It has a board, but no moves. You can play it with "mines --board".',
  'replay-cut': ({ format, found }) =>
    `The ${format} replay is cut short: it ends at byte ${found}. Copy or download it again.`,
  'replay-damaged': ({ format, byte }) =>
    `Byte ${byte}: the ${format} replay is damaged. Copy or download it again.`,
  'replay-version': ({ format, version }) =>
    `The replay uses version ${version} of ${format}, which is not known. Save it as RAWVF, or update buscaminas-ink.`,
  'replay-mode': ({ mode }) =>
    `It was played in a mode with other rules (${excerpt(mode)}) and cannot be replayed. Its board still works with "mines --board".`,
  'replay-clock': ({ move }) => `The replay is damaged: time runs backwards at move ${move}.`,
  'replay-too-long': ({ most }) => `The replay has more than ${most / 2} clicks, which is the limit.`,
  'replay-many-lines': ({ most }) => `The replay has more than ${most} lines, which is the limit.`,
  'rawvf-bad-event': ({ line, value }) =>
    `Line ${line}: "${excerpt(value)}" is cut short or damaged. A RAWVF event looks like 1.250 lr (40 7).`,
  'rawvf-cut': ({ moves }) =>
    `The RAWVF replay is cut short: it stops after ${count(moves, 'move')}, before the game is over.`,
};

export const replayProblems = { es, en };
