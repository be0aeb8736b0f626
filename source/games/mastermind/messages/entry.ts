/** Mastermind's names, loaded at every start. */
export const mastermindLabels = {
  title: { es: 'Mastermind', en: 'Mastermind' },
  summary: { es: 'Descubre el código de colores', en: 'Crack the colour code' },
  autoplay: {
    es: 'El entrenador juega contra todos los códigos posibles',
    en: 'The coach plays against every possible code',
  },
  pegs: { es: 'Fichas', en: 'Pegs' },
  colors: { es: 'Colores', en: 'Colours' },
  tries: { es: 'Intentos', en: 'Tries' },
  repeats: { es: 'Repetir colores', en: 'Repeated colours' },
  yesNo: { on: { es: 'sí', en: 'yes' }, off: { es: 'no', en: 'no' } },
  triesWord: { es: 'intentos', en: 'tries' },
  noRepeats: { es: 'sin repetir', en: 'no repeats' },
};

export const configFlags = {
  '--pegs <N>': { es: 'fichas del código, de 3 a 8', en: 'pegs in the code, from 3 to 8' },
  '--colors <N>': { es: 'colores en juego, de 2 a 10', en: 'colours in play, from 2 to 10' },
  '--tries <N>': { es: 'intentos, de 4 a 20', en: 'tries, from 4 to 20' },
  '--repeats': { es: 'los colores se pueden repetir', en: 'colours may repeat' },
  '--no-repeats': { es: 'ningún color se repite', en: 'no colour repeats' },
};

export const playFlags = {
  '--daily': { es: 'el código de hoy, igual para todos', en: "today's code, the same for everyone" },
  '--secret <CODE>': { es: 'juega con ese código, como 1234', en: 'play with that code, such as 1234' },
  '--guest': {
    es: 'juega como invitado, sin pedir el nombre',
    en: 'play as a guest, with no name asked for',
  },
  '--two-players': {
    es: 'por turnos, uno esconde el código y el otro lo adivina',
    en: 'take turns setting and guessing the code',
  },
  '--reverse': { es: 'tú piensas el código y el programa lo adivina', en: 'the program guesses your code' },
};

export const sampleFlag = {
  '--games <N>': {
    es: 'tamaño de la muestra, si hay más de 100000 códigos',
    en: 'size of the sample, when there are over 100000 codes',
  },
};

export const mastermindKeyLabels = {
  submit: { label: { es: 'probar', en: 'try' }, help: { es: 'probar la fila', en: 'try the row' } },
  left: { label: { es: 'ficha anterior', en: 'previous peg' } },
  right: { label: { es: 'ficha siguiente', en: 'next peg' } },
  up: { label: { es: 'color siguiente', en: 'next colour' } },
  down: { label: { es: 'color anterior', en: 'previous colour' } },
  erase: { label: { es: 'quitar una ficha', en: 'erase a peg' } },
  hold: {
    label: { es: 'fijar', en: 'hold' },
    help: { es: 'fijar la ficha para la fila siguiente', en: 'hold the peg for the next row' },
  },
  follow: {
    label: { es: 'usar la pista', en: 'use the hint' },
    help: { es: 'poner en la fila la jugada de la pista', en: "fill the row with the hint's guess" },
  },
  resign: { label: { es: 'rendirse', en: 'give up' } },
  earlier: { label: { es: 'ver filas anteriores', en: 'see earlier rows' } },
  later: { label: { es: 'ver filas posteriores', en: 'see later rows' } },
};
