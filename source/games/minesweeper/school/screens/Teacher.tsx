import type { ReactElement } from 'react';
import { Paragraph } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { Advice } from '../../board/screens/Advice.js';
import { schoolText } from '../messages/school.js';
import { nextTurn } from '../reducer/reason.js';
import type { Lecture } from '../views/scene.js';

type Props = { readonly scene: Lecture; readonly isBeside: boolean; readonly moreKey: string };

/** What is said beside the board or under it: the message, and then one short line. */
export function Teacher({
  scene: { message, remark, note, reason, labels },
  isBeside,
  moreKey,
}: Props): ReactElement {
  const { look, space } = useScreenContext();
  const text = schoolText[look.language];
  const turn = reason && nextTurn(reason);
  const more = turn && turn !== 'more' && turn !== 'again' && text.pressFor[turn](moreKey);
  const aside = [more, note].filter(Boolean).join(' ') || (labels.next && text.pressEnter);
  return (
    <>
      <Advice {...message} isBeside={isBeside} />
      <Paragraph tone={remark?.tone ?? 'dim'} width={space.columns} isCentered={!isBeside}>
        {remark?.text ?? aside}
      </Paragraph>
    </>
  );
}
