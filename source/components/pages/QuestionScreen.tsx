import type { ReactElement } from 'react';
import { promptHints } from '../../ui/text/key-hints.js';
import { wrap } from '../../ui/text/layout.js';
import { tint } from '../../ui/text/look.js';
import type { Question } from '../../ui/ui.js';
import { Lines } from '../Lines.js';
import { Prompt } from '../Prompt.js';
import { Screen } from '../Screen.js';
import { useKeys } from '../input.js';
import { useScreenContext } from '../screen-context.js';

type Props = { readonly question: Question; readonly onDone: (answer: string | undefined) => void };

export function QuestionScreen({ question, onDone }: Props): ReactElement {
  const { look, room } = useScreenContext();
  useKeys((key) => void (key === 'escape' && onDone(undefined)));

  const free = room.rows - 5;
  const problem = wrap(question.problem ?? '', room.columns).slice(0, free);
  const intro = question.intro
    ? [...wrap(question.intro, room.columns), ''].slice(0, free - problem.length)
    : [];
  return (
    <Screen title={question.title} hints={promptHints(look.language)}>
      <Lines lines={['', ...intro]} />
      <Prompt label={question.label} masked={question.masked} onSubmit={onDone} />
      <Lines lines={['', ...problem.map((line) => tint(look, 'bad', line))]} />
    </Screen>
  );
}
