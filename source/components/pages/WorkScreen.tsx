import { Box } from 'ink';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Task, TaskProgress } from '../../core/task.js';
import { runInSlices } from '../../platform/progress.js';
import { commonText } from '../../ui/messages/common.js';
import { keyHint } from '../../ui/text/key-hints.js';
import { measureIn, progressBar } from '../../ui/text/layout.js';
import { Lines } from '../Lines.js';
import { Paragraph } from '../Paragraph.js';
import { Screen } from '../Screen.js';
import { useKeys } from '../input.js';
import { useScreenContext } from '../screen-context.js';

type Props<Value> = {
  readonly title: string;
  readonly task: Task<Value>;
  /** It is given the settled run, so that a task that fails does so in the flow that asked for it. */
  readonly onDone: (outcome: Promise<Value | undefined>) => void;
};

/** A long task as it runs. Esc stops it between two steps. */
export function WorkScreen<Value>({ title, task, onDone }: Props<Value>): ReactElement {
  const { look, room } = useScreenContext();
  const text = commonText[look.language];
  const [progress, setProgress] = useState<TaskProgress>();
  const isStopped = useRef(false);
  useKeys((key) => void (isStopped.current ||= key === 'escape'));
  useEffect(() => {
    const run = new Promise(setImmediate).then(() => runInSlices(task, setProgress, () => isStopped.current));
    const settle = (): void => onDone(run);
    run.then(settle, settle);
    return () => void (isStopped.current = true);
  }, [task, onDone]);
  const share = progress ? progress.done / progress.total : 0;
  return (
    <Screen title={title} hints={[keyHint('escape', text.stop, look.language)]}>
      <Box flexDirection="column" alignItems="center" gap={1}>
        <Lines lines={[progressBar(look, share, Math.min(40, measureIn(room.columns)))]} />
        <Paragraph tone="dim">
          {progress ? text.doneOf(progress.done, progress.total) : text.working}
        </Paragraph>
      </Box>
    </Screen>
  );
}
