import { catalogue } from '../../../core/catalogue.js';

export const reviewText = catalogue(
  {
    atStart: (answers: number): string => `Respuestas posibles al empezar: ${answers}`,
    headings: {
      guess: 'Tu jugada',
      left: 'Quedan',
      skill: 'Habilidad',
      luck: 'Suerte',
      coach: 'Entrenador',
      wouldLeave: 'Quedarían',
    },
    wins: 'acierta',
    brackets: 'Entre paréntesis, cuántas respuestas suele dejar esa jugada, sin contar la suerte.',
    scale: 'Habilidad 100 es jugar como el entrenador; suerte 50 es lo normal.',
    beaten:
      'Tu jugada descarta más que la del entrenador, que busca acabar pronto y solo usa palabras habituales.',
    rating: (skill: number, luck: number): string => `Habilidad: ${skill}. Suerte: ${luck}.`,
    remaining: (words: readonly string[]): string =>
      words.length === 1 ? `Solo quedaba ${words[0]}.` : `Quedaban ${words.length}: ${words.join(', ')}.`,
    many: (left: number): string => `Quedaban ${left} respuestas.`,
    averages: (own: string, word: string, best: string): string =>
      `De media, tu jugada deja ${own} respuestas; la del entrenador, ${word}, deja ${best}.`,
    onlyOne: (word: string): string => `Ya solo podía ser ${word}.`,
    agrees: 'El entrenador habría jugado lo mismo.',
  },
  {
    atStart: (answers) => `Possible answers at the start: ${answers}`,
    headings: {
      guess: 'Your guess',
      left: 'Left',
      skill: 'Skill',
      luck: 'Luck',
      coach: 'Coach',
      wouldLeave: 'Would leave',
    },
    wins: 'wins',
    brackets: 'In brackets, how many answers that guess leaves on average, luck aside.',
    scale: 'Skill 100 is as good as the coach; luck 50 is average.',
    beaten: 'Yours leaves fewer on average. The coach aims to finish soon, and uses only common words.',
    rating: (skill, luck) => `Skill: ${skill}. Luck: ${luck}.`,
    remaining: (words) =>
      words.length === 1 ? `Only ${words[0]} was left.` : `${words.length} were left: ${words.join(', ')}.`,
    many: (left) => `${left} answers were left.`,
    averages: (own, word, best) =>
      `Your guess leaves ${own} answers on average; the coach's, ${word}, leaves ${best}.`,
    onlyOne: (word) => `It could only be ${word} by then.`,
    agrees: 'The coach would have played the same.',
  },
);
