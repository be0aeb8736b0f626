/** Words that every screen uses. */
import { catalogue } from '../../core/catalogue.js';
import { fold } from '../../core/text.js';

export const commonText = catalogue(
  {
    yes: 'Sí',
    no: 'No',
    yesOrNo: '(s/n)',
    answerYesOrNo: 'Responde s (sí) o n (no)',
    guest: 'Invitado',
    back: 'volver',
    quit: 'salir',
    move: 'mover',
    scroll: 'desplazar',
    choose: 'elegir',
    accept: 'aceptar',
    previous: 'anterior',
    next: 'siguiente',
    ends: 'primera y última',
    helpTitle: (game: string): string => `Ayuda · ${game}`,
    shareTitle: 'Compartir',
    shareNote: 'Enviado al portapapeles. Si tu terminal no lo admite, selecciónalo aquí con el ratón.',
    menuHelp: 'Elige con las flechas e Intro, o con un clic.',
    pageHelp: 'Si la página no cabe, desplázala con las flechas, RePág y AvPág o la rueda del ratón.',
    questionHelp:
      'Escribe la respuesta y pulsa Intro. Las flechas, Inicio, Fin y Supr sirven para corregirla.',
    replayHelp: 'Recorre la partida jugada a jugada con las flechas o la rueda del ratón.',
    cancel: 'cancelar',
    practice: 'práctica',
    dailyOf: (day: string): string => `reto del ${day}`,
    keys: 'Teclas',
    always: 'Ctrl+C sale del programa y Ctrl+Z lo suspende. Las teclas se cambian en Ajustes.',
    noPaste: 'Aquí no se puede pegar texto.',
    tooSmall: 'Agranda la ventana',
    notSaving: 'sin guardar',
    soundOn: 'Sonido activado',
    soundOff: 'Sonido desactivado',
    option: 'Opción: ',
    optionBack: (back: string): string => `Intro: ${back}`,
    badOption: (keys: string): string => `Escribe una de estas opciones: ${keys}`,
    pressEnter: (what: string): string => `Pulsa INTRO para ${what}. `,
    stepOf: (step: number, steps: number): string => (step === 0 ? 'Inicio' : `Jugada ${step} de ${steps}`),
    nextStep: 'Intro: siguiente · /salir: terminar ',
    unknownWord: (word: string): string => `No existe la orden ${word}. Escribe /ayuda para verlas todas.`,
    wordNotNow: (word: string): string =>
      `Ahora no se puede usar ${word}. Escribe /ayuda para ver las órdenes.`,
    lineWords: '/pista pide una pista, /ayuda repite esto y /salir guarda la partida y sale.',
    stop: 'detener',
    working: 'Un momento…',
    doneOf: (done: number, total: number): string => `${done} de ${total}`,
    thinking: 'Pensando…',
    promptLimit: (most: number): string => `(máximo ${most} caracteres)`,
  },
  {
    yes: 'Yes',
    no: 'No',
    yesOrNo: '(y/n)',
    answerYesOrNo: 'Answer y (yes) or n (no)',
    guest: 'Guest',
    back: 'back',
    quit: 'quit',
    move: 'move',
    scroll: 'scroll',
    choose: 'choose',
    accept: 'accept',
    previous: 'previous',
    next: 'next',
    ends: 'first and last',
    helpTitle: (game) => `Help · ${game}`,
    shareTitle: 'Share',
    shareNote: 'Sent to the clipboard. If your terminal does not allow that, select it here with the mouse.',
    menuHelp: 'Choose with the arrows and Enter, or with a click.',
    pageHelp: 'If the page does not fit, scroll it with the arrows, PgUp and PgDn or the mouse wheel.',
    questionHelp: 'Type the answer and press Enter. Use the arrows, Home, End and Del to edit it.',
    replayHelp: 'Go through the game move by move with the arrows or the mouse wheel.',
    cancel: 'cancel',
    practice: 'practice',
    dailyOf: (day) => `daily for ${day}`,
    keys: 'Keys',
    always: 'Ctrl+C quits and Ctrl+Z suspends. Keys can be changed in Settings.',
    noPaste: 'Text cannot be pasted here.',
    tooSmall: 'Enlarge the window',
    notSaving: 'not saving',
    soundOn: 'Sound on',
    soundOff: 'Sound off',
    option: 'Option: ',
    optionBack: (back) => `Enter: ${back}`,
    badOption: (keys) => `Type one of these options: ${keys}`,
    pressEnter: (what) => `Press ENTER to ${what}. `,
    stepOf: (step, steps) => (step === 0 ? 'Start' : `Move ${step} of ${steps}`),
    nextStep: 'Enter: next · /quit: stop ',
    unknownWord: (word) => `There is no command ${word}. Type /help to see them all.`,
    wordNotNow: (word) => `${word} cannot be used now. Type /help to see the commands.`,
    lineWords: '/hint asks for a hint, /help repeats this, and /quit saves the game and leaves.',
    stop: 'stop',
    working: 'One moment…',
    doneOf: (done, total) => `${done} of ${total}`,
    thinking: 'Thinking…',
    promptLimit: (most) => `(${most} characters at most)`,
  },
);

/** Yes or no, in either language and any case; nothing for anything else. */
export function parseYesOrNo(typed: string): boolean | undefined {
  const answer = fold(typed.trim());
  if (['s', 'si', 'y', 'yes'].includes(answer)) return true;
  return ['n', 'no'].includes(answer) ? false : undefined;
}

/** Whether a name is the word for a guest, in either language. */
export function isGuestWord(typed: string): boolean {
  return Object.values(commonText).some(({ guest }) => fold(guest) === fold(typed));
}

const WORDS = {
  hint: ['pista', 'hint'],
  help: ['ayuda', 'help'],
  quit: ['salir', 'quit'],
  undo: ['deshacer', 'undo'],
  review: ['revisar', 'review'],
  odds: ['probabilidades', 'prob', 'odds'],
  pause: ['pausa', 'pause'],
  retry: ['repetir', 'retry'],
  again: ['nueva', 'new'],
  giveUp: ['rendirse', 'resign'],
  state: ['estado', 'state'],
  share: ['compartir', 'share'],
};

export type Word = keyof typeof WORDS | 'unknown';

/** A line such as `/fila 3` as one of a game's own `words` and the text after it; nothing for any other line. */
export function parseOwnWord<Name extends string>(
  line: string,
  words: Readonly<Record<Name, readonly string[]>>,
): { word: Name; rest: string } | undefined {
  const [, typed, rest] = /^\/(\S+)\s*(.*)$/.exec(fold(line.trim())) ?? [];
  const word = (Object.keys(words) as Name[]).find((name) => words[name].includes(typed));
  return word && { word, rest };
}

/** A line-mode word such as `/pista`, in either language; nothing for a line that has no slash. */
export function parseWord(line: string): Word | undefined {
  if (!line.trim().startsWith('/')) return undefined;
  const found = parseOwnWord(line, WORDS);
  return found?.rest === '' ? found.word : 'unknown';
}
