/** The ladder and the advice of the progress page. */
import { catalogue, count } from '../../../core/catalogue.js';

const esGames = (games: number): string =>
  games === 1 ? 'tu última partida' : `tus últimas ${games} partidas`;
const enGames = (games: number): string => (games === 1 ? 'your last game' : `your last ${games} games`);

export const ladderText = catalogue(
  {
    win: 'ganar',
    rung: (level: string, seconds: number | undefined): string =>
      seconds ? `${level} en menos de ${seconds} s` : `ganar en ${level}`,
    start: (next: string, rungs: number): string => `El primero de ${rungs} peldaños: ${next}.`,
    standing: (height: number, rungs: number, rung: string): string =>
      `Peldaño ${height} de ${rungs}: ${rung}.`,
    next: (rung: string, best: string | undefined): string =>
      `El siguiente: ${rung}${best ? ` (tu récord, ${best})` : ''}.`,
    top: (best: string): string => `Estás en lo más alto, con ${best}.`,
    climbed: (height: number, rungs: number): string => `¡Subes al peldaño ${height} de ${rungs}!`,
    studying: 'Repasando tus últimas partidas',
    losses: (losses: number, games: number, ofPattern: number, pattern: string): string =>
      `${games === 1 ? 'Perdiste tu última partida' : `Perdiste ${losses} de ${esGames(games)}`} por un riesgo evitable. ` +
      `La clave${ofPattern < losses ? ` en ${ofPattern}` : ''}: ${pattern}.`,
    slow: (games: number, pattern: string, seconds: number): string =>
      `En ${esGames(games)}, lo que más te frena es esto: ${pattern}, con ${seconds} s de más${games > 1 ? ' por partida' : ''}.`,
    clicks: (wins: number, clicks: number, seconds: number): string =>
      `En ${wins === 1 ? 'tu última victoria' : `tus últimas ${wins} victorias, de media,`} hiciste ${count(clicks, 'clic')} más que el 3BV: cerca de ${seconds} s.`,
    noFault: (games: number): string =>
      `En ${esGames(games)} no destaca ningún fallo: lo que más ayuda es jugar.`,
    noGames: 'Juega unas partidas, y aquí verás qué te ayudaría más.',
    learn: 'Empezar por la primera lección',
    drill: (pattern: string): string => `Entrenar: ${pattern}`,
    review: 'Ver dónde se fueron los clics',
    play: (level: string): string => `Jugar en ${level}`,
    sprintBest: (score: number): string => `récord ${score}`,
    patterns: 'Patrones',
    rating: (rating: number): string => `destreza ${rating}`,
    about: {
      advice: 'Lo que más te ayudaría ahora.',
      play: 'Cuentan las victorias sin ayudas, con cualquier reparto.',
      patterns: 'Tus aciertos y tu tiempo en cada patrón.',
    },
    help: [
      'La escalera va de ganar en Principiante a Experto en menos de 60 segundos. Estás en el peldaño más alto que hayas logrado. Cuentan las victorias sin ayudas, también las de invitado; no la práctica ni las partidas importadas.',
      'El consejo sale de tus últimas 20 partidas jugadas hasta el final: primero, las derrotas evitables; después, el patrón o los clics que más tiempo te cuestan.',
    ],
  },
  {
    win: 'win',
    rung: (level, seconds) => (seconds ? `${level} under ${seconds} s` : `a win at ${level}`),
    start: (next, rungs) => `Your first goal on the ${rungs}-rung ladder: ${next}.`,
    standing: (height, rungs, rung) => `Rung ${height} of ${rungs}: ${rung}.`,
    next: (rung, best) => `Next: ${rung}${best ? ` (your best is ${best})` : ''}.`,
    top: (best) => `You are at the top, with ${best}.`,
    climbed: (height, rungs) => `Up to rung ${height} of ${rungs}!`,
    studying: 'Analysing your latest games',
    losses: (losses, games, ofPattern, pattern) =>
      `You lost ${games === 1 ? '' : `${losses} of `}${enGames(games)} to a needless risk. ` +
      `What you missed${ofPattern < losses ? ` in ${ofPattern} of them` : ''}: ${pattern}.`,
    slow: (games, pattern, seconds) =>
      `What slowed you most in ${enGames(games)}: ${pattern}, at an extra ${seconds} s${games > 1 ? ' a game' : ''}.`,
    clicks: (wins, clicks, seconds) =>
      `${wins === 1 ? 'Your last win took' : `Your last ${wins} wins averaged`} ${count(clicks, 'click')} more than the 3BV: about ${seconds} s.`,
    noFault: (games) => `No weakness stands out in ${enGames(games)}, so playing will help most.`,
    noGames: 'Play a few games, and this page will say what would help you most.',
    learn: 'Start with the first lesson',
    drill: (pattern) => `Train: ${pattern}`,
    review: 'See where the clicks went',
    play: (level) => `Play ${level}`,
    sprintBest: (score) => `best ${score}`,
    patterns: 'Patterns',
    rating: (rating) => `rating ${rating}`,
    about: {
      advice: 'What would help you most right now.',
      play: 'Any unassisted win counts, whatever the deal.',
      patterns: 'Your accuracy and your time on each pattern.',
    },
    help: [
      "The ladder runs from a win at Beginner to Expert under 60 seconds. You stand on the highest rung you have reached. Unassisted wins count, a guest's too; practice and imported games do not.",
      'The advice comes from your last 20 finished games: avoidable losses first, then the pattern or the clicks that cost you the most time.',
    ],
  },
);
