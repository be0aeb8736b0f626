/** The fewest numbers that prove something together, when no one or two of them do. */
import { cellsOf, countPart, writeLocalRisks } from './part.js';
import { type Budget, type Rule, groupRules, overlapsIn, spend } from './rules.js';
import type { Proof } from './simple.js';

/** For trying every set by size, then for each later stage. */
const STEPS_A_STAGE = 4_000_000;
/** Setting up a count costs about this much for each rule. */
const STEPS_A_RULE = 150;

type Overlaps = (rule: Rule) => Rule[];
type Prover = (rules: readonly Rule[], budget: Budget) => Proof | undefined;

/** Drops rules one by one, the last first, for as long as the others still prove something. */
export function trimProof(proof: Proof, prove: (rules: readonly Rule[]) => Proof | undefined): Proof {
  let trimmed = proof;
  for (const rule of proof.rules.toReversed()) {
    trimmed = prove(trimmed.rules.filter((other) => other !== rule)) ?? trimmed;
  }
  return trimmed;
}

/** Tries every connected set around the seeds, smallest first, and gives those of the first size that proves. */
function* searchBySize(seeds: readonly Rule[], overlaps: Overlaps, prove: Prover): Generator<Proof> {
  const budget = { steps: STEPS_A_STAGE };
  let sets = seeds.map((rule) => [rule]);
  let isFound = false;
  while (sets.length > 0 && !isFound) {
    const larger = new Map<string, Rule[]>();
    for (const set of sets) {
      for (const rule of set.flatMap(overlaps)) {
        if (set.includes(rule)) continue;
        const grown = [...set, rule].sort((one, other) => one.at - other.at);
        const key = grown.map(({ at }) => at).join();
        if (larger.has(key)) continue;
        larger.set(key, grown);
        const proof = prove(grown, budget);
        if (proof) {
          isFound = true;
          yield proof;
        }
        if (budget.steps < 0) return;
      }
    }
    sets = [...larger.values()];
  }
}

/** The rules that are joined to the seeds, the nearest first. */
export function circleAround(seeds: readonly Rule[], overlaps: Overlaps, most = Infinity): Rule[] {
  const circle = new Set(seeds);
  for (const rule of circle) if (circle.size < most) for (const other of overlaps(rule)) circle.add(other);
  return [...circle];
}

/** Widens a circle of rules around the seed until it proves something, and then trims it. */
function searchOutwards(seed: Rule, overlaps: Overlaps, prove: Prover): Proof | undefined {
  const rules = circleAround([seed], overlaps);
  const budget = { steps: STEPS_A_STAGE };
  for (let size = 4; size < 2 * rules.length; size *= 2) {
    const proof = prove(rules.slice(0, size), budget);
    const trimming = { steps: 4 * STEPS_A_STAGE };
    if (proof) return trimProof(proof, (fewer) => prove(fewer, trimming));
  }
  return undefined;
}

/**
 * `targets` are the certain cells. The sets are the smallest there are if the budget allows; if not, there
 * is one, from which no number can be dropped. None if the targets all need the mine count.
 */
export function* smallestSets(
  rules: readonly Rule[],
  targets: ReadonlySet<number>,
  cellCount: number,
): Generator<Proof> {
  const risks = new Float64Array(cellCount);
  const count = (set: readonly Rule[], budget: Budget): Proof | undefined => {
    const part = countPart(set, budget);
    if (!part.ok) return undefined;
    writeLocalRisks(part.value, risks);
    const cells = cellsOf(part.value).filter((cell) => targets.has(cell));
    const safe = cells.filter((cell) => risks[cell] === 0);
    return { rules: set, safe, mines: cells.filter((cell) => risks[cell] === 1) };
  };
  const prove: Prover = (set, budget) => {
    const proof = spend(budget, STEPS_A_RULE * set.length) ? count(set, budget) : undefined;
    return proof && proof.safe.length + proof.mines.length > 0 ? proof : undefined;
  };

  const budget = { steps: 6 * STEPS_A_STAGE };
  const seeds: Rule[] = [];
  let whole: Proof | undefined;
  for (const group of groupRules(rules)) {
    if (!group.some(({ cells }) => cells.some((cell) => targets.has(cell)))) continue;
    const proof = count(group, budget);
    const proved = proof ? new Set([...proof.safe, ...proof.mines]) : targets;
    if (proof && proved.size > 0) whole ??= proof;
    for (const rule of group) if (rule.cells.some((cell) => proved.has(cell))) seeds.push(rule);
  }
  if (seeds.length === 0) return;
  const overlaps = overlapsIn(rules);
  let isFound = false;
  for (const proof of searchBySize(seeds, overlaps, prove)) {
    isFound = true;
    yield proof;
  }
  const larger = isFound ? undefined : (searchOutwards(seeds[0], overlaps, prove) ?? whole);
  if (larger) yield larger;
}
