/** What the full game says, in play and in a race. */
import { catalogue, count } from '../../../core/catalogue.js';
import { playText } from '../board/messages.js';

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
    notMines: (id) => `Game ${id} is not a Minesweeper (mines) game, so it cannot be raced.`,
    noSuchGame: (game) =>
      `"${game}" is neither a file nor a game in your history. To see the IDs: buscaminas-ink history`,
    nothingOpened: 'No cell was opened in that game, so there is nothing to race against.',
  },
);

/** Its own words in line mode. */
export const MINES_WORDS = {
  explain: ['explicar', 'porque', 'explain', 'why'],
  anySafe: ['segura', 'safe'],
  pencil: ['lapiz', 'pencil'],
  race: ['carrera', 'race'],
  drill: ['entrenar', 'drill', 'train'],
  lesson: ['aprender', 'leccion', 'learn', 'lesson'],
};

export const minesText = catalogue(
  {
    ...playText.es,
    minesLeft: 'Minas',
    assisted: 'con ayudas',
    typePrompt: 'Fila y columna (f 5 7 pone bandera): ',
    lineIntro:
      'Escribe «5 7» para abrir la fila 5, columna 7, y «f 5 7» para poner una bandera. /ayuda explica el resto.',
    lineHelp:
      '«5 7» abre esa fila y columna, o las vecinas si es un número; «f 5 7» pone o quita una bandera. /deshacer retira una jugada, /probabilidades las muestra, /pausa detiene el reloj, /repetir vuelve a empezar el tablero y /nueva reparte otro.',
    lineStart: (row: number, column: number): string => `Empieza por la fila ${row}, columna ${column}.`,
    lineHint:
      'La pista va en tres pasos: dónde mirar, por qué, y jugarla. Marca con = los números, con + las casillas seguras y con ! las minas. Con pistas, probabilidades o deshacer, la partida no da puntos.',
    lineMoreWords:
      '/explicar 5 7 dice qué se sabe de esa casilla, /segura dice si queda alguna segura y /estado repite el tablero. Al terminar: /compartir, /carrera contra esa partida y /entrenar el error.',
    linePencil: '/lapiz 5 7 pone o quita una marca a lápiz, ~, que no es jugada ni bandera.',
    pencilled: (cells: string): string => `A lápiz: ${cells}.`,
    noPencil: 'No hay marcas a lápiz.',
    sitting: (games: number, wins: number, best: string | undefined): string =>
      `Esta sesión: ${count(games, 'partida')}, ${count(wins, 'ganada')}${best ? `, la mejor en ${best}` : ''}`,
    pointed: 'bandera o acorde',
    goOn: 'seguir',
    viKeys:
      'Como en vi, un número repite un movimiento (5l), 0 y $ van a los extremos de la fila, y :q guarda y sale.',
    lineLesson: '¿Es tu primera vez? /aprender abre la primera lección.',
    lineOffers: (canDrill: boolean): string =>
      `También: ${canDrill ? '/entrenar este error, ' : ''}/carrera contra esta partida o /compartir.`,
    whichCell: (word: 'explain' | 'pencil', rows: number, columns: number): string =>
      `Escribe /${MINES_WORDS[word][0]}, una fila de 1 a ${rows} y una columna de 1 a ${columns}, como «/${MINES_WORDS[word][0]} 1 2».`,
    notAWord: 'La partida ha terminado. Escribe una de estas órdenes, o pulsa Intro para salir.',
    noDrill: 'Esta partida no acabó por un error, así que no hay nada que entrenar.',
    lineEnd: (canUndo: boolean): string =>
      `${canUndo ? '/deshacer, ' : ''}/revisar, /repetir, /nueva o Intro para salir: `,
    linePaused: 'En pausa. Pulsa Intro para seguir. ',
    paused: (key: string): string => `En pausa. Pulsa ${key} para seguir.`,
    sure: (key: string): string => `Pulsa ${key} otra vez para abandonar esta partida.`,
    leaveDaily: (key: string): string => `Pulsa ${key} otra vez para jugar otra: el reto se queda guardado.`,
    notCounted: 'Con ayudas: no cuenta para los récords.',
    dailyNoRetry: 'El reto diario no se puede empezar de nuevo.',
    fatal: (row: number, column: number): string => `Pisaste la mina de (${row},${column}).`,
    code: (code: string): string => `Código: ${code}`,
    playIt: (code: string): string => `Para jugar este tablero: buscaminas-ink mines --board ${code}`,
    size: (width: number, height: number, mines: number): string =>
      `${width}×${height}, ${count(mines, 'mina')}`,
    custom: 'A medida…',
    daily: 'Reto diario',
    dailyDetail: (level: string): string => `el mismo para todos · ${level}`,
    dealDetails: {
      'no-guess': 'la lógica basta para terminarlo',
      opening: 'la primera casilla abre una zona',
      safe: 'la primera casilla no es mina',
      random: 'hasta la primera puede ser mina',
    },
    width: 'Columnas',
    height: 'Filas',
    tooManyMines: (asked: number, size: string, deal: string, most: number): string =>
      most > 0
        ? `El reparto ${deal} no admite ${asked} minas en ${size}: el máximo es ${most}.`
        : `Un tablero de ${size} es demasiado pequeño para el reparto ${deal}: el máximo es 0 minas. Usa el reparto safe.`,
    noSimpleCount: (asked: number, size: string, most: number): string =>
      most > 0
        ? `La lógica sencilla (simple) no admite ${asked} minas en ${size}: el máximo es ${most}.`
        : `Un tablero de ${size} es demasiado pequeño para la lógica sencilla (simple). Usa el reparto safe.`,
    noDeepSize: (size: string, side: number, cells: number): string =>
      `La lógica profunda (deep) no admite un tablero de ${size}: necesita al menos ${side} casillas por lado y como mucho ${cells} en total.`,
    noDeepCount: (asked: number, size: string, least: number, most: number): string =>
      `La lógica profunda (deep) no admite ${count(asked, 'mina')} en ${size}: pon entre ${least} y ${most}.`,
    logicNeedsNoGuess: (deal: string): string =>
      `--logic es para tableros sin adivinar, y no se puede usar con --deal ${deal}.`,
    logicDetails: {
      auto: 'profunda en Diabólico, normal en el resto',
      simple: 'basta mirar los números de uno en uno',
      normal: 'a veces hay que comparar dos números',
      deep: 'hay pasos de tres números o más',
    },
    otherLogic: 'Este tamaño no admite la lógica que tienes elegida: se reparte de otra forma.',
    depth: (steps: number): string => `${count(steps, 'paso profundo', 'pasos profundos')} o más`,
    logicUnused: 'solo para el reparto sin adivinar',
    boardsHelp: [
      'El reparto dice cómo se ponen las minas. Con «sin adivinar», siempre hay una jugada que se puede deducir.',
      'La lógica dice cuánto hay que pensar. Un paso profundo es el que solo sale mirando juntos tres números o más, o contando las minas que quedan.',
    ],
    dealing: 'Repartiendo…',
    rules: [
      'Abre todas las casillas que no tengan mina. Cada número dice cuántas minas hay en las ocho casillas que lo rodean. Las banderas son solo notas tuyas: no hacen falta para ganar.',
      'Acorde: cuando un número ya tiene alrededor tantas banderas como indica, ábrelo y se abrirán de golpe sus demás vecinas. Si alguna bandera estaba mal, pisarás una mina.',
      'Ratón: el botón derecho pone bandera al pulsarlo, y el izquierdo abre donde lo sueltes; fuera del tablero, no hace nada. El acorde se hace con el izquierdo sobre un número, con los dos a la vez o con el central. La rueda desplaza.',
      'La pista va en tres pasos: dónde mirar, por qué, y jugarla. También puedes preguntar por la casilla del cursor, o solo si queda alguna segura. Con pistas, preguntas, riesgo o deshacer, la partida no da puntos ni récords; se pueden desactivar en Ajustes.',
      'Al terminar, el 3BV es el mínimo de clics que despejan el tablero sin banderas; 3BV/s, tu velocidad; y la eficiencia, el 3BV entre tus clics. Con banderas y acordes bastan menos: ZiNi es la estimación habitual, y el par, los menos que encontramos. Al perder, el tiempo estimado es el que llevabas camino de hacer. Las casillas se nombran (fila,columna).',
    ],
  },
  {
    ...playText.en,
    minesLeft: 'Mines',
    assisted: 'assisted',
    typePrompt: 'Row and column (f 5 7 to flag): ',
    lineIntro: 'Type "5 7" to open row 5, column 7, and "f 5 7" to flag it. /help explains the rest.',
    lineHelp:
      '"5 7" opens that row and column, or its neighbours if it is a number; "f 5 7" places or removes a flag. /undo takes a move back, /odds shows the probabilities, /pause stops the clock, /retry starts the board again and /new deals another.',
    lineStart: (row, column) => `Start at row ${row}, column ${column}.`,
    lineHint:
      'A hint comes in three steps: where to look, why, and playing it. It marks numbers with =, safe cells with + and mines with !. With hints, odds or undo, the game earns no points.',
    lineMoreWords:
      '/explain 5 7 shows what is known about that cell, /safe says whether any cell is safe, and /state repeats the board. At the end: /share, /race against that game, and /drill the mistake.',
    linePencil: '/pencil 5 7 adds or removes a pencil mark, ~, which is only a note.',
    pencilled: (cells) => `In pencil: ${cells}.`,
    noPencil: 'There are no pencil marks.',
    sitting: (games, wins, best) =>
      `So far: ${count(games, 'game')}, ${wins} won${best ? `, best ${best}` : ''}`,
    pointed: 'flag or chord',
    goOn: 'go on',
    viKeys:
      'As in vi, a number repeats a step (5l), 0 and $ go to the ends of the row, and :q saves and leaves.',
    lineLesson: 'First time? /learn opens the first lesson.',
    lineOffers: (canDrill) =>
      `Also: ${canDrill ? '/drill this mistake, ' : ''}/race against this game, or /share.`,
    whichCell: (word, rows, columns) =>
      `Type /${word}, a row from 1 to ${rows} and a column from 1 to ${columns}, such as "/${word} 1 2".`,
    notAWord: 'The game is over. Type one of these words, or press Enter to leave.',
    noDrill: 'This game did not end in a mistake, so there is nothing to drill.',
    lineEnd: (canUndo) => `${canUndo ? '/undo, ' : ''}/review, /retry, /new, or Enter to leave: `,
    linePaused: 'Paused. Press Enter to continue. ',
    paused: (key) => `Paused. Press ${key} to continue.`,
    sure: (key) => `Press ${key} again to abandon this game.`,
    leaveDaily: (key) => `Press ${key} again for another game: the daily stays saved.`,
    notCounted: 'Assisted: it does not count towards records.',
    dailyNoRetry: 'The daily cannot be restarted.',
    fatal: (row, column) => `You hit the mine at (${row},${column}).`,
    code: (code) => `Code: ${code}`,
    playIt: (code) => `To play this board: buscaminas-ink mines --board ${code}`,
    size: (width, height, mines) => `${width}×${height}, ${count(mines, 'mine')}`,
    custom: 'Custom…',
    daily: 'Daily',
    dailyDetail: (level) => `the same for everyone · ${level}`,
    dealDetails: {
      'no-guess': 'solvable by logic alone',
      opening: 'the first cell opens an area',
      safe: 'the first cell is never a mine',
      random: 'even the first may be a mine',
    },
    width: 'Columns',
    height: 'Rows',
    tooManyMines: (asked, size, deal, most) =>
      most > 0
        ? `The ${deal} deal cannot fit ${asked} mines in ${size}: the most is ${most}.`
        : `A ${size} board is too small for the ${deal} deal: the most is 0 mines. Use the safe deal.`,
    noSimpleCount: (asked, size, most) =>
      most > 0
        ? `Simple logic cannot fit ${asked} mines in ${size}: the most is ${most}.`
        : `A ${size} board is too small for simple logic. Use the safe deal.`,
    noDeepSize: (size, side, cells) =>
      `Deep logic cannot use a ${size} board: it needs at least ${side} cells a side and at most ${cells} in all.`,
    noDeepCount: (asked, size, least, most) =>
      `Deep logic cannot use ${count(asked, 'mine')} in ${size}: choose from ${least} to ${most}.`,
    logicNeedsNoGuess: (deal) => `--logic is for no-guess boards, and cannot be used with --deal ${deal}.`,
    logicDetails: {
      auto: 'deep on Evil, normal on the rest',
      simple: 'one number at a time is enough',
      normal: 'now and then, two numbers together',
      deep: 'some steps take three numbers or more',
    },
    otherLogic: 'The logic you chose is not available at this size, so the board uses another.',
    depth: (steps) => `${count(steps, 'deep step')} or more`,
    logicUnused: 'only for the no-guess deal',
    boardsHelp: [
      'The deal is how the mines are placed. With "no guessing", there is always a move that can be worked out.',
      'The logic is how much thought it takes. A deep step is one that needs three numbers or more together, or the count of mines left.',
    ],
    dealing: 'Dealing…',
    rules: [
      'Open every cell that has no mine. Each number shows how many of the eight cells around it are mines. Flags are only your notes: you do not need them to win.',
      'Chording: once a number has that many flags around it, click it to open all its other neighbours at once. If a flag was wrong, you hit a mine.',
      'Mouse: right-click to flag. The left button opens the cell where you let go, so slide off the board to cancel. Chord with a left click on a number, both buttons, or the middle button. The wheel scrolls.',
      'A hint comes in three steps: where to look, why, and playing it. You can also ask about the cell under the cursor, or only whether any cell is safe. With hints, questions, odds or undo, the game earns no points or records; they can be turned off in Settings.',
      'At the end, 3BV is the fewest clicks that clear the board without flags, 3BV/s is your speed, and efficiency is 3BV over your clicks. Flags and chords take fewer: ZiNi is the usual estimate, and par is the best the game can find. After a loss, the estimated time is the time you were on course for. Cells are given as (row,column).',
    ],
  },
);
