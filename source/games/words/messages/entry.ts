/** What `--help` says of players' lists. */

/** It goes wherever `--words` does. */
export const columnsOption = {
  '--columns <READING>': {
    es: 'qué son las columnas de la lista: clues (palabra y pista), categories o words',
    en: 'what the columns of the list are: clues (word and clue), categories or words',
  },
};

export const wordsSummary = {
  es: 'Muestra cómo se lee una lista de palabras',
  en: 'Show how a word list reads',
};
