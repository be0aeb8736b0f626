/** What the commands that write tables and replays say. */
import { catalogue } from '../../core/catalogue.js';

export const replayText = catalogue(
  {
    nothingToWrite: '--output necesita un formato: añade --to rawvf o --json.',
    notForRawvf:
      'RAWVF solo guarda partidas del buscaminas completo (mines), y esta es de otro juego. Prueba con --json.',
  },
  {
    nothingToWrite: '--output needs a format: add --to rawvf or --json.',
    notForRawvf:
      'RAWVF holds only games of the full Minesweeper (mines), and this is of another game. Try --json.',
  },
);

const headings = (names: string): string[] => names.split(', ');

export const sheetsText = catalogue(
  {
    history: headings(
      'Jugador, Palabra, Resultado, Fallos, Puntos, Fecha, Juego, Modalidad, Jugadas, Segundos, 3BV, 3BV/s, Con ayudas, Práctica, Reto diario, ID',
    ),
    rounds: headings(
      'Jugador, Palabra, Resultado, Fallos, Puntos, Fecha, Pista, Con ayudas, Repetida, Juego',
    ),
    ranking: headings('Puesto, Jugador, Puntos, Ganadas, Partidas'),
    listRanking: headings('Puesto, Jugador, Puntos, Ganadas, Partidas, Fallos, Fecha'),
    times: headings('Modalidad, Puesto, Jugador, Segundos, Fecha, ID'),
    repeated: 'repetida: no puntúa',
    extra: 'turno extra: no puntúa',
    noRounds: 'Nadie ha jugado todavía con esa lista de palabras.',
    noLists: (game: string): string => `--words no sirve con ${game}, que no usa listas de palabras.`,
    onlyCsv: 'La tabla se escribe en CSV, que Excel y LibreOffice abren: ponle un nombre que acabe en .csv.',
    exportIsJson: (name: string): string =>
      `No se ha escrito ${name}: export guarda una copia de seguridad en JSON, no una tabla. Ponle un nombre que acabe en .json.\nPara una hoja de cálculo: buscaminas-ink history --csv --output tabla.csv`,
  },
  {
    history: headings(
      'Player, Word, Result, Misses, Score, Date, Game, Variant, Moves, Seconds, 3BV, 3BV/s, Assisted, Practice, Daily, ID',
    ),
    rounds: headings('Player, Word, Result, Misses, Score, Date, Clue, Assisted, Repeated, Game'),
    ranking: headings('Position, Player, Score, Won, Games'),
    listRanking: headings('Position, Player, Score, Won, Games, Misses, Date'),
    times: headings('Variant, Position, Player, Seconds, Date, ID'),
    repeated: 'repeated: no points',
    extra: 'extra turn: no points',
    noRounds: 'Nobody has played with that list of words yet.',
    noLists: (game) => `--words is of no use with ${game}, which takes no lists of words.`,
    onlyCsv:
      'The table is written as CSV, which Excel and LibreOffice open: give it a name that ends in .csv.',
    exportIsJson: (name) =>
      `${name} was not written: export makes a backup in JSON, not a table. Give it a name that ends in .json.\nFor a spreadsheet: buscaminas-ink history --csv --output table.csv`,
  },
);
