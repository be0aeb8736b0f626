/** Tells a step by supposing the opposite of a cell, and following the numbers until one cannot be met. */
import type { Premises } from '../../solver/deduction.js';
import { type Rule, ruleAt } from '../../solver/rules.js';
import { type Proof, markFound } from '../../solver/simple.js';
import { linkParts, lowest } from './places.js';
import { plainLink, plainProofs, rulesLeft } from './plain-links.js';
import type { Link } from './step.js';

function refute(premises: Premises, rules: readonly Rule[], cell: number): Link[] | undefined {
  const { view } = premises;
  const marks = premises.marks.slice();
  const isMine = premises.risks[cell] === 0;
  const [asSafe, asMine] = [
    { safe: [cell], mines: [] },
    { safe: [], mines: [cell] },
  ];
  const [supposed, truth] = isMine ? [asMine, asSafe] : [asSafe, asMine];
  markFound(marks, supposed);
  const links: Link[] = [
    { kind: 'suppose', isMine, isSupposed: true, ...linkParts(view, [], [cell], supposed) },
  ];
  for (;;) {
    const now = rules.map(({ at }) => ruleAt(view, marks, at));
    const broken = now.find(({ need, cells }) => need < 0 || need > cells.length);
    if (broken) {
      return [
        ...links,
        {
          kind: 'clash',
          hasTooMany: broken.need < 0,
          isSupposed: true,
          ...linkParts(view, [broken], broken.cells),
        },
        { kind: 'refuted', ...linkParts(view, [], [], truth) },
      ];
    }
    const proof = plainProofs(rulesLeft(view, marks, rules), true).at(0);
    if (!proof) return undefined;
    links.push({ ...plainLink(view, proof), isSupposed: true });
    markFound(marks, proof);
  }
}

/** The shortest refutation for any cell of the proof, if one number or two at a time reach one. */
export function tellBySupposing(premises: Premises, { rules, safe, mines }: Proof): Link[] | undefined {
  const refutations = [...safe, ...mines].map((cell) => refute(premises, rules, cell));
  return lowest(
    refutations.filter((links) => links !== undefined),
    (links) => [links.length],
  );
}
