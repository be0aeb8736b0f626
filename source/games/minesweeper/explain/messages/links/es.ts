/** The links of a step, in Spanish. */
import { capital } from '../../../../../core/text.js';
import {
  type Called,
  type Cells,
  type Findings,
  type LinkText,
  type Tense,
  amountEs as amount,
  areListed,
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
  indica: { past: 'indicaba', supposed: 'indicaría' },
  decide: { past: 'decidía', supposed: 'decidiría' },
  hay: { past: 'había', supposed: 'habría' },
  es: { past: 'era', supposed: 'sería' },
};
const SIDES = { most: 'como mucho', least: 'al menos', exactly: 'exactamente' };
const PLACES = { left: 'de la izquierda', right: 'de la derecha', upper: 'de arriba', lower: 'de abajo' };

const mines = (many: number): string => `${amount(many)} ${many > 1 ? 'minas' : 'mina'}`;
const to = (name: string): string => `a ${name}`.replace(/^a el /, 'al ');
const named = (cells: Cells, one: string, many: string): string =>
  cells.names.length > 0 ? list(cells) : cells.many === 1 ? one : many;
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
  const onlyFit = (many: number): string => `solo ${v('cabe', many)} ${amount(many)}`;
  const sharedWith = (shared: Cells, other: string): string =>
    shared.names.length > 0
      ? `${list(shared)}, que ${v('comparte')} con ${other},`
      : `las casillas que ${v('comparte')} con ${other}`;
  const left = (many: number): string => `${capital(v('queda', many))} ${mines(many)} en todo el tablero`;

  return {
    the: (value) => `el ${value}`,
    lit: (value) => `este ${value}`,
    at: (value, cell) => `el ${value} de ${cell}`,
    placed: (value, place) => `el ${value} ${PLACES[place]}`,
    lettered: (letters) => `las casillas ${letters}`,
    numbersAt: (numbers) =>
      numbers.names.length > 0 ? `los números de ${list(numbers)}` : 'los números resaltados',
    full: ({ name, value }, safe) =>
      value === 0
        ? `${capital(name)} no ${v('toca')} ninguna mina, así que ${named(safe, 'su casilla tapada', 'sus casillas tapadas')} ${areSafe(safe)}.`
        : `${capital(name)} ya ${v('tiene')} ${value === 1 ? 'su mina' : `sus ${mines(value)}`}, así que ${its(safe)} ${areSafe(safe)}.`,
    filled: (number, mined) =>
      `${needs(number)} y solo le ${v('queda', mined.many)} ${amount(mined.many)} ${mined.many === 1 ? 'casilla' : 'casillas'}, así que ${named(mined, 'esa', 'todas')} ${areMines(mined)}.`,
    neededAll: ({ name, value }, mined) =>
      `${capital(name)} necesitaba una mina en ${value === 1 ? 'su única casilla tapada' : `cada una de sus ${amount(value)} casillas tapadas`}${mined.names.length > 0 ? `: ${list(mined)}` : ''}.`,
    within: (inner, outer, shared, safe) =>
      `${needs(inner)}${shared.names.length > 0 ? ` entre ${list(shared)}, que` : `, y todas las casillas donde ${v('cabe', inner.need)}`} ${v('toca', 2)} también ${to(outer.name)}. ` +
      `Eso ${v('completa')} ${outer.again}, así que ${its(safe)} ${areSafe(safe)}.`,
    overlap: (larger, smaller, shared, { safe, mines: mined }) =>
      (smaller.need === smaller.value
        ? `${needs(larger)}, y en ${sharedWith(shared, smaller.name)} ${onlyFit(smaller.need)}. Así que ${its(mined)}`
        : `${needs(larger)}, y ${to(smaller.name)} solo le ${v('falta', smaller.need)} ${amount(smaller.need)}: no ${v('cabe', 2)} más en las casillas compartidas${shared.names.length > 0 ? `, ${list(shared)}` : ''}. Así que ${named(mined, 'la otra casilla', 'las demás casillas')}${mined.names.length > 0 ? '' : ` ${`de ${larger.again}`.replace('de el ', 'del ')}`}`) +
      ` ${areMines(mined)}.` +
      (safe.many === 0
        ? ''
        : ` ${smaller.need === 1 ? 'La mina compartida' : 'Las minas compartidas'} ${v('completa', smaller.need)} ${smaller.again}: ${its(safe)} ${areSafe(safe)}.`),
    reduce: (values, less, numbers) =>
      `Si restas a cada número las minas ya conocidas, ${numbers.names.length > 0 ? `el ${values} de ${list(numbers)}` : `este ${values}`} ${v('es')} un ${less}.`,
    bound(number, { where, side, amount: many }, spare, given) {
      const so = `en ${where} ${v('hay')} ${SIDES[side]} ${amount(many)}.`;
      if (!given) {
        if (side === 'exactly') return `${needs(number)}, que solo ${v('cabe', many)} en ${where}.`;
        if (side === 'most') return `${needs(number)}, así que ${so}`;
        return `${needs(number)}, y en ${its(spare)} ${onlyFit(spare.many)}. Así que ${so}`;
      }
      if (side === 'least')
        return `${needs(number)}. En ${given.where} ${onlyFit(given.amount)}${spare.many > 0 ? `, más ${amount(spare.many)} en ${its(spare)}` : ''}. Así que ${so}`;
      return `${needs(number)}, y ${v('tiene')} ${given.side === 'least' ? 'al menos ' : ''}${amount(given.amount)} en ${given.where}. Así que ${so}`;
    },
    sum: (number, where, given, found) =>
      `${needs(number)}, y ${found.mines.many > 0 ? `en ${where} ${onlyFit(given)}` : `ya ${given === 1 ? 'la' : 'las'} ${v('tiene')} en ${where}`}. Así que ${are(found, its)}.`,
    total(minesLeft, found, given) {
      if (!given) {
        const all = are(found, (cells) => named(cells, 'esa casilla', 'todas esas casillas'));
        return minesLeft === 0
          ? `Ya no ${v('queda')} ninguna mina por encontrar, así que ${are(found, (cells) => named(cells, 'la última casilla', 'todas las demás casillas'))}.`
          : `${left(minesLeft)} y solo ${amount(minesLeft)} ${minesLeft === 1 ? 'casilla' : 'casillas'} sin decidir, así que ${all}.`;
      }
      const rest = are(found, (cells) => named(cells, 'la otra casilla', 'todas las demás casillas'));
      const share =
        given.side === 'most' || found.mines.many > 0
          ? onlyFit(given.amount)
          : `ya ${v('hay')} ${amount(given.amount)}`;
      return `${left(minesLeft)}, y en ${given.where} ${share}. Así que ${rest || `ahí ${v('hay')} exactamente ${amount(minesLeft)}`}.`;
    },
    rest: ({ name, value, need }, where, many, found) =>
      `Para que salga la cuenta, ${name} ${v('tiene')} que tener justo ${mines(many)}${need === value ? '' : ' más'} en ${where}. Así que ${are(found, its)}.`,
    suppose: (cell, isMine) =>
      `Supón que ${named(cell, 'esta casilla', '')} fuera ${isMine ? 'una mina' : 'segura'}.`,
    clash: ({ name, need }, cells, hasTooMany) =>
      `Al final, ${hasTooMany ? `${name} tocaría demasiadas minas` : `${to(name)} le ${v('falta', need)} ${mines(need)}, y ${cells.many === 0 ? 'no le quedaría ninguna casilla' : `solo le ${v('queda', cells.many)} ${named(cells, 'una casilla', `${amount(cells.many)} casillas`)}`}`}. Eso es imposible.`,
    refuted: (found) =>
      `La suposición era falsa, así que ${are(found, (cells) => named(cells, 'esa casilla', ''))}.`,
    alike: (found) => `Por el mismo razonamiento, ${are(found, list)}.`,
    region: (numbers, cells, least, most) =>
      `Las pongas como las pongas, junto ${to(numbers)}${cells.names.length > 0 ? `, en ${list(cells)},` : ''} ${v('hay')} ${least === most ? mines(least) : `entre ${amount(least)} y ${mines(most)}`}.`,
    cases: (numbers, found, minesLeft) =>
      `${minesLeft === undefined ? 'Prueba todas las formas de poner minas' : `${left(minesLeft)}. Prueba todas las formas de repartirlas`} que cumplan ${numbers}: ` +
      `en todas, ${areListed(found) ? are(found, list) : 'las casillas señaladas salen como ves'}.`,
    summary: (numbers, many, usesCounter, found) =>
      `${capital([numbers, usesCounter && 'el contador de minas'].filter(Boolean).join(' y '))}${many > 1 ? ', juntos,' : ''} ` +
      `${areListed(found) ? `${v('indica', many)} que ${are(found, list)}` : `${v('decide', many)} las casillas señaladas`}.`,
    held: (side, many) => `${SIDES[side]} ${mines(many)}`,
  };
}
