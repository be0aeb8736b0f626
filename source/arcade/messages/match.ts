/** Saving, resuming and scoring a match of any game. */
import { catalogue, count } from '../../core/catalogue.js';

export const matchText = catalogue(
  {
    saved: (command: string): string => `Partida guardada. Sigue con: ${command}`,
    staysWith: (nick: string): string => `La partida en curso sigue a nombre de ${nick}.`,
    notSaved: 'No se ha podido guardar la partida.',
    ended: 'Esta partida ya se terminó en otra ventana: solo cuenta aquella.',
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
    dailyResumed: 'Ya habías empezado el reto de hoy: sigues donde lo dejaste.',
    dailyPractice: 'Ya jugaste el reto de hoy: esta partida es de práctica y no puntúa.',
    daily: 'reto diario',
    moves: (moves: number): string => count(moves, 'jugada'),
  },
  {
    saved: (command) => `Game saved. Go on with: ${command}`,
    staysWith: (nick) => `The game under way stays in the name of ${nick}.`,
    notSaved: 'The game could not be saved.',
    ended: 'This game was already finished in another window: only that one counts.',
    wentOn: 'This game went on in another window: it stands as it was left there.',
    playerDeleted: (nick) =>
      `${nick} was deleted in another window: this game is kept as a guest's, with no points.`,
    points: (points, nick) => `+${count(points, 'point')} for ${nick}`,
    noPointsAssisted: 'An assisted game earns no points.',
    noPointsChosen: 'A practice game adds nothing to the overall ranking.',
    unfinishedTitle: 'Unfinished game',
    unfinished: (description) => `You have an unfinished game: ${description}.`,
    resumeQuestion: 'Do you want to go on with it?',
    resumeIt: 'Resume that game',
    startAnother: 'Start another (the old one stays saved)',
    dailyResumed: "You had already begun today's daily: it goes on where you left it.",
    dailyPractice: "You have played today's daily: this game is practice, and earns no points.",
    daily: 'daily',
    moves: (moves) => count(moves, 'move'),
  },
);
