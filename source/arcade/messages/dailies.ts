/** The dailies of every game, and their calendar. */
import { catalogue, count } from '../../core/catalogue.js';

function hoursAndMinutes(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const dailiesText = catalogue(
  {
    dateNeedsDaily: '--date solo se puede usar junto con --daily.',
    badDate: (typed: string, example: string): string =>
      `--date debe ser una fecha AAAA-MM-DD, como ${example}, no «${typed}».`,
    noSuchDaily: (day: string, first: string, today: string): string =>
      `No hay reto del ${day}: los hay desde el ${first} hasta hoy, ${today}.`,
    resumed: 'Ya habías empezado el reto de hoy: sigues donde lo dejaste.',
    resumedPast: (day: string): string => `Ya habías empezado el reto del ${day}: sigues donde lo dejaste.`,
    playedToday: 'Ya jugaste el reto de hoy: esta partida es de práctica y no puntúa.',
    pastIsPractice: (day: string): string =>
      `El reto del ${day} ya pasó: esta partida es de práctica y no puntúa.`,
    next: (wait: number): string => `El próximo reto llega en ${hoursAndMinutes(wait)}.`,
    title: 'Retos diarios',
    streak: (days: number): string => `racha de ${count(days, 'día')}`,
    withStreak: (days: number): string => `Retos diarios · racha de ${count(days, 'día')}`,
    help: 'Cada día hay un reto de cada juego, igual para todos. Elige un día para ver cómo te fue, o para jugar sus retos: los de un día pasado son de práctica. Una victoria con ayudas no alarga la racha ni la corta.',
    months: 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(
      ' ',
    ),
    weekdays: ['L', 'M', 'X', 'J', 'V', 'S', 'D'],
    monthOf: (month: string, year: string): string => `${month[0].toUpperCase()}${month.slice(1)} de ${year}`,
    longDay: (day: number, month: string, year: string): string => `${day} de ${month} de ${year}`,
    marks: { won: 'ganado', assisted: 'con ayudas', lost: 'perdido' },
    daysMarked: (mark: string, days: string): string => `Reto ${mark}: ${days}.`,
    noDays: 'Ningún reto jugado.',
    day: 'día',
    month: 'mes',
    open: 'abrir',
    lineIntro: 'Escribe un día del mes o una fecha AAAA-MM-DD; - y + cambian de mes, e Intro vuelve.',
    linePrompt: 'Día: ',
    pastIntro: 'Los retos de un día pasado se juegan como práctica.',
    notPlayed: 'sin jugar',
    begun: 'a medias',
    practised: 'jugado como práctica',
    wonIn: (cost: string): string => `ganada en ${cost}`,
    table: 'Resultados del día',
    place: (position: number, players: number): string => `puesto ${position} de ${players}`,
    nobodyPlayed: 'Nadie ha terminado un reto de ese día en este ordenador.',
    share: 'Compartir el resultado',
    review: 'Revisar la partida',
    showsAnswer: 'enseña la solución',
    anotherPlayer: 'Otro jugador',
    playAgain: 'Jugarlo otra vez',
    asPractice: 'como práctica',
  },
  {
    dateNeedsDaily: '--date can only be used together with --daily.',
    badDate: (typed, example) => `--date must be a date as YYYY-MM-DD, such as ${example}, not "${typed}".`,
    noSuchDaily: (day, first, today) =>
      `There is no daily for ${day}: they run from ${first} to today, ${today}.`,
    resumed: "You have already started today's daily: picking up where you left off.",
    resumedPast: (day) => `You have already started the daily for ${day}: picking up where you left off.`,
    playedToday: "You have played today's daily: this game is practice, and earns no points.",
    pastIsPractice: (day) => `The daily for ${day} is over: this game is practice, and earns no points.`,
    next: (wait) => `Next daily in ${hoursAndMinutes(wait)}.`,
    title: 'Dailies',
    streak: (days) => `${days}-day streak`,
    withStreak: (days) => `Dailies · ${days}-day streak`,
    help: 'Minesweeper, Wordle and Mastermind each have a daily puzzle, the same for everyone. Choose a day to see how it went, or to play it. Past days count as practice. An assisted win neither extends the streak nor ends it.',
    months: 'January February March April May June July August September October November December'.split(
      ' ',
    ),
    weekdays: ['M', 'T', 'W', 'T', 'F', 'S', 'S'],
    monthOf: (month, year) => `${month} ${year}`,
    longDay: (day, month, year) => `${day} ${month} ${year}`,
    marks: { won: 'won', assisted: 'assisted', lost: 'lost' },
    daysMarked: (mark, days) => `Daily ${mark}: ${days}.`,
    noDays: 'No daily played.',
    day: 'day',
    month: 'month',
    open: 'open',
    lineIntro:
      'Type a day of the month or a date as YYYY-MM-DD; - and + change the month, and Enter goes back.',
    linePrompt: 'Day: ',
    pastIntro: 'Past dailies count as practice.',
    notPlayed: 'not played',
    begun: 'in progress',
    practised: 'played as practice',
    wonIn: (cost) => `won in ${cost}`,
    table: "The day's results",
    place: (position, players) => `position ${position} of ${players}`,
    nobodyPlayed: 'Nobody has finished a daily for that day on this computer.',
    share: 'Share the result',
    review: 'Review the game',
    showsAnswer: 'shows the answer',
    anotherPlayer: 'Another player',
    playAgain: 'Play it again',
    asPractice: 'as practice',
  },
);
