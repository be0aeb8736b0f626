/** Opening a list from the menu. */
import { catalogue } from '../../../core/catalogue.js';

export const openListText = catalogue(
  {
    goOn: 'continuar',
    openTitle: 'Abrir una lista',
    another: 'Abrir otra…',
    pathIntro:
      'Escribe la ruta de un archivo de texto, CSV o JSON, o de una carpeta. También puedes arrastrarlo hasta aquí.',
    path: 'Archivo: ',
    readAs: (reading: string): string => `Las columnas se han leído como ${reading}. ¿Es así?`,
    readRight: 'Sí, continuar',
    readOtherwise: (reading: string): string => `No, son ${reading}`,
    whoPlays: '¿Quién juega?',
    alone: 'Solo yo',
    wholeClass: 'Una clase',
    inTurns: 'un alumno tras otro',
    marks: 'Ver las notas',
    marksDetail: 'y guardarlas en una hoja de cálculo',
    rounds: (usual: number): string => `Rondas por alumno (Intro: ${usual}): `,
    badRounds: (most: number): string => `Escribe un número de 1 a ${most}.`,
  },
  {
    goOn: 'continue',
    openTitle: 'Open a list',
    another: 'Open another…',
    pathIntro: 'Type the path of a text, CSV or JSON file, or of a folder. You can also drag it here.',
    path: 'File: ',
    readAs: (reading) => `The columns were read as ${reading}. Is that right?`,
    readRight: 'Yes, continue',
    readOtherwise: (reading) => `No, they are ${reading}`,
    whoPlays: 'Who plays?',
    alone: 'Only me',
    wholeClass: 'A class',
    inTurns: 'one pupil after another',
    marks: 'See the marks',
    marksDetail: 'and save them as a spreadsheet',
    rounds: (usual) => `Rounds for each pupil (Enter: ${usual}): `,
    badRounds: (most) => `Type a number from 1 to ${most}.`,
  },
);
