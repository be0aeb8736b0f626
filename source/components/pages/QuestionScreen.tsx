import { Box } from 'ink';
import type { ReactElement } from 'react';
import { commonText } from '../../ui/messages/common.js';
import { keyHint, promptHints } from '../../ui/text/key-hints.js';
import { measureIn, wrap } from '../../ui/text/layout.js';
import type { Question } from '../../ui/ui.js';
import { Prompt } from '../Prompt.js';
import { Screen, bodyOf } from '../Screen.js';
import { useKeys } from '../input.js';
import { Paragraph } from '../prose.js';
import { useScreenContext } from '../screen-context.js';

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
  const problemRows = Math.max(PROBLEM_ROWS, wrap(question.problem ?? '', width).length);
  // The prompt must stay in view, however long the rest is.
  const mostRows = Math.max(0, bodyOf(space).rows - problemRows - 3);
  const introRows = question.intro ? Math.min(mostRows, wrap(question.intro, width).length) : 0;
  return (
    <Screen
      title={question.title}
      hints={takesKey ? [keyHint('escape', text.cancel, look.language)] : promptHints(look.language)}
      help={takesKey ? undefined : text.questionHelp}
      isTyping={masked}
    >
      <Box flexDirection="column" width={width} gap={1}>
        {introRows > 0 && (
          <Box height={introRows} overflowY="hidden" flexShrink={0}>
            <Paragraph width={width}>{question.intro}</Paragraph>
          </Box>
        )}
        {takesKey ? (
          <Paragraph tone="title">{question.label}</Paragraph>
        ) : (
          <Prompt label={question.label} masked={masked} isLong={question.isLong} onSubmit={onDone} />
        )}
        <Box minHeight={PROBLEM_ROWS} flexShrink={0}>
          <Paragraph tone="bad" width={width}>
            {question.problem}
          </Paragraph>
        </Box>
      </Box>
    </Screen>
  );
}
