/** What `--help` says of players' lists. */

import { columnOptions } from '../../../arcade/messages/commands.js';

/** It goes wherever `--words` does. */
export const columnsOption = {
  '--columns <READING>': {
    es: 'qué son las columnas de la lista: clues (palabra y definición), categories, words o lines (frases enteras)',
    en: 'what the columns of the list are: clues (word and clue), categories, words or lines (whole phrases)',
  },
  ...columnOptions,
  '--encoding <NAME>': {
    es: 'la codificación de la lista, si no es UTF-8, UTF-16 ni Windows-1252: cp850, macintosh…',
    en: "the list's encoding, if not UTF-8, UTF-16 or Windows-1252: cp850, macintosh…",
  },
};

export const wordsSummary = {
  es: 'Muestra cómo se lee una lista de palabras',
  en: 'Show how a word list is read',
};

const pupilsFlag = {
  '--pupils <FILE>': {
    es: 'la lista de clase: un nombre en cada fila',
    en: 'the class list: one name per row',
  },
};

export const marksSummary = {
  es: 'Las notas de una clase con una lista de palabras',
  en: "A class's marks for a word list",
};

export const marksOptions = {
  '--words <FILE>': {
    es: 'la lista de palabras con la que se jugó',
    en: 'the list of words that was played',
  },
  ...pupilsFlag,
};

export const classOptions = {
  '--class': {
    es: 'un alumno tras otro, con sus notas',
    en: 'one pupil after another, with their marks',
  },
  ...pupilsFlag,
  '--rounds <N>': {
    es: 'cuántas rondas juega cada uno (con --class, 3 si no se indica)',
    en: 'how many rounds each plays (with --class, 3 unless given)',
  },
};
