/** Shorter ways to tell a step, in which no link is left without its premises. */
import { type Position, distance, samePosition } from '../../../../core/grid.js';
import { range } from '../../../../core/lists.js';
import { type Link, foundIn, groupsIn } from './step.js';

function usesCounter(link: Link): boolean {
  return 'minesLeft' in link && link.minesLeft !== undefined;
}

/** Whether a link would say something else if the cell were undecided. */
function countsOn(link: Link, cell: Position): boolean {
  return usesCounter(link) || link.numbers.some((number) => distance(number, cell) === 1);
}

/** These only lead up to a conclusion. */
const OPENERS: readonly Link['kind'][] = ['reduce', 'bound', 'region', 'suppose', 'clash'];

/** Both ends of a 1-2-1 are read before either has found its mine, so the second does not rest on the first. */
function isOtherEnd(links: readonly Link[], index: number): boolean {
  const { kind, cells } = links[index];
  return (
    index > 0 &&
    kind === 'pair' &&
    links[index - 1].mines.some((mine) => cells.some((cell) => samePosition(cell, mine)))
  );
}

/** Whether a link goes on with the reasoning of the one before, and cannot begin a text. */
function goesOn(links: readonly Link[], index: number): boolean {
  if (index === 0) return false;
  const [before, { kind }] = [links[index - 1], links[index]];
  return (
    isOtherEnd(links, index) ||
    kind === 'rest' ||
    kind === 'alike' ||
    OPENERS.includes(before.kind) ||
    before.isSupposed === true
  );
}

/** Of links that each find something, the last, with those whose cells it counts on, and so on back. */
export function leadingTo(links: readonly Link[]): Link[] {
  const kept = links.slice(-1);
  for (const link of links.slice(0, -1).reverse())
    if (foundIn(link).some((cell) => kept.some((later) => countsOn(later, cell)))) kept.unshift(link);
  return kept;
}

/** Only the links that the last one needs. A reasoning of several is kept whole, less conclusions that are not used. */
function neededIn(links: readonly Link[]): Link[] {
  const kept = links.slice(-1);
  let isInside = goesOn(links, links.length - 1);
  for (let index = links.length - 2; index >= 0; index--) {
    const link = links[index];
    const isUsed =
      !link.isSupposed && foundIn(link).some((cell) => kept.some((later) => countsOn(later, cell)));
    if (!isUsed && (!isInside || link.kind === 'rest')) continue;
    kept.unshift(link);
    isInside = goesOn(links, index);
  }
  return kept;
}

/** One link for several, with those of their findings that are `wanted`. None if no finding is. */
function summaryOf(
  links: readonly Link[],
  all: readonly Link[],
  isWanted: (cell: Position) => boolean,
): Link[] {
  const sure = links.filter(({ isSupposed }) => !isSupposed);
  const [safe, mines] = [sure.flatMap((link) => link.safe), sure.flatMap((link) => link.mines)].map((cells) =>
    cells.filter(isWanted),
  );
  if (safe.length + mines.length === 0) return [];
  const numbers = all
    .flatMap((link) => link.numbers)
    .filter((number, index, every) => every.findIndex((other) => samePosition(number, other)) === index);
  return [{ kind: 'summary', usesCounter: all.some(usesCounter), numbers, cells: [], safe, mines }];
}

/** No panel has room for more. */
const MOST_LINKS = 5;

/** Whether the links can share one picture: each lettered cell has one letter, and each letter one group. */
function fitOnePicture(links: readonly Link[]): boolean {
  const groups = [...new Set(links.flatMap(groupsIn))];
  const cells = [...groups.flatMap((group) => group.cells), ...links.flatMap(foundIn)];
  return (
    !links.some(({ isSupposed }) => isSupposed) &&
    new Set(groups.map(({ letter }) => letter)).size === groups.length &&
    new Set(cells.map(({ row, column }) => `${row},${column}`)).size === cells.length
  );
}

/**
 * Ways to tell the links in one picture, the fullest first: a run of them, with a summary for those before it
 * and for those after. The last is one summary of them all. With a `cell`, only what leads to it is told.
 */
export function abridgements(all: readonly Link[], cell?: Position): Link[][] {
  const links = cell ? neededIn(isOtherEnd(all, all.length - 1) ? all.toSpliced(-2, 1) : all) : [...all];
  const last = links[links.length - 1];
  if (last.kind === 'pair' && last.mines.some((mine) => samePosition(mine, cell)))
    links[links.length - 1] = { ...last, safe: [] };
  const isWanted = (found: Position): boolean => !cell || samePosition(found, cell);
  const runs = range(links.length)
    .filter((from) => !goesOn(links, from))
    .flatMap((from) =>
      range(Math.min(MOST_LINKS, links.length - from)).map((more) => [from, from + more + 1]),
    )
    .filter(([, to]) => foundIn(links[to - 1]).length > 0);
  const ways = runs.map(([from, to]) => {
    const [before, run] = [links.slice(0, from), links.slice(from, to)];
    const isUsed = (found: Position): boolean => isWanted(found) || run.some((link) => countsOn(link, found));
    return {
      told: [...summaryOf(before, before, isUsed), ...run, ...summaryOf(links.slice(to), links, isWanted)],
      // The reasoning that gives the step its name says most, and then the link that ends it.
      worth:
        run.length +
        (run.some(({ kind }) => kind !== 'single') ? MOST_LINKS : 0) +
        (to === links.length ? 0.5 : 0),
    };
  });
  return [
    ...ways
      .sort((one, other) => other.worth - one.worth)
      .map(({ told }) => told)
      .filter(fitOnePicture),
    summaryOf(links, links, isWanted),
  ];
}
