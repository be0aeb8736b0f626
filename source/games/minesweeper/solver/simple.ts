/** The two deductions that need no search: one number, and two that overlap. */
import { MINED, type Marks, type Rule, SAFE, UNDECIDED, aroundOf, overlapsIn } from './rules.js';
import { UNKNOWN, type View } from './view.js';

/** What some rules prove together. */
export type Proof = {
  readonly rules: readonly Rule[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
};

export function markFound(marks: Marks, { safe, mines }: Pick<Proof, 'safe' | 'mines'>): void {
  for (const cell of safe) marks[cell] = SAFE;
  for (const cell of mines) marks[cell] = MINED;
}

/** Marks all that single numbers decide, one after another. Returns a number that cannot be met, if any. It runs for every number at every move of `autoplay`, so it applies the rule without making one. */
export function settleSingles(view: View, marks: Marks): number | undefined {
  const around = aroundOf(view);
  const pending: number[] = [];
  for (let start = 0; start < marks.length; start++) {
    if (view.cells[start] === UNKNOWN) continue;
    for (let at: number | undefined = start; at !== undefined; at = pending.pop()) {
      let need = view.cells[at];
      let space = 0;
      for (const cell of around(at)) {
        if (marks[cell] === MINED) need--;
        else if (marks[cell] === UNDECIDED) space++;
      }
      if (need < 0 || need > space) return at;
      if (space === 0 || (need > 0 && need < space)) continue;
      for (const cell of around(at)) {
        if (marks[cell] !== UNDECIDED) continue;
        marks[cell] = need === 0 ? SAFE : MINED;
        for (const next of around(cell)) if (next < start && view.cells[next] !== UNKNOWN) pending.push(next);
      }
    }
  }
  return undefined;
}

/** The one-number rule: a number that has all its mines, or room for no safe cell, decides every cell around it. */
export function singleProof(rule: Rule): Proof | undefined {
  if (rule.need === 0) return { rules: [rule], safe: rule.cells, mines: [] };
  return rule.need === rule.cells.length ? { rules: [rule], safe: [], mines: rule.cells } : undefined;
}

export function singleProofs(rules: readonly Rule[]): Proof[] {
  return rules.flatMap((rule) => singleProof(rule) ?? []);
}

/**
 * The first rule of each pair can only be met by taking every mine of the second into their shared cells,
 * and filling its own cells too. So its own cells are mines, and those of the second are safe.
 */
export function pairProofs(rules: readonly Rule[]): Proof[] {
  const overlaps = overlapsIn(rules);
  const proofs: Proof[] = [];
  for (const first of rules) {
    for (const second of overlaps(first)) {
      if (first.need < second.need) continue;
      const mines = first.cells.filter((cell) => !second.cells.includes(cell));
      if (first.need - second.need !== mines.length) continue;
      const safe = second.cells.filter((cell) => !first.cells.includes(cell));
      if (safe.length + mines.length > 0) proofs.push({ rules: [first, second], safe, mines });
    }
  }
  return proofs;
}
