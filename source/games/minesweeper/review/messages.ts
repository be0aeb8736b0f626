/** What the review says, and the names of its keys. */
import { minesKeyLabels } from '../board/labels.js';
import { catalogue, count, listOf } from '../../../core/catalogue.js';

export const reviewKeyLabels = {
  'replay-play': {
    label: { es: 'ver', en: 'watch' },
    help: { es: 'ver la partida en tiempo real, o parar', en: 'watch in real time, or stop' },
  },
  'replay-next': {
    label: { es: 'siguiente', en: 'next' },
    help: { es: 'una jugada adelante', en: 'one move forward' },
  },
  'replay-previous': {
    label: { es: 'anterior', en: 'previous' },
    help: { es: 'una jugada atrás', en: 'one move back' },
  },
  'replay-forward': { label: { es: 'diez jugadas adelante', en: 'ten moves forward' } },
  'replay-back': { label: { es: 'diez jugadas atrás', en: 'ten moves back' } },
  'replay-first': { label: { es: 'al principio', en: 'to the start' } },
  'replay-last': { label: { es: 'al final', en: 'to the end' } },
  'replay-faster': { label: { es: 'más rápido', en: 'faster' } },
  'replay-slower': { label: { es: 'más lento', en: 'slower' } },
  'replay-mistake': {
    label: { es: 'error', en: 'mistake' },
    help: { es: 'al siguiente error', en: 'to the next mistake' },
  },
  'replay-earlier-mistake': { label: { es: 'al error anterior', en: 'to the previous mistake' } },
  'replay-guess': {
    label: { es: 'apuesta', en: 'guess' },
    help: { es: 'a la siguiente apuesta obligada', en: 'to the next forced guess' },
  },
  'replay-pause': {
    label: { es: 'pausa', en: 'pause' },
    help: { es: 'a la siguiente pausa larga', en: 'to the next long pause' },
  },
  'replay-clicks': {
    label: { es: 'clics', en: 'clicks' },
    help: {
      es: 'a la siguiente jugada que costó clics de más',
      en: 'to the next move that cost extra clicks',
    },
  },
  'replay-par': {
    label: { es: 'par', en: 'par' },
    help: {
      es: 'ver cómo se hace el par, o volver a la partida',
      en: 'see how par is made, or go back to the game',
    },
  },
  'replay-summary': { label: { es: 'resumen', en: 'summary' } },
  'replay-practice': {
    label: { es: 'jugar', en: 'play on' },
    help: { es: 'jugar desde aquí, como práctica', en: 'play on from here, as practice' },
  },
  odds: minesKeyLabels.odds,
  tiles: { label: { es: 'tamaño de las casillas', en: 'size of the tiles' } },
  race: {
    label: { es: 'carrera', en: 'race' },
    help: { es: 'correr contra esta partida', en: 'race against this game' },
  },
  drill: {
    label: { es: 'entrenar', en: 'drill' },
    help: {
      es: 'en un error o una pausa, entrenar esa posición',
      en: 'at a mistake or a pause, drill that position',
    },
  },
};

export const reviewText = catalogue(
  {
    title: 'Revisión',
    summary: 'Resumen',
    judging: 'Revisando las jugadas…',
    outcomes: { won: 'Ganada', lost: 'Perdida', unfinished: 'Sin terminar' },
    outcomeIn: (outcome: string, time: string): string => `${outcome} en ${time}`,
    playedBy: (player: string): string => `Partida de ${player}`,
    needless: (moves: number): string =>
      moves === 0 ? 'Sin riesgos innecesarios' : count(moves, 'riesgo innecesario', 'riesgos innecesarios'),
    forced: (moves: number): string =>
      moves === 0 ? 'Sin apuestas obligadas' : count(moves, 'apuesta obligada', 'apuestas obligadas'),
    survival: (chance: string): string => `${chance} de sobrevivir`,
    luckless: 'las decidía el programa, no el azar',
    wasted: (clicks: number, all: number): string =>
      clicks === 0 ? 'Ningún clic en vano' : `${clicks} de ${all} clics en vano`,
    extra: (clicks: number): string =>
      clicks === 0 ? 'No se ven clics de más' : count(clicks, 'clic de más', 'clics de más'),
    idleFlags: (flags: number): string => count(flags, 'bandera sin usar', 'banderas sin usar'),
    missedChords: (chords: number): string => count(chords, 'acorde perdido', 'acordes perdidos'),
    idleFlag: 'Bandera sin usar',
    idleFlagCost: (cell: string, isTakenOff: boolean): string =>
      `Ningún acorde usó la bandera de ${cell}: ${isTakenOff ? 'ponerla y quitarla costó 2 clics' : 'costó 1 clic'}.`,
    missedChord: 'Acorde perdido',
    missedChordCost: (value: number, cell: string, opened: number, flags: number, saved: number): string =>
      `Abriste una a una ${opened} casillas junto al ${value} de ${cell}. ${
        flags === 0
          ? 'Ya tenía sus banderas, y un acorde ahorraba'
          : `${flags === 1 ? 'La mina que le faltaba ya se deducía: marcarla' : `Las ${flags} minas que le faltaban ya se deducían: marcarlas`} y hacer un acorde ahorraba`
      } ${count(saved, 'clic')}.`,
    parLine: 'Línea del par',
    parIn: (clicks: number): string => `Par en ${count(clicks, 'clic')}`,
    parKnows: 'Esta línea sabe dónde están las minas: prueba el par, pero jugando quizá no se podía deducir.',
    yourClicks: (clicks: number): string => `la partida llevó ${count(clicks, 'clic')}`,
    toGame: 'partida',
    pauses: (times: readonly string[]): string =>
      times.length === 1 ? 'Pausa más larga' : 'Pausas más largas',
    atMoves: (moves: readonly string[]): string =>
      `${moves.length === 1 ? 'jugada' : 'jugadas'} ${listOf(moves, 'es')}`,
    more: (moves: number): string => `${moves} más`,
    lacks: {
      needless: 'En esta partida no hay ningún error.',
      forced: 'En esta partida no hay ninguna apuesta obligada.',
      slow: 'En esta partida no hay ninguna pausa larga.',
      costly: 'No hay banderas sin usar ni acordes perdidos que mostrar.',
      par: 'Este tablero es demasiado grande para calcular su par.',
    },
    moves: { reveal: 'Abrir', flag: 'Marcar', unflag: 'Desmarcar', chord: 'Acorde' },
    comesNext: 'Posición anterior a la jugada.',
    slow: (time: string): string => `Pausa de ${time} antes de esta jugada.`,
    slowTitle: (time: string): string => `Pausa de ${time}`,
    askHint: (key: string): string => `Así estaba el tablero. Pulsa ${key} para ver qué se podía deducir.`,
    certain: 'Jugada segura',
    hitMine: 'Explota una mina.',
    nothingLeft: 'No queda nada que abrir.',
    anyIsSafe: 'La primera casilla era segura, fuera cual fuera.',
    markedIsSafe: (cell: string): string => `La casilla marcada, ${cell}, era segura.`,
    stop: 'parar',
    step: 'paso',
    speed: 'velocidad',
    rules: [
      'La revisión juzga cada jugada por lo que se veía al hacerla. Es segura si los números lo demostraban; una apuesta obligada si nada era seguro; y un riesgo innecesario, un error, si había alguna casilla segura o la elegida era mina con certeza.',
      'La línea de tiempo marca los errores con ✗, las apuestas con ? y las pausas largas con z. Las barras de encima son el ritmo de juego. Haz clic en ella, o arrastra, para ir a cualquier momento.',
      'Cada error del resumen lleva el número de su jugada, el patrón que lo habría evitado y el riesgo que se corrió.',
      'El par es el mínimo de clics que encontramos sabiendo dónde están las minas, y ZiNi, la estimación habitual. Los clics de más, marcados con +, solo cuentan lo que se veía: banderas que ningún acorde usó, y casillas abiertas una a una cuando un acorde seguro costaba menos.',
      'Un clic en vano es el que no cambia nada en el tablero. Lo que juegues desde una revisión cuenta como práctica.',
    ],
    lineHelp:
      'Intro avanza una jugada y un número va a esa jugada. /error, /apuesta y /pausa van a la siguiente de cada clase, y /clics, a la siguiente que costó clics de más; /par muestra la línea del par; /anterior retrocede y /resumen vuelve al resumen. /pista y /prob ayudan en cualquier jugada.',
    lineOffers: {
      playOn: '/jugar sigue desde aquí, como práctica.',
      race: '/carrera corre contra esta partida.',
      drill: '/entrenar practica el error o la pausa que tienes delante.',
    },
    lineIntro: '/error va al siguiente error, y /ayuda dice qué más se puede hacer.',
    lineParIntro: 'Intro avanza un clic, y /par vuelve a la partida.',
    noSuchMove: (moves: number): string => `Escribe un número de jugada entre 0 y ${moves}, o /ayuda.`,
  },
  {
    title: 'Review',
    summary: 'Summary',
    judging: 'Analysing the moves…',
    outcomes: { won: 'Won', lost: 'Lost', unfinished: 'Unfinished' },
    outcomeIn: (outcome, time) => `${outcome} in ${time}`,
    playedBy: (player) => `Played by ${player}`,
    needless: (moves) => (moves === 0 ? 'No needless risks' : count(moves, 'needless risk')),
    forced: (moves) => (moves === 0 ? 'No forced guesses' : count(moves, 'forced guess', 'forced guesses')),
    survival: (chance) => `${chance} survival odds`,
    luckless: 'settled by the program, not by luck',
    wasted: (clicks, all) => (clicks === 0 ? 'No wasted clicks' : `${clicks} of ${all} clicks wasted`),
    extra: (clicks) => (clicks === 0 ? 'No extra clicks found' : count(clicks, 'extra click')),
    idleFlags: (flags) => count(flags, 'unused flag'),
    missedChords: (chords) => count(chords, 'missed chord'),
    idleFlag: 'An unused flag',
    idleFlagCost: (cell, isTakenOff) =>
      `No chord used the flag at ${cell}: ${isTakenOff ? 'putting it on and taking it off cost 2 clicks' : 'it cost 1 click'}.`,
    missedChord: 'A missed chord',
    missedChordCost: (value, cell, opened, flags, saved) =>
      `You opened ${opened} cells around the ${value} at ${cell} one by one. ${
        flags === 0
          ? 'It already had its flags, so a chord'
          : `${flags === 1 ? 'Its missing mine was already certain: flagging it' : `Its ${flags} missing mines were already certain: flagging them`} and chording`
      } would have saved ${count(saved, 'click')}.`,
    parLine: 'The par line',
    parIn: (clicks) => `Par in ${count(clicks, 'click')}`,
    parKnows:
      'These moves use the mine positions. They prove the par, but a player might have no way to find them.',
    yourClicks: (clicks) => `this game took ${count(clicks, 'click')}`,
    toGame: 'game',
    pauses: (times) => (times.length === 1 ? 'Longest pause' : 'Longest pauses'),
    atMoves: (moves) => `${moves.length === 1 ? 'move' : 'moves'} ${listOf(moves, 'en')}`,
    more: (moves) => `${moves} more`,
    lacks: {
      needless: 'This game has no mistakes.',
      forced: 'This game has no forced guesses.',
      slow: 'This game has no long pauses.',
      costly: 'There is no unused flag or missed chord to show.',
      par: 'This board is too large to work out its par.',
    },
    moves: { reveal: 'Open', flag: 'Flag', unflag: 'Unflag', chord: 'Chord' },
    comesNext: 'The position before the move.',
    slow: (time) => `A pause of ${time} before this move.`,
    slowTitle: (time) => `A pause of ${time}`,
    askHint: (key) => `This is how the board stood. Press ${key} to see what you could have worked out.`,
    certain: 'A certain move',
    hitMine: 'A mine goes off.',
    nothingLeft: 'There is nothing left to open.',
    anyIsSafe: 'Any first cell would have been safe.',
    markedIsSafe: (cell) => `The marked cell, ${cell}, was safe.`,
    stop: 'stop',
    step: 'step',
    speed: 'speed',
    rules: [
      'The review judges each move by what could be seen when it was made. It is certain if the numbers proved it; a forced guess if nothing was safe; and a needless risk, a mistake, if some cell was safe or the chosen one was certainly a mine.',
      'The timeline marks mistakes with ✗, guesses with ? and long pauses with z. The bars above it are the pace of play. Click on it, or drag, to go to any moment.',
      'For each mistake, the summary gives the move number, the pattern you missed and the risk you ran.',
      'Par is the fewest clicks the game can find, knowing where the mines are, and ZiNi is the usual estimate. Extra clicks, marked +, count only what could be seen: flags that no chord used, and cells opened one by one when a safe chord cost less.',
      'A wasted click is one that changes nothing on the board. Playing on from a review counts as practice.',
    ],
    lineHelp:
      'Enter steps forward one move, and a number jumps to that move. /mistake, /guess and /pause go to the next of each kind, and /clicks to the next move that cost extra clicks; /par shows the par line; /back goes one move back, and /summary to the summary. /hint and /odds help at any move.',
    lineOffers: {
      playOn: '/play continues from here, as practice.',
      race: '/race races against this game.',
      drill: '/drill practises the mistake or pause in view.',
    },
    lineIntro: '/mistake goes to the next mistake, and /help lists what else you can do.',
    lineParIntro: 'Enter steps forward one click, and /par goes back to the game.',
    noSuchMove: (moves) => `Type a move number from 0 to ${moves}, or /help.`,
  },
);
