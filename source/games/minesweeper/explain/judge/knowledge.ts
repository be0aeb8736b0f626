/** What a player could know, kept up as a game goes on. A cell once proved stays proved, so little is done twice. */
import { type Position, toIndex } from '../../../../core/grid.js';
import { type Shape, isRevealed } from '../../buscaminas.js';
import type { CellChange } from '../../engine/timeline.js';
import { MINED, SAFE, UNDECIDED, aroundOf, ruleAt } from '../../solver/rules.js';
import { type Proof, pairProofs, singleProof } from '../../solver/simple.js';
import { type SolvedPosition, solvedPosition } from '../../solver/survey.js';
import { UNKNOWN } from '../../solver/view.js';

type Knowledge = {
  see: (changes: readonly CellChange[]) => void;
  /** Takes a cell as safe on the word of whoever dealt the board. */
  trust: (cell: Position) => void;
  /** Whether all are provably safe. It tries single numbers, then the pairs nearby, and only then the solver. */
  areSafe: (cells: readonly Position[]) => boolean;
  /** All that the solver makes of the position. It holds until the next `see`. */
  survey: () => SolvedPosition;
};

export function createKnowledge(shape: Shape): Knowledge {
  const view = { ...shape, cells: new Int8Array(shape.width * shape.height).fill(UNKNOWN) };
  const marks = new Uint8Array(view.cells.length);
  const around = aroundOf(shape);
  const numbersAround = (cell: number): number[] => around(cell).filter((at) => view.cells[at] !== UNKNOWN);
  /** Numbers that may decide something now. */
  const pending: number[] = [];
  let surveyed: SolvedPosition | undefined;
  const survey = (): SolvedPosition => (surveyed ??= solvedPosition(view));

  function decide(cells: readonly number[], mark: number): void {
    for (const cell of cells) {
      if (marks[cell] !== UNDECIDED) continue;
      marks[cell] = mark;
      for (const at of around(cell)) if (view.cells[at] > 0) pending.push(at);
    }
  }

  function accept({ safe, mines }: Pick<Proof, 'safe' | 'mines'>): void {
    decide(safe, SAFE);
    decide(mines, MINED);
  }

  function bySingles(): void {
    for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
      const proof = singleProof(ruleAt(view, marks, at));
      if (proof) accept(proof);
    }
  }

  function byPairs(cells: readonly number[]): void {
    const beside = cells.flatMap(numbersAround).flatMap((at) => ruleAt(view, marks, at).cells);
    const rules = [...new Set(beside.flatMap(numbersAround))].map((at) => ruleAt(view, marks, at));
    pairProofs(rules).forEach(accept);
    bySingles();
  }

  function bySolver(): void {
    accept(survey());
  }

  return {
    survey,
    see(changes) {
      for (const change of changes) {
        if (!isRevealed(change.after)) continue;
        const cell = toIndex(shape, change);
        decide([cell], SAFE);
        view.cells[cell] = change.after;
        pending.push(cell);
        surveyed = undefined;
      }
    },
    trust: (cell) => decide([toIndex(shape, cell)], SAFE),
    areSafe(positions) {
      const cells = positions.map((at) => toIndex(shape, at));
      return [bySingles, byPairs, bySolver].some((prove) => {
        prove(cells);
        return cells.every((cell) => marks[cell] === SAFE);
      });
    },
  };
}
