import type { ReactElement } from 'react';
import { textWidth } from '../core/width.js';
import { spread } from '../ui/text/layout.js';
import { tint } from '../ui/text/look.js';
import { Lines } from './Lines.js';
import { useScreenContext } from './screen-context.js';

export type Figure = readonly [name: string, value: string];

type Props = { readonly figures: readonly Figure[]; readonly isColumn: boolean };

const GAP = '   ';

/** Named values: a column as wide as the room, or one row of as many as fit. */
export function Figures({ figures, isColumn }: Props): ReactElement | null {
  const { look, space } = useScreenContext();
  if (figures.length === 0) return null;
  if (isColumn)
    return (
      <Lines lines={figures.map(([name, value]) => spread(tint(look, 'dim', name), value, space.columns))} />
    );
  const items = figures.map(([name, value]) => `${tint(look, 'dim', name)} ${value}`);
  while (items.length > 1 && textWidth(items.join(GAP)) > space.columns) items.pop();
  return <Lines lines={[items.join(GAP)]} />;
}
