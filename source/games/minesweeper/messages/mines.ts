import { catalogue, count } from '../../../core/catalogue.js';

export const minesText = catalogue(
  {
    minesLeft: 'Minas',
    time: 'Tiempo',
    assisted: 'con ayudas',
    prompt: 'Jugada: ',
    typePrompt: 'Fila y columna (f 5 7 pone bandera): ',
    lineIntro:
      'Escribe «5 7» para abrir la fila 5, columna 7, y «f 5 7» para poner una bandera. /ayuda explica el resto.',
    lineHelp:
      '«5 7» abre esa fila y columna, o las vecinas si es un número; «f 5 7» pone o quita una bandera. /deshacer retira una jugada, /probabilidades las muestra, /pausa detiene el reloj, /repetir vuelve a empezar el tablero y /nueva reparte otro.',
    lineStart: (row: number, column: number): string => `Empieza por la fila ${row}, columna ${column}.`,
    markedStart: 'Empieza por la casilla marcada con +',
    lineEnd: (canUndo: boolean): string =>
      `${canUndo ? '/deshacer, ' : ''}/revisar, /repetir, /nueva o Intro para salir: `,
    linePaused: 'En pausa. Pulsa Intro para seguir. ',
    paused: (key: string): string => `En pausa. Pulsa ${key} para seguir.`,
    sure: (key: string): string => `Pulsa ${key} otra vez para abandonar esta partida.`,
    dailyNoRetry: 'El reto diario no se puede empezar de nuevo.',
    remarks: {
      badMove: 'Escribe una fila y una columna, como «5 7», o «f 5 7» para una bandera',
      flagged: 'Esa casilla tiene una bandera: quítala para abrirla',
      notANumber: 'Solo se pueden abrir las vecinas de un número',
      chordFlags: 'Para abrir las vecinas de un número, debe tener justo esas banderas alrededor',
      nothingToUndo: 'No hay nada que deshacer',
      undone: 'Jugada deshecha: ahora es una partida con ayudas',
      cannotDeal: 'No sale un tablero sin adivinar desde esa casilla. Prueba otra, o pon menos minas',
      assistsOff: 'Las ayudas están desactivadas. Puedes activarlas en Ajustes',
      startHere: 'Este tablero se empieza por la casilla marcada',
      firstIsSafe: 'La primera casilla nunca es una mina: abre la que quieras',
      startIsSafe: 'La casilla de salida es segura: empieza por ella',
    },
    clicks: 'Clics',
    efficiency: 'Eficiencia',
    legend: { exploded: 'la que pisaste', mine: 'mina', wrongFlag: 'bandera errónea' },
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
    dealing: 'Repartiendo…',
    rules: [
      'Abre todas las casillas que no tengan mina. Cada número dice cuántas minas hay en las ocho casillas que lo rodean. Las banderas son solo notas tuyas: no hacen falta para ganar.',
      'Acorde: cuando un número ya tiene alrededor tantas banderas como indica, ábrelo y se abrirán de golpe sus demás vecinas. Si alguna bandera estaba mal, pisarás una mina.',
      'Ratón: el botón izquierdo abre o hace el acorde, el derecho pone bandera, el central hace el acorde y la rueda desplaza.',
      'La pista va en tres pasos: dónde mirar, por qué, y jugarla. Marca con = los números, con + las casillas seguras y con ! las minas. Con pistas, probabilidades o deshacer, la partida no da puntos.',
    ],
  },
  {
    minesLeft: 'Mines',
    time: 'Time',
    assisted: 'assisted',
    prompt: 'Move: ',
    typePrompt: 'Row and column (f 5 7 puts a flag): ',
    lineIntro: 'Type "5 7" to open row 5, column 7, and "f 5 7" to put a flag. /help explains the rest.',
    lineHelp:
      '"5 7" opens that row and column, or its neighbours if it is a number; "f 5 7" puts or removes a flag. /undo takes a move back, /odds shows the probabilities, /pause stops the clock, /retry starts the board again and /new deals another.',
    lineStart: (row, column) => `Start at row ${row}, column ${column}.`,
    markedStart: 'Start at the cell marked +',
    lineEnd: (canUndo) => `${canUndo ? '/undo, ' : ''}/review, /retry, /new, or Enter to leave: `,
    linePaused: 'Paused. Press Enter to go on. ',
    paused: (key) => `Paused. Press ${key} to go on.`,
    sure: (key) => `Press ${key} again to give this game up.`,
    dailyNoRetry: 'The daily cannot be started over.',
    remarks: {
      badMove: 'Type a row and a column, such as "5 7", or "f 5 7" for a flag',
      flagged: 'That cell has a flag: remove it to open the cell',
      notANumber: 'Only a number can have its neighbours opened',
      chordFlags: "To open a number's neighbours, it needs exactly that many flags around it",
      nothingToUndo: 'There is nothing to undo',
      undone: 'Move undone: the game counts as assisted',
      cannotDeal: 'No no-guess board was found from that cell. Try another, or use fewer mines',
      assistsOff: 'Assists are off. You can turn them on in Settings',
      startHere: 'This board starts at the marked cell',
      firstIsSafe: 'The first cell is never a mine: open any',
      startIsSafe: 'The starting cell is safe: begin there',
    },
    clicks: 'Clicks',
    efficiency: 'Efficiency',
    legend: { exploded: 'the one you hit', mine: 'mine', wrongFlag: 'wrong flag' },
    fatal: (row, column) => `You hit the mine at (${row},${column}).`,
    code: (code) => `Code: ${code}`,
    playIt: (code) => `To play this board: buscaminas-ink mines --board ${code}`,
    size: (width, height, mines) => `${width}×${height}, ${count(mines, 'mine')}`,
    custom: 'Custom…',
    daily: 'Daily',
    dailyDetail: (level) => `the same for everyone · ${level}`,
    dealDetails: {
      'no-guess': 'logic alone finishes it',
      opening: 'the first cell opens an area',
      safe: 'the first cell is no mine',
      random: 'even the first may be a mine',
    },
    width: 'Columns',
    height: 'Rows',
    tooManyMines: (asked, size, deal, most) =>
      most > 0
        ? `The ${deal} deal does not take ${asked} mines in ${size}: the most is ${most}.`
        : `A ${size} board is too small for the ${deal} deal: the most is 0 mines. Use the safe deal.`,
    noSimpleCount: (asked, size, most) =>
      most > 0
        ? `Simple logic does not take ${asked} mines in ${size}: the most is ${most}.`
        : `A ${size} board is too small for simple logic. Use the safe deal.`,
    noDeepSize: (size, side, cells) =>
      `Deep logic does not take a ${size} board: it needs at least ${side} cells a side and at most ${cells} in all.`,
    noDeepCount: (asked, size, least, most) =>
      `Deep logic does not take ${count(asked, 'mine')} in ${size}: use from ${least} to ${most}.`,
    logicNeedsNoGuess: (deal) => `--logic is for no-guess boards, and cannot be used with --deal ${deal}.`,
    logicDetails: {
      auto: 'deep on Evil, normal on the rest',
      simple: 'one number at a time is enough',
      normal: 'now and then, two numbers together',
      deep: 'some steps take three numbers or more',
    },
    otherLogic: 'This size does not take the logic that you chose: it is dealt another way.',
    depth: (steps) => `${count(steps, 'deep step')} or more`,
    logicUnused: 'only for the no-guess deal',
    dealing: 'Dealing…',
    rules: [
      'Open every cell that has no mine. Each number tells how many of the eight cells around it are mines. Flags are only your notes: you do not need them to win.',
      'Chording: once a number has as many flags around it as it says, open it, and all its other neighbours open at once. If a flag was wrong, you hit a mine.',
      'Mouse: the left button opens or chords, the right one flags, the middle one chords, and the wheel scrolls.',
      'A hint comes in three steps: where to look, why, and playing it. It marks numbers with =, safe cells with + and mines with !. With hints, odds or undo, the game earns no points.',
    ],
  },
);
