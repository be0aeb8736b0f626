import { Box, type DOMElement, Text } from 'ink';
import type { ReactElement, Ref } from 'react';
import { clip } from '../ui/text/layout.js';
import { useScreenContext } from './screen-context.js';

type Props = {
  readonly lines: readonly string[];
  /** Rows to take up whatever the lines, so that what follows does not jump. */
  readonly height?: number;
  readonly ref?: Ref<DOMElement>;
};

/** A grid or a drawing, or what line mode prints too, as the styled lines of a view. They are cut to the window, never wrapped. */
export function Lines({ lines, height = lines.length, ref }: Props): ReactElement {
  const { space } = useScreenContext();
  const text = lines.slice(0, Math.max(0, height)).map((line) => clip(line, space.columns));
  return (
    <Box ref={ref} height={Math.max(0, height)} flexShrink={0}>
      <Text>{text.join('\n')}</Text>
    </Box>
  );
}
