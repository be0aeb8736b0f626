/** The words around the lessons. Each lesson's own are in its data. */
import { type Localized, catalogue } from '../../../../core/catalogue.js';

/** The player's own keys, by name. */
export type Keys = Readonly<Record<'open' | 'flag' | 'next' | 'hint', string>>;

/** What a board asks when nothing on it is lit. */
export function spot({ es, en }: Localized): Localized {
  return {
    es: `Ahora sin ayuda. En este tablero hay ${es}: busca dónde, y abre o marca todas las casillas que decide.`,
    en: `Now you try. Somewhere on this board is ${en}. Find it, then open or flag every cell it solves.`,
  };
}

export const lessonText = catalogue(
  {
    lesson: (number: number, of: number): string => `Lección ${number} de ${of}`,
    task: (number: number, of: number): string => `Paso ${number} de ${of}`,
    keys: {
      open: ({ open }: Keys): string => `Mueve el cursor con las flechas y abre con ${open}, o haz clic.`,
      jump: ({ next }: Keys): string => `${next} salta a la siguiente casilla tapada junto a un número.`,
      flag: ({ flag }: Keys): string => `La bandera se pone con ${flag}, o con el botón derecho.`,
      unflag: ({ flag }: Keys): string => `${flag} o el botón derecho también la quitan.`,
      chord: ({ open }: Keys): string => `Acorde: ${open} o clic sobre el número.`,
      hint: ({ hint }: Keys): string => `Si te atascas, ${hint} da una pista.`,
    },
    typing: {
      open: 'Escribe la fila y la columna: «2 3» abre la fila 2, columna 3.',
      jump: '/estado repite el tablero.',
      flag: '«f 2 3» pone una bandera en la fila 2, columna 3.',
      unflag: 'Repetir «f 2 3» quita esa bandera.',
      chord: '«c 2 3» hace el acorde en el número de la fila 2, columna 3.',
      hint: 'Si te atascas, /pista da una pista.',
    },
    remarks: {
      revealed: 'Esa casilla ya está abierta',
      startHere: 'Ve a la casilla señalada y ábrela',
      useChord: 'Es segura, pero aquí ábrela con un acorde, sobre el número',
      chordHere: 'Abre el número resaltado como si fuera una casilla tapada',
      tooManyClicks: 'Se puede con menos clics. Prueba otra vez',
      mustGuess: 'Aquí no se sabe de ninguna mina: elige una casilla para abrir',
    },
    start: 'empieza aquí',
    right: '¡Bien!',
    cleared: '¡Tablero despejado!',
    finished: '¡Lección terminada!',
    noHarm: 'Aquí no pierdes nada: prueba otra jugada.',
    bestGuess: (risk: string): string => `Riesgo del ${risk}: el menor que hay.`,
    worseGuess: 'Hay una apuesta mejor',
    risks: (risk: string, lowest: string): string =>
      `Esa es mina el ${risk} de las veces, y otras solo el ${lowest}.`,
    lowestRisk: (lowest: string): string => `El menor riesgo es del ${lowest}.`,
    clicks: (clicks: number, most?: number): string => `Clics: ${clicks}${most ? ` de ${most}` : ''}`,
    efficiency: (bbbv: number, clicks: number, riskText: number): string =>
      `3BV ${bbbv} en ${clicks} clics: eficiencia del ${riskText}\u00a0%.`,
    goOn: 'seguir',
    nextLesson: 'siguiente lección',
    lessons: 'lecciones',
    parts: ['Para ganar tu primera partida', 'Para jugar mejor'],
    done: 'hecha',
    intro: (done: number, of: number): string =>
      done === 0
        ? 'Un minuto o dos cada una. Juegas tú, y equivocarse no cuesta nada.'
        : `Has terminado ${done} de ${of}.`,
    practise: 'A jugar',
    playBeginner: 'Jugar en Principiante',
    beginnerDetail: '9×9, 10 minas, sin adivinar',
    ready: 'Ya puedes ganar una partida',
    readyIntro:
      'Abre cualquier casilla para empezar: siempre habrá una jugada segura. Ahora una mina sí acaba la partida.',
    graduated: 'Esa era la última lección',
    graduatedIntro:
      'Ahora viene la escalera: de tu primera victoria a Experto en menos de un minuto. «Tu progreso» dice cuál es tu siguiente peldaño, y qué te ayudaría más a subirlo.',
    nextRung: 'Tu siguiente peldaño',
    goOnWith: (title: string): string => `Seguir con «${title}»`,
    unknown: (typed: string, names: string): string => `No existe la lección «${typed}». Son: ${names}.`,
    rules: [
      'Abre todas las casillas que no tengan mina. Cada número dice cuántas minas hay en las ocho casillas que lo rodean.',
      'En una lección solo se hacen las jugadas que se pueden demostrar. Cualquier otra se explica, y no cuesta nada. Las lecciones no cuentan en el historial ni dan puntos.',
    ],
  },
  {
    lesson: (number, of) => `Lesson ${number} of ${of}`,
    task: (number, of) => `Step ${number} of ${of}`,
    keys: {
      open: ({ open }) => `Move the cursor with the arrows and open with ${open}, or click.`,
      jump: ({ next }) => `${next} jumps to the next hidden cell beside a number.`,
      flag: ({ flag }) => `Place a flag with ${flag}, or right-click.`,
      unflag: ({ flag }) => `${flag} or a right-click also removes it.`,
      chord: ({ open }) => `To chord, press ${open} or click on the number.`,
      hint: ({ hint }) => `If you get stuck, ${hint} gives a hint.`,
    },
    typing: {
      open: 'Type the row and the column: "2 3" opens row 2, column 3.',
      jump: '/state repeats the board.',
      flag: '"f 2 3" puts a flag on row 2, column 3.',
      unflag: 'Typing "f 2 3" again takes that flag off.',
      chord: '"c 2 3" chords on the number at row 2, column 3.',
      hint: 'If you get stuck, /hint gives a hint.',
    },
    remarks: {
      revealed: 'That cell is already open',
      startHere: 'Go to the marked cell and open it',
      useChord: 'It is safe, but this time chord on the number to open it',
      chordHere: 'Open the highlighted number as if it were a hidden cell',
      tooManyClicks: 'It can be done in fewer clicks. Try again',
      mustGuess: 'No mine is known here: pick a cell to open',
    },
    start: 'start here',
    right: 'Well done!',
    cleared: 'Board cleared!',
    finished: 'Lesson finished!',
    noHarm: 'No harm done: try another move.',
    bestGuess: (risk) => `A risk of ${risk}: the lowest there is.`,
    worseGuess: 'There is a better guess',
    risks: (risk, lowest) => `That one is a mine ${risk} of the time, and others only ${lowest}.`,
    lowestRisk: (lowest) => `The lowest risk is ${lowest}.`,
    clicks: (clicks, most) => `Clicks: ${clicks}${most ? ` of ${most}` : ''}`,
    efficiency: (bbbv, clicks, riskText) => `3BV ${bbbv} in ${clicks} clicks: an efficiency of ${riskText}%.`,
    goOn: 'continue',
    nextLesson: 'next lesson',
    lessons: 'lessons',
    parts: ['Win your first game', 'Play better'],
    done: 'done',
    intro: (done, of) =>
      done === 0
        ? 'A minute or two each. You make the moves, and a mistake costs nothing.'
        : `You have finished ${done} of ${of}.`,
    practise: 'Time to play',
    playBeginner: 'Play Beginner',
    beginnerDetail: '9×9, 10 mines, no guessing',
    ready: 'You are ready to win a game',
    readyIntro:
      'Open any cell to begin: there will always be a safe move. This time a mine does end the game.',
    graduated: 'That was the last lesson',
    graduatedIntro:
      'Next comes the ladder: from your first win to Expert in under a minute. "Your progress" shows your next rung, and what would help you most to climb it.',
    nextRung: 'Your next rung',
    goOnWith: (title) => `Continue with "${title}"`,
    unknown: (typed, names) => `There is no lesson "${typed}". The lessons are: ${names}.`,
    rules: [
      'Open every cell that has no mine. Each number says how many mines there are in the eight cells around it.',
      'A lesson accepts only moves that can be proved. Any other move is explained, and costs nothing. Lessons earn no points and stay out of your history.',
    ],
  },
);
