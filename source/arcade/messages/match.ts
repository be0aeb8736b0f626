/** Saving, resuming and scoring a match of any game. */
import { catalogue, count } from '../../core/catalogue.js';

export const practiceText = catalogue(
  {
    imported: (attempts: number): string =>
      `Lecciones, ejercicios, desafíos y nombres de alumnos importados: ${attempts}.`,
    playerDeleted: (nick: string): string =>
      `Han borrado a ${nick} desde otra terminal. Lo que practiques ahora se guarda como invitado.`,
  },
  {
    imported: (attempts) => `Lessons, drills, challenges and pupils' names imported: ${attempts}.`,
    playerDeleted: (nick) =>
      `${nick} has been deleted from another terminal. What you practise now is kept as a guest's.`,
  },
);

export const streaksText = catalogue(
  { streak: 'Racha', best: 'Mejor racha', won: 'Ganadas', days: 'Días seguidos' },
  { streak: 'Streak', best: 'Best streak', won: 'Won', days: 'Days in a row' },
);

export const matchText = catalogue(
  {
    saved: (command: string): string => `Partida guardada. Sigue con: ${command}`,
    staysWith: (nick: string): string => `La partida en curso sigue a nombre de ${nick}.`,
    notSaved: 'No se ha podido guardar la partida.',
    ended: 'Esta partida ya se terminó en otra ventana: solo cuenta aquella.',
    givenUp: 'Esta partida se abandonó en otra ventana: aquí sigue como práctica.',
    wentOn: 'Esta partida ha seguido en otra ventana: queda como se dejó allí.',
    playerDeleted: (nick: string): string =>
      `Se ha borrado a ${nick} en otra ventana: esta partida se guarda como de invitado, sin puntos.`,
    points: (points: number, nick: string): string => `+${count(points, 'punto')} para ${nick}`,
    noPointsAssisted: 'Partida con ayudas: no da puntos.',
    noPointsChosen: 'Partida de práctica: no suma en la clasificación general.',
    unfinishedTitle: 'Partida sin terminar',
    unfinished: (description: string): string => `Tienes una partida sin terminar: ${description}.`,
    resumeQuestion: '¿Quieres continuarla?',
    resumeIt: 'Continuar esa partida',
    startAnother: 'Empezar otra (la anterior sigue guardada)',
    daily: 'reto diario',
    outcomes: { won: 'ganada', lost: 'perdida' },
    gaveUp: 'abandonada',
    assisted: 'con ayudas',
    lossUndone: 'tras perder',
    practice: 'práctica',
    imported: 'importada',
    restarts: (games: number): string => `${games} reinicios`,
    moves: (moves: number): string => count(moves, 'jugada'),
  },
  {
    saved: (command) => `Game saved. To continue: ${command}`,
    staysWith: (nick) => `The game in progress still belongs to ${nick}.`,
    notSaved: 'The game could not be saved.',
    ended: 'This game was already finished in another window: only that one counts.',
    givenUp: 'This game was given up in another window: here it continues as practice.',
    wentOn: 'This game was continued in another window, and now matches it.',
    playerDeleted: (nick) =>
      `${nick} was deleted in another window: this game is kept as a guest's, with no points.`,
    points: (points, nick) => `+${count(points, 'point')} for ${nick}`,
    noPointsAssisted: 'An assisted game earns no points.',
    noPointsChosen: 'A practice game adds nothing to the overall ranking.',
    unfinishedTitle: 'Unfinished game',
    unfinished: (description) => `You have an unfinished game: ${description}.`,
    resumeQuestion: 'Do you want to continue it?',
    resumeIt: 'Resume that game',
    startAnother: 'Start another (the old one stays saved)',
    daily: 'daily',
    outcomes: { won: 'won', lost: 'lost' },
    gaveUp: 'given up',
    assisted: 'assisted',
    lossUndone: 'after a loss',
    practice: 'practice',
    imported: 'imported',
    restarts: (games) => `${games} restarts`,
    moves: (moves) => count(moves, 'move'),
  },
);
