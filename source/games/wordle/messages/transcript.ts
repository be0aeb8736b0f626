/** The words of the classic transcripts, voseo and all. Plain line mode has them under any rules, for scripts. */
import { catalogue, count } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { fold } from '../../../core/text.js';
import { parseYesOrNo } from '../../../ui/messages/common.js';

export const transcriptText = catalogue(
  {
    prompt: (attempt: number): string => `Intento ${attempt}/6 - Ingresá una palabra de 5 letras: `,
    won: (tries: number): string => `¡Ganaste en ${tries} intento(s)!`,
    again: '¿Querés jugar otra partida? (si/no): ',
    yesOrNo: 'La respuesta debe ser si o no.',
  },
  {
    prompt: (attempt) => `Try ${attempt}/6 - Enter a 5-letter word: `,
    won: (tries) => `You won in ${count(tries, 'try', 'tries')}!`,
    again: 'Do you want to play another game? (yes/no): ',
    yesOrNo: 'The answer must be yes or no.',
  },
);

/** The answer to "another game?". In Spanish only `si`, `sí`, `s`, `no` and `n` are answers. */
export function parseAgain(typed: string, language: Language): boolean | undefined {
  return !TAKES_YES[language] && fold(typed.trim()).startsWith('y') ? undefined : parseYesOrNo(typed);
}

/** Whether an answer that starts with `y` can mean yes. */
const TAKES_YES: Readonly<Record<Language, boolean>> = { es: false, en: true };
