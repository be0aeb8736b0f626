/** A terminal's screens as an SVG picture that plays them one after another. */
import type { IBufferCell, Terminal } from '@xterm/headless';

const [WIDTH, HEIGHT, MARGIN] = [9, 18, 14];
const [INK, PAPER] = ['#e0e0e0', '#1e1e1e'];
// prettier-ignore
const BASIC = [
  '#1d1f21', '#e0605f', '#6fc276', '#e5c07b', '#61afef', '#c678dd', '#56b6c2', '#d0d0d0',
  '#7f848e', '#ff7b72', '#98e08b', '#ffe066', '#79b8ff', '#d2a8ff', '#7ee7f0', '#ffffff',
];
/** Terminals draw these edge to edge, and fonts do not. Each has its top and its height, as shares of a cell. */
const BLOCKS: Record<string, readonly [number, number] | undefined> = {
  '▀': [0, 0.5],
  '▄': [0.5, 0.5],
  '█': [0, 1],
  '━': [0.4, 0.2],
  '─': [0.45, 0.1],
};

/** The shapes of a screen, and for how long it shows. */
export type Still = { readonly shapes: ReadonlySet<string>; readonly ms: number };

function paletteColor(index: number): string {
  if (index < 16) return BASIC[index];
  if (index >= 232) return `rgb(${Array(3).fill(8 + 10 * (index - 232))})`;
  const levels = [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6);
  return `rgb(${levels.map((level) => level && 55 + 40 * level)})`;
}

function colorsOf(cell: IBufferCell): string[] {
  const exact = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;
  const colors = [
    cell.isFgDefault() ? INK : (cell.isFgRGB() ? exact : paletteColor)(cell.getFgColor()),
    cell.isBgDefault() ? PAPER : (cell.isBgRGB() ? exact : paletteColor)(cell.getBgColor()),
  ];
  return cell.isInverse() ? colors.reverse() : colors;
}

function shapesOf(cell: IBufferCell, x: number, y: number): string {
  const [color, background] = colorsOf(cell);
  const rectangle = (fill: string, [top, height]: readonly [number, number]): string =>
    `<path d="M${x} ${Math.round(y + top * HEIGHT)}h${WIDTH}v${Math.round(height * HEIGHT)}H${x}" fill="${fill}"/>`;
  const behind = background === PAPER ? '' : rectangle(background, [0, 1]);
  const character = cell.getChars().trim();
  const block = BLOCKS[character];
  if (block) return behind + rectangle(color, block);
  if (!character) return behind;
  const text = character.replace(/[<&]/, (sign) => `&#${sign.charCodeAt(0)};`);
  const style = (cell.isBold() ? ' class="b"' : '') + (cell.isDim() ? ' opacity=".55"' : '');
  return `${behind}<text x="${x}" y="${y + 14}" fill="${color}"${style}>${text}</text>`;
}

export function stillOf({ cols, rows, buffer: { active } }: Terminal, ms: number): Still {
  const shapes = new Set<string>();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = active.getLine(active.baseY + row)?.getCell(column);
      if (cell) shapes.add(shapesOf(cell, MARGIN + column * WIDTH, MARGIN + row * HEIGHT));
    }
  }
  return { shapes, ms };
}

/** Cells that show in the same stills share a group, so each is written once. The first still shows without animation. */
export function animatedSvg(
  stills: readonly Still[],
  { cols, rows }: Pick<Terminal, 'cols' | 'rows'>,
): string {
  const groups = new Map<string, string>();
  for (const shape of new Set(stills.flatMap(({ shapes }) => [...shapes]))) {
    const shown = stills.map(({ shapes }) => Number(shapes.has(shape))).join(';');
    groups.set(shown, (groups.get(shown) ?? '') + shape);
  }
  const startOf = (index: number): number => stills.slice(0, index).reduce((sum, { ms }) => sum + ms, 0);
  const total = startOf(stills.length);
  const animated = [...groups].map(([shown, shapes]) => {
    const values = shown.split(';');
    const changes = [...values.keys()].filter((index) => values[index] !== values[index - 1]);
    const timing = `values="${changes.map((index) => values[index]).join(';')}" keyTimes="${changes.map((index) => (startOf(index) / total).toFixed(4)).join(';')}"`;
    const animation = `<animate attributeName="opacity" ${timing} dur="${total}ms" calcMode="discrete" repeatCount="indefinite"/>`;
    return `<g opacity="${values[0]}">${changes.length > 1 ? animation : ''}${shapes}</g>`;
  });
  const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" shape-rendering="crispEdges">
<style>.b{font-weight:bold}</style>
<rect width="100%" height="100%" rx="8" fill="${PAPER}"/>
${animated.join('\n')}
</svg>
`;
}
