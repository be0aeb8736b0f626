import { Box } from 'ink';
import type { ReactElement } from 'react';
import { commonText } from '../../ui/messages/common.js';
import { keyHint, promptHints } from '../../ui/text/key-hints.js';
import { measureIn, tintedLines } from '../../ui/text/layout.js';
import type { Question } from '../../ui/ui.js';
import { Lines } from '../Lines.js';
import { Paragraph } from '../Paragraph.js';
import { Prompt } from '../Prompt.js';
import { Screen, bodyOf } from '../Screen.js';
import { useKeys } from '../input.js';
import { useScreenContext } from '../screen-context.js';
import { Caption } from './Caption.js';

type Props = { readonly question: Question; readonly onDone: (answer: string | undefined) => void };

/** Kept for what was wrong with an answer, so that the prompt does not move. */
const PROBLEM_ROWS = 2;

export function QuestionScreen({ question, onDone }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const text = commonText[look.language];
  const { takesKey, masked } = question;
  useKeys((key) => {
    if (key === 'escape') onDone(undefined);
    else if (takesKey && key !== 'ctrl+z') onDone(key);
  });

  const width = Math.min(60, measureIn(space.columns));
  const problem = tintedLines(look, 'bad', question.problem ?? '', width);
  const problemRows = Math.max(PROBLEM_ROWS, problem.length);
  // The prompt must stay in view, however long the rest is.
  const introRows = Math.max(0, bodyOf(space).rows - problemRows - 3);
  const intro = question.intro ? tintedLines(look, 'plain', question.intro, width).slice(0, introRows) : [];
  return (
    <Screen
      title={question.title}
      hints={takesKey ? [keyHint('escape', text.cancel, look.language)] : promptHints(look.language)}
      help={takesKey ? undefined : text.questionHelp}
      isTyping={masked}
    >
      <Box flexDirection="column" width={width}>
        <Caption title={question.title} spareRows={introRows - intro.length} />
      </Box>
      <Box flexDirection="column" width={width} gap={1}>
        {intro.length > 0 && <Lines lines={intro} />}
        {takesKey ? (
          <Paragraph tone="title">{question.label}</Paragraph>
        ) : (
          <Prompt label={question.label} masked={masked} onSubmit={onDone} />
        )}
        <Lines lines={problem} height={problemRows} />
      </Box>
    </Screen>
  );
}
