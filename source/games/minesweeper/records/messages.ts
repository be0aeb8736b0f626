import { catalogue, count, decimal, preciseDuration } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';

/** Two times, with as many decimals as it takes to tell them apart. */
function apart(one: number, other: number, language: Language): string[] {
  const usual = [one, other].map((time) => preciseDuration(time, language));
  return usual[0] === usual[1] ? [one, other].map((time) => `${decimal(time / 1000, 3, language)} s`) : usual;
}

export const minesRecordsText = catalogue(
  {
    none: 'Todavía no hay récords: termina una partida de Buscaminas (no el clásico). No cuentan la práctica ni las victorias con ayudas.',
    summaryHeadings: ['Nivel', 'Récord', 'Ganadas', 'Racha', '3BV/s', 'Últimos tiempos'],
    actions: { open: 'ver', top: 'diez mejores', race: 'carrera' },
    bestTime: 'Mejor tiempo',
    bestSpeed: 'Mejor 3BV/s',
    bestEfficiency: 'Mejor eficiencia',
    withoutFlags: 'Mejor sin banderas',
    notYet: 'todavía no hay',
    won: 'Ganadas',
    outOf: (won: number, played: number): string => `${won} de ${played}`,
    streak: 'Racha actual',
    longest: (wins: number): string => `la más larga, ${wins}`,
    bestRun: 'Más victorias',
    ofRun: (games: number): string => `en ${count(games, 'partida')}`,
    average: (wins: number): string => (wins === 1 ? 'Última victoria' : `Media, últimas ${wins}`),
    topTitle: 'Las diez mejores',
    openTop: 'revisar las diez mejores',
    chart: 'Tiempo de cada victoria',
    chartLegend: ['victoria', 'récord'],
    timeOn: (time: string, day: string): string => `${time}, el ${day}`,
    firstAndLast: (first: string, last: string): string =>
      `La primera victoria fue en ${first}; la última, en ${last}.`,
    firstBest: (time: number): string => `Tu primer récord en este nivel: ${preciseDuration(time, 'es')}`,
    newBest: (time: number, old: number): string =>
      `¡Nuevo récord! ${apart(time, old, 'es').join(' (antes, ')})`,
  },
  {
    none: 'There are no records yet: finish a game of Minesweeper (not the classic one). Practice and assisted wins do not count.',
    summaryHeadings: ['Level', 'Record', 'Won', 'Streak', '3BV/s', 'Latest times'],
    actions: { open: 'open', top: 'top ten', race: 'race' },
    bestTime: 'Best time',
    bestSpeed: 'Best 3BV/s',
    bestEfficiency: 'Best efficiency',
    withoutFlags: 'Best without flags',
    notYet: 'none yet',
    won: 'Won',
    outOf: (won, played) => `${won} of ${played}`,
    streak: 'Current streak',
    longest: (wins) => `longest: ${wins}`,
    bestRun: 'Most wins',
    ofRun: (games) => `in ${count(games, 'game')}`,
    average: (wins) => (wins === 1 ? 'Latest win' : `Average of last ${wins}`),
    topTitle: 'Top ten',
    openTop: 'review the top ten',
    chart: 'Winning times',
    chartLegend: ['win', 'record'],
    timeOn: (time, day) => `${time}, on ${day}`,
    firstAndLast: (first, last) => `The first win took ${first}; the latest, ${last}.`,
    firstBest: (time) => `Your first record at this level: ${preciseDuration(time, 'en')}`,
    newBest: (time, old) => `New best! ${apart(time, old, 'en').join(' (it was ')})`,
  },
);
