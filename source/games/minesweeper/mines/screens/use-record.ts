import { useEffect, useState } from 'react';
import type { OwnRecord } from '../../records/watch.js';
import type { MinesData } from '../data.js';

/** The player's record and streak. They are read after the first frame, and again when the match ends. */
export function useRecord({ readRecord }: MinesData, isOver: boolean): OwnRecord | undefined {
  const [record, setRecord] = useState<OwnRecord>();
  useEffect(() => {
    const timer = setTimeout(() => setRecord(readRecord()), 0);
    return () => clearTimeout(timer);
  }, [readRecord, isOver]);
  return record;
}
