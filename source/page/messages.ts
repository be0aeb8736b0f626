import { catalogue } from '../core/catalogue.js';
import { LANGUAGES, type Language } from '../core/language.js';

const MESSAGES = catalogue(
  {
    askCode: 'Escribe el código de la sala',
    wrongCode: 'Ese no es el código de la sala. Prueba otra vez.',
    join: 'Entrar',
    connecting: 'Entrando en la sala…',
    unreachable: 'La sala no responde. Seguimos intentándolo…',
    dropped: 'Se ha cortado la conexión. Volviendo a entrar…',
    full: 'La sala está llena.',
    over: 'Ya no estás en la sala.',
    retry: 'Probar otra vez',
    rejoin: 'Volver a entrar',
    askCopy: 'Este es el texto para copiar',
    copy: 'Copiar',
    askPaste: 'Pega aquí el texto',
    paste: 'Pegar',
    cancel: 'Cancelar',
    keyboard: 'Teclado',
    enter: 'Intro',
    arrows: { left: 'Izquierda', up: 'Arriba', down: 'Abajo', right: 'Derecha' },
  },
  {
    askCode: 'Enter the room code',
    wrongCode: 'That code is wrong. Try again.',
    join: 'Join',
    connecting: 'Joining the room…',
    unreachable: 'The room is not answering. Still trying…',
    dropped: 'The connection has dropped. Reconnecting…',
    full: 'The room is full.',
    over: 'You are no longer in the room.',
    retry: 'Try again',
    rejoin: 'Join again',
    askCopy: 'Here is the text to copy',
    copy: 'Copy',
    askPaste: 'Paste the text here',
    paste: 'Paste',
    cancel: 'Cancel',
    keyboard: 'Keyboard',
    enter: 'Enter',
    arrows: { left: 'Left', up: 'Up', down: 'Down', right: 'Right' },
  },
);

/** The first of the browser's languages that is one of ours. */
export const language: Language | undefined = navigator.languages.flatMap((tag) =>
  LANGUAGES.filter((ours) => ours === tag.split('-')[0].toLowerCase()),
)[0];

export const texts = MESSAGES[language ?? LANGUAGES[0]];
