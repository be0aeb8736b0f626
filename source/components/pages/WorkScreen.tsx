import { Box } from 'ink';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { nextTurn } from '../../core/clock.js';
import { type WaitingTask, type TaskProgress, runInSlices } from '../../core/task.js';
import { commonText } from '../../ui/messages/common.js';
import { keyHint } from '../../ui/text/key-hints.js';
import { measureIn, progressBar } from '../../ui/text/layout.js';
import { Lines } from '../Lines.js';
import { Screen } from '../Screen.js';
import { useKeys } from '../input.js';
import { Paragraph } from '../prose.js';
import { useScreenContext } from '../screen-context.js';

type Props<Value> = {
  readonly title: string;
  readonly task: WaitingTask<Value>;
  /** It is given the settled run, so that a task that fails does so in the flow that asked for it. */
  readonly onDone: (outcome: Promise<Value | undefined>) => void;
};

/** A long task as it runs. Esc stops it between two steps. */
export function WorkScreen<Value>({ title, task, onDone }: Props<Value>): ReactElement {
  const { look, space, clock } = useScreenContext();
  const text = commonText[look.language];
  const [progress, setProgress] = useState<TaskProgress>();
  const isStopped = useRef(false);
  useKeys((key) => void (isStopped.current ||= key === 'escape'));
  useEffect(() => {
    const run = nextTurn(clock).then(() => runInSlices(clock, task, setProgress, () => isStopped.current));
    const settle = (): void => onDone(run);
    run.then(settle, settle);
    return () => void (isStopped.current = true);
  }, [clock, task, onDone]);
  const share = progress ? progress.done / progress.total : 0;
  return (
    <Screen title={title} hints={[keyHint('escape', text.stop, look.language)]}>
      <Box flexDirection="column" alignItems="center" gap={1}>
        <Lines lines={[progressBar(look, share, Math.min(40, measureIn(space.columns)))]} />
        <Paragraph tone="dim">
          {progress ? text.doneOf(progress.done, progress.total) : text.working}
        </Paragraph>
      </Box>
    </Screen>
  );
}
