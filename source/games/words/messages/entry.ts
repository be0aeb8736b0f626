/** What `--help` says of players' lists. */

/** It goes wherever `--words` does. */
export const columnsOption = {
  '--columns <READING>': {
    es: 'qué son las columnas de la lista: clues (palabra y pista), categories o words',
    en: 'what the columns of the list are: clues (word and clue), categories or words',
  },
  '--encoding <NAME>': {
    es: 'la codificación de la lista, si no es UTF-8, UTF-16 ni Windows-1252: cp850, macintosh…',
    en: "the list's encoding, if not UTF-8, UTF-16 or Windows-1252: cp850, macintosh…",
  },
};

export const wordsSummary = {
  es: 'Muestra cómo se lee una lista de palabras',
  en: 'Show how a word list reads',
};
