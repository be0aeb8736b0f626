/** The dailies of every game, and their calendar. */
import { catalogue } from '../../core/catalogue.js';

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
    dailyOf: (day: string): string => `reto del ${day}`,
    next: (wait: number): string => `El próximo reto llega en ${hoursAndMinutes(wait)}.`,
    review: 'Repasar la partida',
    playAgain: 'Jugarlo otra vez',
    asPractice: 'como práctica',
  },
  {
    dateNeedsDaily: '--date can only be used together with --daily.',
    badDate: (typed, example) => `--date must be a date as YYYY-MM-DD, such as ${example}, not "${typed}".`,
    noSuchDaily: (day, first, today) =>
      `There is no daily for ${day}: they run from ${first} to today, ${today}.`,
    resumed: "You had already begun today's daily: it goes on where you left it.",
    resumedPast: (day) => `You had already begun the daily of ${day}: it goes on where you left it.`,
    playedToday: "You have played today's daily: this game is practice, and earns no points.",
    pastIsPractice: (day) => `The daily of ${day} is past: this game is practice, and earns no points.`,
    dailyOf: (day) => `daily of ${day}`,
    next: (wait) => `The next daily comes in ${hoursAndMinutes(wait)}.`,
    review: 'Review the game',
    playAgain: 'Play it again',
    asPractice: 'as practice',
  },
);
