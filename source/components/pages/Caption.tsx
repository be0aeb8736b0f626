import { Box } from 'ink';
import type { ReactElement } from 'react';
import { capital } from '../../core/text.js';
import { clip, measureIn } from '../../ui/text/layout.js';
import { Row } from '../prose.js';
import { useScreenContext } from '../screen-context.js';

/** With fewer rows to spare, the heading is near enough. */
const LEAST_SPARE_ROWS = 8;

type Props = { readonly title: string; readonly spareRows: number };

/** The end of a page's title, again over a short page, whose heading is far away in the corner. */
export function Caption({ title, spareRows }: Props): ReactElement | null {
  const { space } = useScreenContext();
  if (spareRows < LEAST_SPARE_ROWS) return null;
  const name = capital(title.split(' · ').slice(1).join(' · ')) || title;
  return (
    <Box marginBottom={1}>
      <Row tone="strong">{clip(name, measureIn(space.columns))}</Row>
    </Box>
  );
}
