/** Wrong usage, and the frame of `--help`. */
import { catalogue } from '../../core/catalogue.js';

/** The examples are written with Spanish files and words. These take their place for an English reader. */
const ENGLISH_SAMPLES = Object.entries({
  tema3: 'unit3',
  'notas.': 'marks.',
  'clase.': 'class.',
  'copia.': 'backup.',
  'partida.': 'game.',
  'tablero.': 'board.',
  'posicion.': 'position.',
  'posiciones.': 'positions.',
  'palabras.': 'words.',
  'repeticiones/': 'replays/',
  frutas: 'fruits',
  tigre: 'tiger',
  murciélago: 'penguin',
  'Duerme boca abajo': 'It cannot fly',
});

export const usageText = catalogue(
  {
    about:
      'Buscaminas, Ahorcado, Wordle y Mastermind en la terminal. Sin orden, abre el Buscaminas clásico; Esc abre el menú.',
    usage: 'Uso:',
    optionsTitle: 'Opciones:',
    commandsTitle: 'Órdenes:',
    groups: {
      play: 'Jugar',
      improve: 'Mejorar',
      results: 'Resultados',
      data: 'Jugadores y datos',
      tools: 'Herramientas',
    },
    more: 'Más órdenes:',
    eachCommand: (program: string): string => `Cada orden tiene su ayuda: ${program} history --help`,
    commonOptions: (program: string): string =>
      `Idioma, jugador, tema y demás opciones comunes: ${program} --help`,
    options: '[opciones]',
    command: '[orden]',
    took: (seconds: string): string => `Tiempo: ${seconds} s.`,
    examples: 'Ejemplos:',
    example: (example: string): string => example,
    help: 'muestra la ayuda',
    version: 'muestra la versión',
    seeHelp: (command: string): string => `Más información: ${command} --help`,
    unknownCommand: (name: string): string => `No existe la orden «${name}».`,
    unknownOption: (name: string): string => `No existe la opción ${name}.`,
    suggestion: (names: string): string => `¿Querías decir ${names}?`,
    missingValue: (name: string): string => `A la opción ${name} le falta su valor.`,
    missingArgument: (name: string): string => `Falta el argumento ${name}.`,
    missingOption: (name: string): string => `Falta la opción --${name}.`,
    missingCommand: (names: string): string => `Falta elegir una de estas: ${names}.`,
    excessArguments: 'Sobran argumentos.',
    badNumber: (name: string, value: string, least: number, most: number): string =>
      `--${name} debe ser un número entero de ${least} a ${most}, no «${value}».`,
    badChoice: (name: string, value: string, choices: string): string =>
      `--${name} no admite «${value}». Puede ser: ${choices}.`,
    conflict: (name: string, other: string): string => `--${name} no se puede usar junto con --${other}.`,
    needs: (name: string, other: string): string => `--${name} solo se puede usar junto con --${other}.`,
    badCell: (value: string, rows: number, columns: number): string =>
      `--start debe ser FILA,COLUMNA, de 1,1 a ${rows},${columns}, no «${value}».`,
  },
  {
    about:
      'Minesweeper, Hangman, Wordle and Mastermind in the terminal. With no command it opens the classic Minesweeper; Esc opens the menu.',
    usage: 'Usage:',
    optionsTitle: 'Options:',
    commandsTitle: 'Commands:',
    groups: {
      play: 'Play',
      improve: 'Improve',
      results: 'Results',
      data: 'Players and data',
      tools: 'Tools',
    },
    more: 'More commands:',
    eachCommand: (program) => `Each command has its own help, such as: ${program} history --help`,
    commonOptions: (program) => `Language, player, theme and other common options: ${program} --help`,
    options: '[options]',
    command: '[command]',
    took: (seconds) => `Time: ${seconds} s.`,
    examples: 'Examples:',
    example: (example) => ENGLISH_SAMPLES.reduce((text, [es, en]) => text.replaceAll(es, en), example),
    help: 'show the help',
    version: 'show the version',
    seeHelp: (command) => `More information: ${command} --help`,
    unknownCommand: (name) => `There is no command "${name}".`,
    unknownOption: (name) => `There is no option ${name}.`,
    suggestion: (names) => `Did you mean ${names}?`,
    missingValue: (name) => `The option ${name} needs a value.`,
    missingArgument: (name) => `The argument ${name} is missing.`,
    missingOption: (name) => `The option --${name} is missing.`,
    missingCommand: (names) => `Choose one of these: ${names}.`,
    excessArguments: 'Too many arguments.',
    badNumber: (name, value, least, most) =>
      `--${name} must be a whole number from ${least} to ${most}, not "${value}".`,
    badChoice: (name, value, choices) => `--${name} does not take "${value}". Choose from: ${choices}.`,
    conflict: (name, other) => `--${name} cannot be used together with --${other}.`,
    needs: (name, other) => `--${name} can only be used together with --${other}.`,
    badCell: (value, rows, columns) =>
      `--start must be ROW,COLUMN, from 1,1 to ${rows},${columns}, not "${value}".`,
  },
);
