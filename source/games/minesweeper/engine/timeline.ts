import type { Field } from '../buscaminas.js';

/** The field after any number of moves. Stepping forward from the last one asked for costs a single move. */
export function timeline<Move>(
  first: Field,
  moves: readonly Move[],
  apply: (field: Field, move: Move) => Field,
): (step: number) => Field {
  let known = { step: 0, field: first };
  return (step) => {
    if (step < known.step) known = { step: 0, field: first };
    known = {
      step,
      field: moves.slice(known.step, step).reduce((field, move) => apply(field, move), known.field),
    };
    return known.field;
  };
}
