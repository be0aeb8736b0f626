import { type ReactElement, useMemo, useState } from 'react';
import { clamp } from '../../core/lists.js';
import { commonText } from '../../ui/messages/common.js';
import { keyHint, keyName } from '../../ui/text/key-hints.js';
import type { Replay } from '../../ui/ui.js';
import { Lines } from '../Lines.js';
import { Screen } from '../Screen.js';
import { useKeys, useWheel } from '../input.js';
import { useScreenContext } from '../screen-context.js';
import { useCoach } from '../use-coach.js';
import { navigate } from './navigation.js';

type Props<Verdict> = { readonly replay: Replay<Verdict>; readonly onDone: () => void };

const ALIASES: Record<string, string> = {
  left: 'up',
  h: 'up',
  right: 'down',
  l: 'down',
  space: 'down',
  enter: 'down',
};

export function ReplayScreen<Verdict>({ replay, onDone }: Props<Verdict>): ReactElement {
  const { look, room } = useScreenContext();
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
    ...(room.columns < 72
      ? []
      : [{ keys: `${keyName('home', language)}/${keyName('end', language)}`, label: text.ends, key: 'end' }]),
    keyHint('escape', text.back, language),
  ];
  const inside = { columns: room.columns, rows: room.rows - 2 };
  const least = { columns: 30, rows: 12 };
  const fits = room.columns >= least.columns && room.rows >= least.rows;
  return (
    <Screen title={replay.title} aside={text.stepOf(step, replay.steps)} hints={hints} least={least}>
      {fits && (
        <Lines
          height={inside.rows}
          lines={replay.draw(step, inside, verdict?.step === step ? verdict.answer : undefined)}
        />
      )}
    </Screen>
  );
}
