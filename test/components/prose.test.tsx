import { render } from 'ink-testing-library';
import { expect, it } from 'vitest';
import { Paragraph } from '../../source/components/prose.js';
import { ScreenContextProvider } from '../../source/components/screen-context.js';
import { COLOR } from '../support/boards.js';
import { cellsAfter } from '../support/emulator.js';

it("keeps a paragraph's tone on every line", async () => {
  const { lastFrame } = render(
    <ScreenContextProvider value={{ look: { ...COLOR, emphasis: true }, space: { columns: 80, rows: 24 } }}>
      <Paragraph tone="bad" width={4}>
        aaa aaa aaa
      </Paragraph>
    </ScreenContextProvider>,
  );
  const rows = await cellsAfter(lastFrame().replaceAll('\n', '\r\n'), 5, 3);
  const firsts = rows.map((row) => row.split(' ')[0]);
  expect(firsts[0]).toMatch(/^a\/\d/);
  expect(new Set(firsts).size).toBe(1);
});
