/** What the menus and the pages share. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../core/lists.js';
import { capital } from '../../core/text.js';
import { clip, measureIn } from '../../ui/text/layout.js';
import { TextRow } from '../prose.js';
import { useScreenContext } from '../screen-context.js';

/** With fewer rows to spare, as in any window of 24, the heading is near enough. */
const LEAST_SPARE_ROWS = 22;

type Props = { readonly title: string; readonly spareRows: number };

/** The end of a page's title, again over a short page in a tall window, whose heading is far away in the corner. */
export function Caption({ title, spareRows }: Props): ReactElement | null {
  const { space } = useScreenContext();
  if (spareRows < LEAST_SPARE_ROWS) return null;
  const rest = title.split(' · ').slice(1).join(' · ');
  // A file's name stays as it is spelt.
  const name = (/\.\w+$/.test(rest) ? rest : capital(rest)) || title;
  return (
    <Box marginBottom={1}>
      <TextRow tone="strong">{clip(name, measureIn(space.columns))}</TextRow>
    </Box>
  );
}

/** Where a key takes an index from 0 to `last` in any list or page; nothing if it is not one of those keys. */
export function navigate(key: string, index: number, last: number, page: number): number | undefined {
  const steps: Record<string, number | undefined> = {
    up: -1,
    k: -1,
    down: 1,
    j: 1,
    pageup: -page,
    pagedown: page,
    home: -last,
    end: last,
  };
  const step = steps[key];
  return step === undefined ? undefined : clamp(index + step, 0, last);
}
