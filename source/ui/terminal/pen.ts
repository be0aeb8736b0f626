/** The style that a terminal is writing in. Equal pens are the same object, so they compare with `===`. */
export type Pen = {
  /** SGR parameters, or '' for the terminal's default. */
  readonly color: string;
  readonly background: string;
  /** One digit each: 1 bold, 2 dim, 3 italic, 4 underline, 7 inverse, 9 struck. */
  readonly attributes: string;
  readonly successors: Map<string, Pen>;
  readonly transitions: Map<Pen, string>;
};

const pens = new Map<string, Pen>();

function penOf(color: string, background: string, attributes: string): Pen {
  const name = `${color}|${background}|${attributes}`;
  const pen = pens.get(name) ?? {
    color,
    background,
    attributes,
    successors: new Map(),
    transitions: new Map(),
  };
  pens.set(name, pen);
  return pen;
}

export const PLAIN_PEN: Pen = penOf('', '', '');

function interpret(pen: Pen, parameters: string): Pen {
  let { color, background } = pen;
  const attributes = new Set(pen.attributes);
  const codes = parameters.split(';').map(Number);
  while (codes.length > 0) {
    const code = codes[0];
    const length = code === 38 || code === 48 ? (codes[1] === 5 ? 3 : 5) : 1;
    const text = codes.splice(0, length).join(';');
    if (code === 0) {
      color = background = '';
      attributes.clear();
    } else if (code < 10) attributes.add(text);
    else if (code < 30) for (const digit of code === 22 ? '12' : text[1]) attributes.delete(digit);
    else if (code < 40 || (code >= 90 && code < 100)) color = code === 39 ? '' : text;
    else background = code === 49 ? '' : text;
  }
  return penOf(color, background, [...attributes].sort().join(''));
}

/** The pen after `ESC [ parameters m`. */
export function applySgr(pen: Pen, parameters: string): Pen {
  let next = pen.successors.get(parameters);
  if (!next) pen.successors.set(parameters, (next = interpret(pen, parameters)));
  return next;
}

function shortestTransition(from: Pen, to: Pen): string {
  if (from === to) return '';
  const afresh = ['0', ...to.attributes, to.color, to.background].filter(Boolean).join(';');
  if ([...from.attributes].some((digit) => !to.attributes.includes(digit))) return `\u001B[${afresh}m`;
  const changes = [...to.attributes].filter((digit) => !from.attributes.includes(digit));
  if (from.color !== to.color) changes.push(to.color || '39');
  if (from.background !== to.background) changes.push(to.background || '49');
  const stepwise = changes.join(';');
  return `\u001B[${stepwise.length < afresh.length ? stepwise : afresh}m`;
}

/** What to write to get from one pen to another. */
export function transition(from: Pen, to: Pen): string {
  let code = from.transitions.get(to);
  if (code === undefined) from.transitions.set(to, (code = shortestTransition(from, to)));
  return code;
}
