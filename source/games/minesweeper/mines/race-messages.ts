import { catalogue } from '../../../core/catalogue.js';

export const raceText = catalogue(
  {
    race: 'carrera',
    you: 'Tú',
    rival: 'Rival',
    against: (name: string | undefined, time: string): string =>
      `Carrera contra ${name ?? 'una grabación'}: ${time}.`,
    endings: {
      won: (time: string): string => `ganó en ${time}`,
      lost: (time: string): string => `pisó una mina a los ${time}`,
      playing: (time: string): string => `lo dejó a los ${time}`,
    },
    evenPace: 'Esa partida no guarda el tiempo de cada jugada, así que avanza a ritmo constante.',
    ahead: (time: string): string => `${time} por delante`,
    behind: (time: string): string => `${time} por detrás`,
    level: 'a la par',
    further: 'llegas más lejos',
    wonBy: (time: string): string => `¡Ganas la carrera por ${time}!`,
    lostBy: (time: string): string => `Pierdes la carrera por ${time}.`,
    tie: 'La carrera acaba en empate.',
    wonAlone: '¡Ganas la carrera! Tu rival no terminó.',
    fell: (own: string, theirs: string): string =>
      `Tu carrera acaba en el ${own}; tu rival iba por el ${theirs}.`,
    againstBest: 'Carrera contra tu récord',
    notMines: (id: string): string =>
      `La partida ${id} no es de Buscaminas (mines), así que no sirve para una carrera.`,
    noSuchGame: (game: string): string =>
      `«${game}» no es un archivo ni una partida del historial. Puedes ver los ID con: buscaminas-ink history`,
    nothingOpened: 'En esa partida no se abrió ninguna casilla, así que no hay contra qué correr.',
  },
  {
    race: 'race',
    you: 'You',
    rival: 'Rival',
    against: (name, time) => `A race against ${name ?? 'a recording'}: ${time}.`,
    endings: {
      won: (time) => `won in ${time}`,
      lost: (time) => `hit a mine at ${time}`,
      playing: (time) => `stopped at ${time}`,
    },
    evenPace: 'That game has no time for each move, so it runs at an even pace.',
    ahead: (time) => `${time} ahead`,
    behind: (time) => `${time} behind`,
    level: 'level',
    further: 'you got further',
    wonBy: (time) => `You win the race by ${time}!`,
    lostBy: (time) => `You lose the race by ${time}.`,
    tie: 'The race is a tie.',
    wonAlone: 'You win the race! Your rival did not finish.',
    fell: (own, theirs) => `Your race ends at ${own}; your rival was at ${theirs}.`,
    againstBest: 'Race your best',
    notMines: (id) => `Game ${id} is not one of Minesweeper (mines), so it cannot be raced.`,
    noSuchGame: (game) =>
      `"${game}" is neither a file nor a game of the history. To see the IDs: buscaminas-ink history`,
    nothingOpened: 'No cell was opened in that game, so there is nothing to race against.',
  },
);
