/** The links of a step, in Spanish. */
import { capital } from '../../../../../core/text.js';
import {
  type Called,
  type Cells,
  type Findings,
  type LinkText,
  type Tense,
  amountEs as amount,
  listEs as list,
} from './parts.js';

/** The third person singular. Each plural adds an `n`, but for `ser`. */
const VERBS = {
  necesita: { past: 'necesitaba', supposed: 'necesitaría' },
  falta: { past: 'faltaba', supposed: 'faltaría' },
  queda: { past: 'quedaba', supposed: 'quedaría' },
  cabe: { past: 'cabía', supposed: 'cabría' },
  tiene: { past: 'tenía', supposed: 'tendría' },
  toca: { past: 'tocaba', supposed: 'tocaría' },
  completa: { past: 'completaba', supposed: 'completaría' },
  comparte: { past: 'compartía', supposed: 'comparte' },
  puede: { past: 'podía', supposed: 'podría' },
  hay: { past: 'había', supposed: 'habría' },
  es: { past: 'era', supposed: 'sería' },
};
const PLACES = { left: 'de la izquierda', right: 'de la derecha', upper: 'de arriba', lower: 'de abajo' };

const mines = (many: number): string => `${amount(many)} ${many > 1 ? 'minas' : 'mina'}`;
const to = (name: string): string => `a ${name}`.replace(/^a el /, 'al ');
const named = (cells: Cells, one: string, many: string): string =>
  cells.names.length > 0 ? list(cells) : cells.many === 1 ? one : many;
const lit = (cells: Cells): string => named(cells, 'la casilla resaltada', 'las casillas resaltadas');
const its = (cells: Cells): string => named(cells, 'su otra casilla', 'sus demás casillas');

export function spanishLinks(tense: Tense): LinkText {
  function v(verb: keyof typeof VERBS, many = 1): string {
    const form = tense === 'present' ? verb : VERBS[verb][tense];
    return many < 2 ? form : form === 'es' ? 'son' : `${form}n`;
  }
  const areSafe = ({ many }: Cells): string => `${v('es', many)} ${many === 1 ? 'segura' : 'seguras'}`;
  const areMines = ({ many }: Cells): string => `${v('es', many)} ${many === 1 ? 'una mina' : 'minas'}`;
  const are = ({ safe, mines: mined }: Findings, subject: (cells: Cells) => string): string =>
    [
      mined.many > 0 && `${subject(mined)} ${areMines(mined)}`,
      safe.many > 0 && `${subject(safe)} ${areSafe(safe)}`,
    ]
      .filter(Boolean)
      .join(', y ');
  const needs = ({ name, value, need }: Called): string =>
    capital(
      need === value
        ? `${name} ${v('necesita')} ${mines(need)}`
        : `${to(name)} le ${v('falta', need)} ${mines(need)}`,
    );
  const onlyFit = (many: number): string =>
    many === 0 ? `no ${v('cabe')} ninguna` : `solo ${v('cabe', many)} ${amount(many)}`;
  const sharedWith = (others: string): string => `las casillas que ${v('comparte')} con ${others}`;
  const left = (many: number): string => `${capital(v('queda', many))} ${mines(many)} en todo el tablero`;

  return {
    the: (value) => `el ${value}`,
    lit: (value) => `este ${value}`,
    at: (value, cell) => `el ${value} de ${cell}`,
    placed: (value, place) => `el ${value} ${PLACES[place]}`,
    previous: (value) => `el ${value} de antes`,
    earlier: 'los números de antes',
    nearby: 'los otros números resaltados',
    numbersAt: (numbers) =>
      numbers.names.length > 0 ? `los números de ${list(numbers)}` : 'los números resaltados',
    full: ({ name, value }, safe) =>
      value === 0
        ? `${capital(name)} no ${v('toca')} ninguna mina, así que ${named(safe, 'su casilla tapada', 'sus casillas tapadas')} ${areSafe(safe)}.`
        : `${capital(name)} ya ${v('tiene')} ${value === 1 ? 'su mina' : `sus ${mines(value)}`}, así que ${its(safe)} ${areSafe(safe)}.`,
    filled: (number, mined) =>
      `${needs(number)} y solo le ${v('queda', mined.many)} ${amount(mined.many)} ${mined.many === 1 ? 'casilla' : 'casillas'}, así que ${named(mined, 'esa', 'todas')} ${areMines(mined)}.`,
    neededAll: ({ name, value }) =>
      `${capital(name)} necesitaba una mina en ${value === 1 ? 'su única casilla tapada' : `cada una de sus ${amount(value)} casillas tapadas`}.`,
    within: (inner, outer, safe) =>
      `${needs(inner)}, y todas las casillas donde ${v('cabe', inner.need)} ${v('toca', 2)} también ${to(outer.name)}. ` +
      `Eso ${v('completa')} ${outer.again}, así que ${its(safe)} ${areSafe(safe)}.`,
    overlap: (larger, smaller, shared, { safe, mines: mined }) =>
      (smaller.need === smaller.value
        ? `${needs(larger)}, y en ${sharedWith(smaller.name)} ${onlyFit(smaller.need)}. Así que ${its(mined)}`
        : `${needs(larger)}, y ${to(smaller.name)} solo le ${v('falta', smaller.need)} ${amount(smaller.need)}: no ${v('cabe', 2)} más en las casillas compartidas. Así que ${named(mined, 'la otra casilla', 'las demás casillas')}${mined.names.length > 0 ? '' : ` ${`de ${larger.again}`.replace('de el ', 'del ')}`}`) +
      ` ${areMines(mined)}.` +
      (safe.many === 0
        ? ''
        : ` ${smaller.need === 1 ? 'La mina compartida' : 'Las minas compartidas'}${shared.names.length > 0 ? `, entre ${list(shared)},` : ''} ${v('completa', smaller.need)} ${smaller.again}: ${its(safe)} ${areSafe(safe)}.`),
    reduce: (values, less) =>
      `Si restas a cada número las minas ya conocidas, este ${values} ${v('es')} un ${less}.`,
    bound(number, cells, { side, amount: many, given, spare }, others) {
      const limit = { most: 'como mucho', least: 'al menos', exactly: 'exactamente' }[side];
      const so = `en ${lit(cells)} ${many === 0 ? `no ${v('hay')} ninguna` : `${v('hay')} ${limit} ${amount(many)}`}.`;
      const elsewhere = `${amount(spare)} en ${spare === 1 ? 'su otra casilla' : 'sus otras casillas'}`;
      if (others === undefined) {
        if (side === 'exactly') return `${needs(number)}, que solo ${v('cabe', many)} en ${lit(cells)}.`;
        if (side === 'most') return `${needs(number)}, así que ${so}`;
        return `${needs(number)}, y fuera de ${lit(cells)} solo le ${v('cabe', spare)} ${amount(spare)}. Así que en ${cells.many === 1 ? 'ella' : 'ellas'} ${v('hay')} al menos ${amount(many)}.`;
      }
      if (side === 'least')
        return `${needs(number)}. En ${sharedWith(others)} ${onlyFit(given)}${spare > 0 ? `, más ${elsewhere}` : ''}. Así que ${so}`;
      return `${needs(number)}, y ${v('tiene')} ${side === 'most' ? 'al menos ' : ''}${amount(given)} en ${sharedWith(others)}. Así que ${so}`;
    },
    sum: (number, others, given, found) =>
      `${needs(number)}, y ${found.mines.many > 0 ? `en ${sharedWith(others)} ${onlyFit(given)}` : `ya ${given === 1 ? 'la' : 'las'} ${v('tiene')} en ${sharedWith(others)}`}. Así que ${are(found, its)}.`,
    total(minesLeft, given, side, found, others) {
      const rest = are(found, (cells) => named(cells, 'la otra casilla', 'las demás casillas'));
      if (others === undefined) {
        const all = are(found, (cells) => named(cells, 'esa casilla', 'todas esas casillas'));
        return minesLeft === 0
          ? `Ya no ${v('queda')} ninguna mina por encontrar, así que ${are(found, (cells) => named(cells, 'la última casilla', 'las demás casillas'))}.`
          : `${left(minesLeft)} y solo ${amount(minesLeft)} ${minesLeft === 1 ? 'casilla' : 'casillas'} sin decidir, así que ${all}.`;
      }
      const share =
        side === 'most' || found.mines.many > 0 ? onlyFit(given) : `ya ${v('hay')} ${amount(given)}`;
      return `${left(minesLeft)}, y junto ${to(others)} ${share}. ${rest ? `Así que ${rest}.` : 'La cuenta sale justa.'}`;
    },
    rest: ({ name }, cells, many, found) =>
      `Para que salga la cuenta, ${name} ${many === 0 ? `no ${v('puede')} tener` : `${v('tiene')} que tener justo`} ${mines(many)} en ${lit(cells)}. Así que ${are(found, its)}.`,
    suppose: (cell, isMine) =>
      `Supón que ${named(cell, 'esta casilla', '')} fuera ${isMine ? 'una mina' : 'segura'}.`,
    clash: ({ name }, hasTooMany) =>
      `Al final, ${name} ${hasTooMany ? 'tocaría demasiadas minas' : 'se quedaría sin sitio para sus minas'}. Eso es imposible.`,
    refuted: (found) =>
      `La suposición era falsa, así que ${are(found, (cells) => named(cells, 'esa casilla', ''))}.`,
    region: (numbers, least, most) =>
      `Las pongas como las pongas, junto ${to(numbers)} ${v('hay')} ${least === most ? mines(least) : `entre ${amount(least)} y ${mines(most)}`}.`,
    cases: (numbers, found, minesLeft) =>
      `${minesLeft === undefined ? 'Prueba todas las formas de poner minas' : `${left(minesLeft)}. Prueba todas las formas de repartirlas`} que cumplan ${numbers}: ` +
      `en todas, ${are(found, (cells) => named(cells, 'la misma casilla', 'las mismas casillas'))}.`,
    skipped: `Parte de las casillas ya ${tense === 'past' ? 'salía' : 'sale'} de los números vecinos.`,
  };
}
