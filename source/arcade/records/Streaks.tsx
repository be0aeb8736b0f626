import { type ReactElement, useEffect, useState } from 'react';
import { type Figure, Figures } from '../../components/prose.js';
import { useScreenContext } from '../../components/screen-context.js';
import { streaksText } from '../messages/match.js';
import type { RecordWatch, TrackRecord } from './track-record.js';

type Props = { readonly record: TrackRecord | undefined; readonly isColumn: boolean };

/** The player's record. It is read after the first frame, and again once the match is over and stored. */
export function useTrackRecord(watch: RecordWatch, isOver: boolean, isWhole = true): TrackRecord | undefined {
  const { askCoach } = useScreenContext();
  const [read, setRead] = useState<{ record: TrackRecord; isOver: boolean }>();
  useEffect(
    () => watch.request(askCoach, isWhole, (record) => setRead({ record, isOver })),
    [watch, askCoach, isOver, isWhole],
  );
  return read?.isOver === isOver ? read.record : undefined;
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
