/** The pages of saves, history, rankings and statistics. */
import { catalogue, listOf } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';

const NAMED = 4;

/** A class has too many names for one sentence. */
function someOf(nicks: readonly string[], language: Language, more: (others: number) => string): string {
  return listOf(
    nicks.length > NAMED ? [...nicks.slice(0, NAMED - 1), more(nicks.length - NAMED + 1)] : nicks,
    language,
  );
}

const spanishNames = (nicks: readonly string[]): string => someOf(nicks, 'es', (others) => `${others} más`);
const englishNames = (nicks: readonly string[]): string => someOf(nicks, 'en', (others) => `${others} more`);

export const recordsText = catalogue(
  {
    progress: 'Tu progreso',
    results: 'Resultados',
    saves: 'Partidas guardadas',
    noSaves: 'No hay partidas guardadas.',
    othersHaveSaves: 'Las de un jugador se ven con --player NAME.',
    unknownSave: (id: string): string =>
      `No tienes ninguna partida guardada con el ID ${id}. «buscaminas-ink resume --json» las lista.`,
    guestHasNoSaves: (nicks: readonly string[]): string =>
      `Juegas como invitado. Hay partidas guardadas de ${spanishNames(nicks)}.`,
    guestHasNoHistory: (nicks: readonly string[]): string =>
      `Juegas como invitado. Hay partidas terminadas de ${spanishNames(nicks)}.`,
    deleteGivesUp: 'Como ya está empezada, contará como abandonada.',
    deleteSave: 'Borrar una partida guardada…',
    deleteSaveQuestion: '¿Borrarla para siempre?',
    history: 'Historial',
    noHistory: 'Todavía no hay partidas terminadas.',
    historyIntro: 'Elige una partida para verla jugada a jugada.',
    older: 'Más antiguas…',
    newer: 'Más recientes…',
    actions: { review: 'revisar', retry: 'repetir', race: 'carrera', share: 'compartir' },
    columns: {
      date: 'Fecha',
      game: 'Juego',
      outcome: 'Resultado',
      time: 'Tiempo',
      speed: '3BV/s',
      work: '3BV',
      efficiency: 'Efic.',
    },
    efficiency: (share: string): string => `eficiencia ${share}`,
    cannotRace: 'No se puede correr contra esa partida: se guardó sin el tiempo de cada jugada.',
    records: 'Récords',
    unknownResult: (id: string): string =>
      `No hay ninguna partida con el ID ${id}. «buscaminas-ink history» las lista.`,
    cannotReplay: 'Esa partida no se puede repetir: su archivo está dañado o es de otra versión.',
    historyHeadings: ['ID', 'Fecha', 'Jugador', 'Resultado', 'Puntos', 'Juego', 'Tiempo', '3BV/s', 'Notas'],
    ranking: 'Clasificación',
    overall: 'General',
    noRanking: 'Todavía no ha puntuado nadie. Los invitados no entran en la clasificación.',
    rankingHeadings: ['', 'Jugador', 'Puntos', 'Ganadas', 'Partidas'],
    bestTimes: 'Mejores tiempos',
    noTimes: 'Todavía no hay tiempos: cuentan las victorias de un jugador, sin ayudas.',
    stats: 'Estadísticas',
    statsOf: (nick: string): string => `Estadísticas · ${nick}`,
    statsHeadings: ['Juego', 'Ganadas', '%', 'Racha', 'Racha máx.', 'Puntos', 'Partidas'],
    percentage: '% ganadas',
    outOf: (won: number, played: number): string => `${won} de ${played}`,
    whatCounts: 'La práctica y las victorias con ayudas solo suman en «Partidas».',
    total: 'Total',
    times: 'Últimos tiempos',
    record: (time: string): string => `récord ${time}`,
  },
  {
    progress: 'Your progress',
    results: 'Results',
    saves: 'Saved games',
    noSaves: 'There are no saved games.',
    othersHaveSaves: "To see a player's, add --player NAME.",
    unknownSave: (id) =>
      `You have no saved game with the ID ${id}. "buscaminas-ink resume --json" lists them.`,
    guestHasNoSaves: (nicks) =>
      `You are playing as a guest. There are saved games for ${englishNames(nicks)}.`,
    guestHasNoHistory: (nicks) =>
      `You are playing as a guest. There are finished games for ${englishNames(nicks)}.`,
    deleteGivesUp: 'You have started it, so it will count as given up.',
    deleteSave: 'Delete a saved game…',
    deleteSaveQuestion: 'Delete it for good?',
    history: 'History',
    noHistory: 'There are no finished games yet.',
    historyIntro: 'Choose a game to see it move by move.',
    older: 'Older…',
    newer: 'Newer…',
    actions: { review: 'review', retry: 'retry', race: 'race', share: 'share' },
    columns: {
      date: 'Date',
      game: 'Game',
      outcome: 'Result',
      time: 'Time',
      speed: '3BV/s',
      work: '3BV',
      efficiency: 'Eff.',
    },
    efficiency: (share) => `efficiency ${share}`,
    cannotRace: 'That game cannot be raced: it was stored without the time of each move.',
    records: 'Records',
    unknownResult: (id) => `There is no game with the ID ${id}. "buscaminas-ink history" lists them.`,
    cannotReplay: 'That game cannot be replayed: its file is damaged, or from another version.',
    historyHeadings: ['ID', 'Date', 'Player', 'Result', 'Points', 'Game', 'Time', '3BV/s', 'Notes'],
    ranking: 'Ranking',
    overall: 'Overall',
    noRanking: 'Nobody has scored yet. Guests are not ranked.',
    rankingHeadings: ['', 'Player', 'Points', 'Won', 'Games'],
    bestTimes: 'Best times',
    noTimes: "There are no times yet: a player's unassisted wins count.",
    stats: 'Statistics',
    statsOf: (nick) => `Statistics · ${nick}`,
    statsHeadings: ['Game', 'Won', '%', 'Streak', 'Longest', 'Points', 'Played'],
    percentage: '% won',
    outOf: (won, played) => `${won} of ${played}`,
    whatCounts: 'Practice and assisted wins add only to "Played".',
    total: 'Total',
    times: 'Latest times',
    record: (time) => `best ${time}`,
  },
);
