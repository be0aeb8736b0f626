/** The names of the levels, the deals, the settings and the keys. */

export const minesLabels = {
  title: { es: 'Buscaminas', en: 'Minesweeper' },
  summary: {
    es: 'Con banderas, ratón y pistas, y sin adivinar',
    en: 'Flags, mouse and hints, and no guessing',
  },
  level: { es: 'Nivel', en: 'Level' },
  levels: {
    beginner: { es: 'Principiante', en: 'Beginner' },
    intermediate: { es: 'Intermedio', en: 'Intermediate' },
    expert: { es: 'Experto', en: 'Expert' },
    evil: { es: 'Diabólico', en: 'Evil' },
  },
  imported: { es: 'importada', en: 'imported' },
  given: { es: 'tablero elegido', en: 'chosen board' },
  withMines: { es: 'con', en: 'with' },
  deal: { es: 'Reparto', en: 'Deal' },
  deals: {
    'no-guess': { es: 'sin adivinar', en: 'no guessing' },
    opening: { es: 'con apertura', en: 'with an opening' },
    safe: { es: 'primera segura', en: 'safe first cell' },
    random: { es: 'al azar', en: 'random' },
  },
  logic: { es: 'Lógica', en: 'Logic' },
  logics: {
    auto: { es: 'según el nivel', en: 'depends on the level' },
    simple: { es: 'sencilla', en: 'simple' },
    normal: { es: 'normal', en: 'normal' },
    deep: { es: 'profunda', en: 'deep' },
  },
  logicDeals: {
    simple: { es: 'lógica sencilla', en: 'simple logic' },
    deep: { es: 'lógica profunda', en: 'deep logic' },
  },
  tiles: { es: 'Tamaño de las casillas', en: 'Tile size' },
  tileSizes: {
    auto: { es: 'automático', en: 'automatic' },
    small: { es: 'pequeño', en: 'small' },
    medium: { es: 'mediano', en: 'medium' },
    large: { es: 'grande', en: 'large' },
    huge: { es: 'enorme', en: 'huge' },
  },
  assists: { es: 'Pistas, riesgo y deshacer', en: 'Hints, odds and undo' },
  speed: { es: '3BV/s durante la partida', en: '3BV/s while you play' },
  trackpad: { es: 'Espacio actúa bajo el puntero', en: 'Space acts under the pointer' },
};

export const minesKeyLabels = {
  up: { label: { es: 'arriba', en: 'up' } },
  down: { label: { es: 'abajo', en: 'down' } },
  left: { label: { es: 'izquierda', en: 'left' } },
  right: { label: { es: 'derecha', en: 'right' } },
  open: {
    label: { es: 'abrir', en: 'open' },
    help: { es: 'abrir; sobre un número, sus vecinas', en: 'open; on a number, its neighbours' },
  },
  flag: {
    label: { es: 'bandera', en: 'flag' },
    help: { es: 'poner o quitar una bandera', en: 'place or remove a flag' },
  },
  top: { label: { es: 'a la primera fila', en: 'to the first row' } },
  bottom: { label: { es: 'a la última fila', en: 'to the last row' } },
  first: { label: { es: 'a la primera columna', en: 'to the first column' } },
  last: { label: { es: 'a la última columna', en: 'to the last column' } },
  next: { label: { es: 'a la siguiente casilla pendiente', en: 'to the next unfinished cell' } },
  previous: { label: { es: 'a la anterior casilla pendiente', en: 'to the previous unfinished cell' } },
  type: { label: { es: 'escribir coordenadas', en: 'type coordinates' } },
  odds: {
    label: { es: 'riesgo', en: 'odds' },
    help: { es: 'ver la probabilidad de mina', en: 'show mine probabilities' },
  },
  explain: {
    label: { es: 'explicar', en: 'explain' },
    help: { es: 'qué se sabe de esta casilla, y por qué', en: 'what is known about this cell, and why' },
  },
  'any-safe': {
    label: { es: '¿hay segura?', en: 'any safe?' },
    help: { es: '¿hay alguna casilla segura, o toca adivinar?', en: 'is any cell safe, or must I guess?' },
  },
  tiles: {
    label: { es: 'tamaño', en: 'size' },
    help: { es: 'cambiar el tamaño de las casillas', en: 'change the size of the tiles' },
  },
  undo: { label: { es: 'deshacer', en: 'undo' } },
  pause: { label: { es: 'pausa', en: 'pause' } },
  again: { label: { es: 'nueva', en: 'new' }, help: { es: 'partida nueva', en: 'new game' } },
  retry: {
    label: { es: 'repetir', en: 'retry' },
    help: { es: 'repetir el mismo tablero', en: 'retry the same board' },
  },
  review: {
    label: { es: 'revisar', en: 'review' },
    help: { es: 'al terminar, revisar la partida', en: 'at the end, review the game' },
  },
  share: {
    label: { es: 'compartir', en: 'share' },
    help: {
      es: 'al terminar, compartir el resultado y el tablero',
      en: 'at the end, share the result and the board',
    },
  },
  race: {
    label: { es: 'carrera', en: 'race' },
    help: { es: 'al terminar, una carrera contra esta partida', en: 'at the end, race against this game' },
  },
  drill: {
    label: { es: 'entrenar', en: 'drill' },
    help: { es: 'al perder, entrenar ese error', en: 'after a loss, drill that mistake' },
  },
  lesson: {
    label: { es: 'aprender', en: 'learn' },
    help: {
      es: 'antes de empezar o al terminar, la primera lección',
      en: 'before or after a game, open the first lesson',
    },
  },
  pencil: {
    label: { es: 'lápiz', en: 'pencil' },
    help: {
      es: 'poner o quitar una marca a lápiz, que no es jugada',
      en: 'add or remove a pencil mark (only a note)',
    },
  },
  restart: {
    label: { es: 'nueva', en: 'new' },
    help: { es: 'partida nueva, sin preguntar', en: 'new game, without asking' },
  },
};
