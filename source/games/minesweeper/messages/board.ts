/** The words around the board in Ink. */
import { catalogue } from '../../../core/catalogue.js';

export const boardText = catalogue(
  {
    best: 'Tu récord',
    streak: 'Racha',
    won: '¡Tablero despejado!',
    lost: '¡Bum! Has pisado una mina.',
    start: 'Empieza por la casilla marcada.',
    firstMove: 'Abre cualquier casilla para empezar.',
    lesson: (key: string): string => `¿Es tu primera vez? Pulsa «${key}» para aprender jugando.`,
    next: { why: 'por qué', more: 'seguir', play: 'jugarla' },
    safe: 'es segura',
    mine: 'es una mina',
    odds: 'Riesgo de mina',
    estimatedOdds: 'Riesgo estimado',
    oddsWhere: 'Pon el cursor en una casilla tapada.',
    oddsHere: (risk: string): string => `En el cursor: ${risk}.`,
    oddsElsewhere: (risk: string): string => `Lejos de los números: ${risk}.`,
  },
  {
    best: 'Your best',
    streak: 'Streak',
    won: 'Board cleared!',
    lost: 'Boom! You hit a mine.',
    start: 'Start at the marked cell.',
    firstMove: 'Open any cell to begin.',
    lesson: (key) => `First time? Press "${key}" to learn by playing.`,
    next: { why: 'why', more: 'go on', play: 'play it' },
    safe: 'is safe',
    mine: 'is a mine',
    odds: 'Chance of a mine',
    estimatedOdds: 'Estimated chance',
    oddsWhere: 'Put the cursor on a hidden cell.',
    oddsHere: (risk) => `At the cursor: ${risk}.`,
    oddsElsewhere: (risk) => `Away from the numbers: ${risk}.`,
  },
);
