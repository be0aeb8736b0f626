/** Play with every layout listed: the guess that wins on the most of them. */
import { type Layouts, MAX_LISTED_CELLS, highBit, lowBit, minesOn, wordsOf } from './layouts.js';
import { type Around, type Budget, spend } from './rules.js';

/** The cell to open, and on how many layouts the game is then won. No cell if none tells anything. */
export type Ending = { readonly cell: number | undefined; readonly wins: number };

/** How many cells are tried at a guess, the safest first, by how many guesses came before. The last goes for the rest. */
export type Breadth = readonly number[];

/** A ceiling only says "no more than". */
type Known = { readonly check: number; readonly wins: number; readonly isCeiling: boolean };

const NUMBERS = 9;
/** Setting up a position costs about as much as reading this many layouts. */
const STEPS_A_POSITION = 20;

function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/**
 * A position is a run of layouts in `words`, `from` one index `to` another. Opening a cell copies them, sorted
 * by the number that it shows, to the free space at the `top`. Cells are indexes of bits.
 */
class Search {
  /** The best cell of the guess that was searched last. */
  best = -1;

  private words: Int32Array;
  private top: number;
  private depth = 0;
  private readonly nearLow: number[] = [];
  private readonly nearHigh: number[] = [];
  private readonly known = new Map<number, Known>();
  /** Where each group of layouts begins, for each open split. */
  private readonly bounds: number[] = [];
  private splits = 0;
  /** The cells with a mine in some layout that the latest split kept. */
  private keptLow = 0;
  private keptHigh = 0;
  private readonly blasts = new Int32Array(MAX_LISTED_CELLS);
  private readonly sizes = new Int32Array(NUMBERS);
  private readonly shown: Uint8Array;
  private readonly breadth: Breadth;
  private readonly budget: Budget;

  constructor(layouts: Layouts, around: Around, breadth: Breadth, budget: Budget) {
    this.top = layouts.words.length;
    this.words = new Int32Array(4 * this.top);
    this.words.set(layouts.words);
    this.shown = new Uint8Array(this.top / 2);
    for (const cell of layouts.cells) {
      const [low, high] = wordsOf(layouts, around(cell));
      this.nearLow.push(low);
      this.nearHigh.push(high);
    }
    this.breadth = breadth;
    this.budget = budget;
  }

  /**
   * The wins in a position; if they are no more than `toBeat`, a ceiling that is no more either. `low` and
   * `high` are the cells that may still tell something.
   */
  wins(from: number, to: number, low: number, high: number, toBeat: number): number {
    const { words, nearLow, nearHigh } = this;
    let someLow = 0;
    let someHigh = 0;
    let allLow = -1;
    let allHigh = -1;
    for (let at = from; at < to; at += 2) {
      someLow |= words[at];
      allLow &= words[at];
      someHigh |= words[at + 1];
      allHigh &= words[at + 1];
    }
    const doubtLow = someLow & ~allLow;
    const doubtHigh = someHigh & ~allHigh;
    while ((low & ~someLow) !== 0 || (high & ~someHigh) !== 0) {
      const cell =
        (low & ~someLow) !== 0 ? 31 - Math.clz32(low & ~someLow) : 63 - Math.clz32(high & ~someHigh);
      low &= ~lowBit(cell);
      high &= ~highBit(cell);
      if ((nearLow[cell] & doubtLow) === 0 && (nearHigh[cell] & doubtHigh) === 0) continue;
      if (this.split(from, to, cell)) return this.winsOfGroups(low, high, toBeat);
    }
    // Two layouts that no safe cell tells apart are a coin toss.
    return to - from === 4 ? 1 : this.recall(from, to, low & doubtLow, high & doubtHigh, toBeat);
  }

  /** Sorts the layouts where a cell is safe into groups by its number, unless it can show only one. */
  private split(from: number, to: number, cell: number): boolean {
    if (this.top + to - from > this.words.length) {
      const larger = new Int32Array(2 * this.words.length);
      larger.set(this.words);
      this.words = larger;
    }
    const { words, sizes, shown, bounds } = this;
    const nearLow = this.nearLow[cell];
    const nearHigh = this.nearHigh[cell];
    const word = cell >> 5;
    const bit = 1 << (cell & 31);
    spend(this.budget, (to - from) / 2 + STEPS_A_POSITION);
    for (let number = 0; number < NUMBERS; number++) sizes[number] = 0;
    let seen = 0;
    for (let at = from; at < to; at += 2) {
      if ((words[at + word] & bit) !== 0) continue;
      const number = minesOn(words, at, nearLow, nearHigh);
      shown[(at - from) >> 1] = number;
      sizes[number] += 2;
      seen |= 1 << number;
    }
    if ((seen & (seen - 1)) === 0) return false;

    const first = this.splits++ * (NUMBERS + 1);
    for (let number = 0; number < NUMBERS; number++) {
      bounds[first + number] = this.top;
      this.top += sizes[number];
      sizes[number] = bounds[first + number];
    }
    bounds[first + NUMBERS] = this.top;
    let keptLow = 0;
    let keptHigh = 0;
    for (let at = from; at < to; at += 2) {
      if ((words[at + word] & bit) !== 0) continue;
      const target = (sizes[shown[(at - from) >> 1]] += 2) - 2;
      keptLow |= words[target] = words[at];
      keptHigh |= words[target + 1] = words[at + 1];
    }
    this.keptLow = keptLow;
    this.keptHigh = keptHigh;
    return true;
  }

  private dropSplit(): void {
    this.top = this.bounds[--this.splits * (NUMBERS + 1)];
  }

  /** Plays on in each group of the latest split, and drops it. */
  private winsOfGroups(low: number, high: number, toBeat: number): number {
    const { bounds } = this;
    const first = (this.splits - 1) * (NUMBERS + 1);
    let wins = (bounds[first + NUMBERS] - bounds[first]) >> 1;
    for (let group = first; group < first + NUMBERS && wins > toBeat; group++) {
      const size = (bounds[group + 1] - bounds[group]) >> 1;
      if (size < 2) continue;
      const others = wins - size;
      wins = others + this.wins(bounds[group], bounds[group + 1], low, high, toBeat - others);
    }
    this.dropSplit();
    return wins;
  }

  /** The wins in a position with no safe cell, which other orders of play may have reached before. */
  private recall(from: number, to: number, low: number, high: number, toBeat: number): number {
    const { words } = this;
    let key = 0;
    let check = 0;
    for (let at = from; at < to; at += 2) {
      const tag = scramble(words[at] + Math.imul(scramble(words[at + 1]) + 1, 0x9e3779b9));
      key = (key + tag) | 0;
      check = (check + Math.imul(tag, tag >>> 11)) | 0;
    }
    const known = this.known.get(key >> 2);
    if (known?.check === check >> 1 && (!known.isCeiling || known.wins <= toBeat)) return known.wins;
    if (!spend(this.budget, STEPS_A_POSITION + to - from)) return 0;
    const wins = this.guess(from, to, low, high, toBeat);
    this.known.set(key >> 2, { check: check >> 1, wins, isCeiling: wins <= toBeat });
    return wins;
  }

  /** The cells from the safest on, each packed under the number of layouts in which it is a mine. */
  private rank(from: number, to: number, low: number, high: number): number[] {
    const { words, blasts } = this;
    for (let at = from; at < to; at += 2) {
      for (let bits = words[at] & low; bits !== 0; bits &= bits - 1) blasts[31 - Math.clz32(bits & -bits)]++;
      for (let bits = words[at + 1] & high; bits !== 0; bits &= bits - 1)
        blasts[63 - Math.clz32(bits & -bits)]++;
    }
    const ranked: number[] = [];
    for (let cell = 0; cell < this.nearLow.length; cell++) {
      if (blasts[cell] === 0) continue;
      const crowd = minesOn([low, high], 0, this.nearLow[cell], this.nearHigh[cell]);
      const packed = (blasts[cell] << 12) | (crowd << 8) | cell;
      blasts[cell] = 0;
      let place = ranked.length;
      for (; place > 0 && ranked[place - 1] > packed; place--) ranked[place] = ranked[place - 1];
      ranked[place] = packed;
    }
    return ranked;
  }

  private guess(from: number, to: number, low: number, high: number, toBeat: number): number {
    const count = (to - from) >> 1;
    let tries = this.breadth[Math.min(this.depth++, this.breadth.length - 1)];
    let triedLow = 0;
    let triedHigh = 0;
    let best = -1;
    // With nothing to learn, any way of playing wins on exactly one layout.
    let wins = 1;
    for (const packed of this.rank(from, to, low, high)) {
      const cell = packed & 255;
      const safe = count - (packed >> 12);
      const bar = Math.max(wins, toBeat);
      if (safe <= bar) {
        wins = Math.max(wins, safe);
        break;
      }
      if (!this.split(from, to, cell)) {
        low &= ~lowBit(cell);
        high &= ~highBit(cell);
        continue;
      }
      // A cell that is safe wherever this one is costs nothing to open first, so it was no worse.
      if ((triedLow & ~this.keptLow) !== 0 || (triedHigh & ~this.keptHigh) !== 0) {
        this.dropSplit();
        continue;
      }
      const found = this.winsOfGroups(low & ~lowBit(cell), high & ~highBit(cell), bar);
      if (found > wins) [best, wins] = [cell, found];
      triedLow |= lowBit(cell);
      triedHigh |= highBit(cell);
      if (--tries === 0) break;
    }
    this.depth--;
    this.best = best;
    return wins;
  }
}

/** For layouts with no cell that is safe in all. Nothing if the budget runs out. */
export function searchEndgame(
  layouts: Layouts,
  around: Around,
  breadth: Breadth,
  budget: Budget,
): Ending | undefined {
  const search = new Search(layouts, around, breadth, budget);
  const [low, high] = wordsOf(layouts, layouts.cells);
  const wins = search.wins(0, layouts.words.length, low, high, 0);
  if (budget.steps < 0) return undefined;
  return { cell: search.best < 0 ? undefined : layouts.cells[search.best], wins };
}
