/** The words around a sprint. */
import { catalogue, count } from '../../../../core/catalogue.js';

export const sprintText = catalogue(
  {
    rules: [
      'Resuelve todos los ejercicios que puedas en tres minutos. Cada vez son más difíciles, y el tercer fallo acaba la carrera.',
      'Marca lo que se deduce: abre las casillas seguras y pon bandera en las minas. No hay pistas, y rendirse en un ejercicio es un fallo. El reloj se para mientras lees por qué has fallado.',
    ],
    drill: (number: number): string => `Ejercicio ${number}`,
    solved: (score: number): string => count(score, 'acierto'),
    tally: (score: number, misses: number, most: number, time: string): string =>
      `Aciertos: ${score}. Fallos: ${misses} de ${most}. Tiempo: ${time}`,
    giveUp: 'rendirse',
    result: 'resultado',
    timeUp: '¡Tiempo!',
    missesLeft: (misses: number): string =>
      ['Era el tercer fallo.', 'Otro fallo acaba la carrera.'].at(misses) ?? 'El reloj está parado.',
    endings: { time: 'Se acabó el tiempo', misses: 'Tres fallos', left: 'Carrera interrumpida' },
    reached: (pattern: string): string => `Has llegado hasta: ${pattern}.`,
    missed: (patterns: string): string => `Para repasar: ${patterns}.`,
    best: (score: number): string => `Tu récord: ${count(score, 'acierto')}.`,
    newBest: '¡Nuevo récord!',
    seeded: 'Con --seed los ejercicios se repiten, así que no cuenta para el récord.',
    start: 'empezar',
    again: 'otra carrera',
  },
  {
    rules: [
      'Solve as many drills as you can in three minutes. They get harder, and the third miss ends the run.',
      'Mark what you can work out: open the safe cells and flag the mines. There are no hints, and giving up on a drill is a miss. The clock stops while you read why you missed.',
    ],
    drill: (number) => `Drill ${number}`,
    solved: (score) => `${score} solved`,
    tally: (score, misses, most, time) =>
      `Solved: ${score}. Misses: ${misses} of ${most}. Time left: ${time}`,
    giveUp: 'give up',
    result: 'result',
    timeUp: 'Time is up!',
    missesLeft: (misses) =>
      ['That was the third miss.', 'One more miss ends the run.'].at(misses) ?? 'The clock has stopped.',
    endings: { time: 'Time is up', misses: 'Three misses', left: 'Run stopped' },
    reached: (pattern) => `Hardest pattern reached: ${pattern}.`,
    missed: (patterns) => `To practise: ${patterns}.`,
    best: (score) => `Your best: ${score} solved.`,
    newBest: 'A new best!',
    seeded: 'With --seed the drills repeat, so this does not count towards your best.',
    start: 'start',
    again: 'run again',
  },
);
