import { Box, type BoxProps } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Space } from '../world/world.js';
import { ScreenContextProvider, useScreenContext } from './screen-context.js';

type Props = Space &
  Pick<BoxProps, 'alignItems' | 'justifyContent' | 'gap'> & { readonly children: ReactNode };

/** A column of a fixed size. Its children take it for their `space`, and what does not fit is cut off. */
export function Area({ columns, rows, children, ...layout }: Props): ReactElement {
  const outer = useScreenContext();
  const inner = useMemo(() => ({ ...outer, space: { columns, rows } }), [outer, columns, rows]);
  return (
    <Box flexDirection="column" width={columns} height={rows} flexShrink={0} overflowY="hidden" {...layout}>
      <ScreenContextProvider value={inner}>{children}</ScreenContextProvider>
    </Box>
  );
}
