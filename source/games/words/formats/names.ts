/** The names that people give to columns, to lists and to topics, in Spanish and English. */
import { fold } from '../../../core/text.js';
import { tidyWord } from './cells.js';

/** A `subject` names the words only where nothing else does, and is a clue otherwise: `inglés,español`. */
export type Role = 'word' | 'clue' | 'category' | 'subject' | 'other';

const NAMES: Record<Role, string> = {
  word: 'palabra word termino term vocabulario vocabulary vocablo respuesta answer solucion solution secreto secret concepto concept lema lemma headword front anverso',
  clue: 'pista clue hint definicion definition descripcion description significado meaning traduccion translation pregunta question ayuda explicacion explanation enunciado back reverso def',
  category:
    'categoria category categories tema topic theme grupo group unidad unit leccion lesson asignatura materia subject seccion section deck mazo',
  subject:
    'nombre name texto text frase phrase item español espanol castellano spanish ingles english frances french aleman german es en pais country capital animal verbo verb',
  other:
    'id n no num numero number orden nivel level dificultad difficulty frecuencia frequency freq count rank fecha date nota note ejemplo example tag etiqueta tipo type clase curso punto point letra longitud length capitulo chapter pagina page',
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(' ').flatMap((name) => ['', 's', 'es'].map((end) => [name + end, role as Role] as const)),
  ),
);

const LIST_NAME = /^(?:palabras?|words?|vocabulario|vocabulary|terminos|terms|word ?list|refranes|sayings)$/;
const TITLE =
  /^(?:vocabulario|vocabulary|lista de palabras|list of|palabras (?:de|del|para)|spelling (?:words|list))\s|\b(?:tema|unidad|unit|leccion|lesson|semana|week) \d/;
const SINGULAR_TOPIC =
  /^(?:ropa|comida|familia|cuerpo|naturaleza|transporte|geografia|historia|musica|food|family|body|nature|transport|weather|furniture|clothing|geography|history|music)$/;

/** What a column or a JSON key of this name holds. `Pista 1` and `Palabra (en inglés)` are known too. */
export function roleOf(name: string): Role | undefined {
  const words = fold(name.slice(0, 60).replace(/\(.*\)/, '')).match(/[a-zñ]+/g) ?? [];
  const role = words.length <= 3 ? ROLES.get(words[0] ?? '') : undefined;
  return words.length === 1 || (role !== 'subject' && role !== 'other') ? role : undefined;
}

/** The heading of a single column. Few names count, since any of them could be a word to guess. */
export function isListName(cell: string): boolean {
  return LIST_NAME.test(fold(tidyWord(cell)).replace(/:$/, ''));
}

/** A name that a column of words may have, but that is as likely a word to guess. */
export function mayBeHeading(cell: string): boolean {
  return /^(?:word|subject)$/.test(roleOf(cell) ?? '') || /^(?:voz|voces|entradas?)$/i.test(cell);
}

export function isTitle(text: string): boolean {
  return TITLE.test(fold(tidyWord(text)));
}

/** `Tema 4`, which may also stand between two runs of words. */
export function isLessonNumber(text: string): boolean {
  return /^(?:tema|unidad|unit|lecci[oó]n|lesson|semana|week|p[aá]gina|page|nivel|level) \d+\.?$/i.test(
    text.trim(),
  );
}

/** Categories are mostly named in the plural: `frutas`, `Partes del cuerpo`, `farm animals`. */
export function isTopic(cell: string): boolean {
  const words = fold(tidyWord(cell)).split(' ');
  return [words[0], words[words.length - 1]].some(
    (word) => /..[^su]s$/.test(word) || SINGULAR_TOPIC.test(word),
  );
}
