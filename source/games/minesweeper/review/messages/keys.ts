import { minesKeyLabels } from '../../board/labels.js';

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
