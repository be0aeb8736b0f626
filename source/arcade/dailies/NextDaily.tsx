import { type ReactElement, useState } from 'react';
import { Paragraph } from '../../components/prose.js';
import { useScreenContext } from '../../components/screen-context.js';
import { type Day, localDay, untilTomorrow } from '../../core/calendar.js';
import { dailiesText } from '../messages/dailies.js';

/** The time to the next daily, if `day` is the date of today's. */
export function NextDaily({ day }: { readonly day: Day | null | undefined }): ReactElement {
  const { look, space } = useScreenContext();
  const [now] = useState(useScreenContext().clock.date);
  return (
    <Paragraph tone="dim" width={space.columns}>
      {day === localDay(now) && dailiesText[look.language].next(untilTomorrow(now))}
    </Paragraph>
  );
}
