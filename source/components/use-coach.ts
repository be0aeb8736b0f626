import { useEffect, useEffectEvent } from 'react';
import type { Consultation } from '../world/coach.js';
import { useScreenContext } from './screen-context.js';

/** Asks a coach once for each request, and withdraws a request that has gone out of date. */
export function useCoach<Answer>(
  consultation: Consultation<Answer> | undefined,
  onAnswer: (answer: Answer) => void,
): void {
  const { askCoach } = useScreenContext();
  const ask = useEffectEvent(() => consultation && askCoach(consultation, onAnswer));
  const request = consultation?.request;
  useEffect(() => ask(), [request]);
}
