/** A class that plays in turns. */
import { catalogue, count } from '../../../core/catalogue.js';

export const hangmanClassText = catalogue(
  {
    whoseTurn: '¿A quién le toca?',
    turnIntro: (rounds: number): string => `Cada turno es de ${count(rounds, 'ronda')}.`,
    lineEnd: 'Una línea vacía termina la clase.',
    hasPlayed: 'ya ha jugado',
    secondTurn: (nick: string): string =>
      `${nick} ya ha tenido su turno: este es de repaso y no suma puntos.`,
    endTurn: 'Terminar el turno',
    roundWaits: 'Esta palabra te esperará en tu próximo turno.',
    nextPupil: 'siguiente alumno',
    endClass: 'terminar la clase',
  },
  {
    whoseTurn: 'Whose turn is it?',
    turnIntro: (rounds) => `Each turn is ${count(rounds, 'round')}.`,
    lineEnd: 'An empty line ends the class.',
    hasPlayed: 'has played',
    secondTurn: (nick) => `${nick} has had a turn: this one is for revision and adds no points.`,
    endTurn: 'End the turn',
    roundWaits: 'This word will wait for your next turn.',
    nextPupil: 'next pupil',
    endClass: 'end the class',
  },
);
