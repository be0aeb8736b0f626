import { type ReactElement, useEffect, useState } from 'react';
import { type Figure, Figures } from '../../../components/Figures.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { streaksText } from '../../messages/streaks.js';
import type { TrackRecord } from '../track-record.js';

type Props = { readonly record: TrackRecord | undefined; readonly isColumn: boolean };

/** Read once a match is over, after its result has been stored and drawn. */
export function useTrackRecord(read: () => TrackRecord, isOver: boolean): TrackRecord | undefined {
  const [record, setRecord] = useState<TrackRecord>();
  useEffect(() => {
    const timer = isOver ? setTimeout(() => setRecord(read())) : undefined;
    return () => clearTimeout(timer);
  }, [read, isOver]);
  return record;
}

/** Nothing until some match counts. */
export function Streaks({ record, isColumn }: Props): ReactElement | null {
  const text = streaksText[useScreenContext().look.language];
  if (!record?.counted.played) return null;
  const figures: Figure[] = [
    [text.streak, `${record.streak}`],
    [text.best, `${record.bestStreak}`],
    [text.won, `${record.counted.won}/${record.counted.played}`],
  ];
  if (record.dailyStreak > 0) figures.push([text.days, `${record.dailyStreak}`]);
  return <Figures figures={figures} isColumn={isColumn} />;
}
