/** The words around the drills and the patterns page. */
import { catalogue } from '../../../../core/catalogue.js';
import type { Keys } from './lessons.js';

export const drillText = catalogue(
  {
    drill: (number: number, of: number): string => `Ejercicio ${number} de ${of}`,
    single: 'Ejercicio',
    sources: {
      generated: '¿Qué se puede deducir?',
      risk: 'De tu partida: aquí arriesgaste',
      pause: 'De tu partida: aquí te paraste',
      loss: 'De tu partida: aquí perdiste',
      review: 'Antes de esa jugada',
      returning: 'Repaso de un fallo',
    },
    decides: (cells: number, isNamed: boolean): string =>
      `${isNamed ? 'Con este patrón' : 'Con un solo razonamiento'} se sabe qué hay en ${cells === 1 ? 'una casilla tapada' : `${cells} casillas tapadas`}.`,
    decidesAt: (cell: string, others: number): string =>
      others === 0
        ? `¿La casilla señalada, ${cell}, es segura o es una mina?`
        : `¿La casilla señalada, ${cell}, es segura o es una mina? El mismo razonamiento resuelve ${others === 1 ? 'otra más' : `${others} más`}.`,
    mark: (asked: number, of: number): string =>
      asked < of ? `Marca ${asked}.` : of === 1 ? 'Márcala.' : 'Márcalas.',
    keys: ({ open, flag }: Keys): string => `Segura: ${open} o clic. Mina: ${flag} o botón derecho.`,
    typing: '«2 3» dice que es segura, y «f 2 3» que es una mina.',
    left: (cells: number): string => (cells === 1 ? 'Queda una casilla.' : `Quedan ${cells} casillas.`),
    remarks: {
      outside: 'Esa casilla queda fuera de la parte que se muestra.',
      revealed: 'Esa casilla ya está abierta: marca una tapada.',
      marked: 'Esa casilla ya está marcada.',
      markCells: 'Aquí no hay acordes: marca las casillas una a una.',
      right: '¡Bien!',
      alsoRight: 'Bien: esa también se puede demostrar, aunque no es del patrón.',
    },
    right: (time: string): string => `¡Correcto! ${time}`,
    helped: 'Resuelto, con una pista',
    shown: 'Esta es la solución',
    comesBack: (days: number): string =>
      `Este ejercicio vuelve ${days === 1 ? 'mañana' : `dentro de ${days} días`}.`,
    learnt: 'Aprendido: ya no volverá.',
    safe: 'segura',
    mine: 'mina',
    solution: 'solución',
    next: 'siguiente',
    play: 'jugar otra',
    progress: 'tus patrones',
    noDrill: 'De esa jugada no sale un ejercicio: no había nada que deducir.',
    rules: [
      'Cada ejercicio es una posición de una partida. Marca todo lo que se deduce de su patrón: abre las casillas seguras y pon bandera en las minas. Vale cualquier marca que se pueda demostrar; acertar por suerte es un fallo. Un borde apagado indica que el tablero sigue: sus números tocan casillas que no se ven.',
      'Primero salen los errores y las pausas de tus partidas, y luego los patrones que más fallas. Un ejercicio fallado vuelve a 1, 3 y 7 días. La pista dice el patrón, y otra más da la solución; las dos cuentan como fallo.',
      'El tiempo es el que tardas en la primera marca. Los ejercicios no cuentan en el historial ni dan puntos.',
    ],
    title: 'Tus patrones',
    help: [
      'Para cada patrón, cuántas veces aciertas y lo que sueles tardar (la mediana), en los ejercicios y en tus últimas partidas.',
      'La destreza empieza en 1000: sube con cada ejercicio que aciertas, más cuanto más difícil es, y baja con los fallos. Los repasos son ejercicios fallados que vuelven.',
    ],
    rating: 'Destreza',
    set: (right: number, of: number): string => `${right} de ${of} en esta serie`,
    inDrills: 'En ejercicios',
    inGames: (games: number): string => (games > 1 ? `En ${games} partidas` : 'En partidas'),
    accuracy: 'aciertos',
    tries: 'veces',
    median: 'mediana',
    tally: (right: number, tries: number, time: string | undefined): string =>
      `${right} de ${tries}${time ? `, mediana de ${time}` : ''}`,
    weakest: (pattern: string): string => `Punto débil: ${pattern}.`,
    returns: (due: number, later: number): string =>
      `Repasos: ${[due > 0 && `${due} para hoy`, later > 0 && `${later} para otro día`].filter(Boolean).join(', ')}.`,
    nothingYet: 'Aún no hay nada: haz unos ejercicios, o juega al Buscaminas.',
    trainMore: 'entrenar',
  },
  {
    drill: (number, of) => `Drill ${number} of ${of}`,
    single: 'Drill',
    sources: {
      generated: 'What can you work out?',
      risk: 'From your game: a risk you took',
      pause: 'From your game: a long pause',
      loss: 'From your game: where you lost',
      review: 'The position before that move',
      returning: 'One you missed before',
    },
    decides: (cells, isNamed) =>
      `${isNamed ? 'This pattern' : 'One deduction'} solves ${cells === 1 ? 'one hidden cell' : `${cells} hidden cells`}.`,
    decidesAt: (cell, others) =>
      others === 0
        ? `Is the marked cell, ${cell}, safe or a mine?`
        : `Is the marked cell, ${cell}, safe or a mine? The same reasoning settles ${others === 1 ? 'one' : others} more.`,
    mark: (asked, of) => (asked < of ? `Mark ${asked} of them.` : of === 1 ? 'Mark it.' : 'Mark them.'),
    keys: ({ open, flag }) => `Safe: ${open} or click. Mine: ${flag} or right-click.`,
    typing: 'Type "2 3" for a safe cell, or "f 2 3" for a mine.',
    left: (cells) => (cells === 1 ? 'One cell to go.' : `${cells} cells to go.`),
    remarks: {
      outside: 'That cell is outside the part shown.',
      revealed: 'That cell is already open: mark a hidden one.',
      marked: 'That cell is already marked.',
      markCells: 'There are no chords here: mark the cells one by one.',
      right: 'Right!',
      alsoRight: 'Right: that one can be proved too, though it is not part of the pattern.',
    },
    right: (time) => `Correct! ${time}`,
    helped: 'Solved, with a hint',
    shown: 'Here is the solution',
    comesBack: (days) => `This drill comes back ${days === 1 ? 'tomorrow' : `in ${days} days`}.`,
    learnt: 'Learnt: it will not come back.',
    safe: 'safe',
    mine: 'mine',
    solution: 'solution',
    next: 'next',
    play: 'play again',
    progress: 'your patterns',
    noDrill: 'There is no drill for that move: there was nothing to work out.',
    rules: [
      'Each drill is a position from a game. Mark everything its pattern proves: open the safe cells and flag the mines. Any mark that can be proved is accepted; a lucky one is a miss. A faded edge means that the board continues: its numbers touch cells out of view.',
      'Mistakes and long pauses from your own games come first, then the patterns you miss most. A missed drill comes back after 1, 3 and 7 days. One hint names the pattern, and a second gives the solution; both count as a miss.',
      'You are timed to your first mark. Drills earn no points and stay out of your history.',
    ],
    title: 'Your patterns',
    help: [
      'For each pattern, how often you are right and how long you usually take (the median), in drills and in your latest games.',
      'The rating starts at 1000. It rises with each drill you solve, more for a harder one, and falls with a miss. A missed drill comes back on a later day.',
    ],
    rating: 'Rating',
    set: (right, of) => `${right} of ${of} in this set`,
    inDrills: 'In drills',
    inGames: (games) => (games > 1 ? `In ${games} games` : 'In games'),
    accuracy: 'accuracy',
    tries: 'tries',
    median: 'median',
    tally: (right, tries, time) => `${right} of ${tries}${time ? `, median ${time}` : ''}`,
    weakest: (pattern) => `Weak spot: ${pattern}.`,
    returns: (due, later) =>
      `Coming back: ${[due > 0 && `${due} today`, later > 0 && `${later} later`].filter(Boolean).join(', ')}.`,
    nothingYet: 'Nothing yet: do some drills, or play Minesweeper.',
    trainMore: 'train',
  },
);
