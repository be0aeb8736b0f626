import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { clamp } from '../../core/lists.js';
import { commonText } from '../../ui/messages/common.js';
import { keyHint, keyName } from '../../ui/text/key-hints.js';
import { MARGIN, widest } from '../../ui/text/layout.js';
import type { Replay } from '../../ui/ui.js';
import { Lines } from '../Lines.js';
import { Screen, bodyOf } from '../Screen.js';
import { useKeys, useWheel } from '../input.js';
import { useScreenContext } from '../screen-context.js';
import { useCoach } from '../use-game.js';
import { navigate } from './shared.js';

type Props<Verdict> = { readonly replay: Replay<Verdict>; readonly onDone: () => void };

const VERDICT_ROWS = 2;

const ALIASES: Record<string, string> = {
  left: 'up',
  h: 'up',
  right: 'down',
  l: 'down',
  space: 'down',
  enter: 'down',
};

export function ReplayScreen<Verdict>({ replay, onDone }: Props<Verdict>): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const text = commonText[language];
  const [step, setStep] = useState(Math.min(1, replay.steps));
  const [verdict, setVerdict] = useState<{ step: number; answer: Verdict }>();

  const consultation = useMemo(() => replay.consultation?.(step), [replay, step]);
  useCoach(consultation, (answer) => setVerdict({ step, answer }));
  useKeys((key) =>
    key === 'escape' ? onDone() : setStep(navigate(ALIASES[key] ?? key, step, replay.steps, 10) ?? step),
  );
  useWheel((down) => setStep(clamp(step + down, 0, replay.steps)));

  const hints = [
    keyHint('left', text.previous, language),
    keyHint('right', text.next, language),
    ...(space.columns < 72
      ? []
      : [{ keys: `${keyName('home', language)}/${keyName('end', language)}`, label: text.ends, key: 'end' }]),
    keyHint('escape', text.back, language),
  ];
  const inside = useMemo(() => ({ ...bodyOf(space), columns: space.columns - 2 * MARGIN }), [space]);
  const least = { columns: 30, rows: 12 };
  const fits = space.columns >= least.columns && space.rows >= least.rows;
  const lines = fits ? replay.draw(step, inside, verdict?.step === step ? verdict.answer : undefined) : [];
  // Every step gets the size of the last, which is usually the largest, so that the drawing stays still.
  const final = useMemo(
    () => (fits ? replay.draw(replay.steps, inside, undefined) : []),
    [fits, replay, inside],
  );
  const height = Math.min(inside.rows, Math.max(final.length + VERDICT_ROWS, lines.length));
  return (
    <Screen
      title={replay.title}
      aside={text.stepOf(step, replay.steps)}
      hints={hints}
      help={text.replayHelp}
      least={least}
    >
      <Box minWidth={Math.min(widest(final), space.columns)}>
        <Lines lines={lines} height={height} />
      </Box>
    </Screen>
  );
}
