/** A game's screen in a round. Its own ending would show the answer, so this one takes its place. */
import { Box } from 'ink';
import { type ComponentType, type ReactElement, useCallback, useState } from 'react';
import { ResultBanner } from '../../components/ResultBanner.js';
import { Screen } from '../../components/Screen.js';
import { useKeys } from '../../components/input.js';
import { Paragraph } from '../../components/prose.js';
import { useScreenContext } from '../../components/screen-context.js';
import type { Outcome } from '../../core/match.js';
import type { ScreenProps } from '../../ui/playable.js';
import { type Heading, gameHeading } from '../../ui/text/frame.js';
import { keyHint } from '../../ui/text/key-hints.js';
import { contestText } from '../messages/contest.js';

type EndingProps = {
  readonly heading: Heading;
  readonly outcome: Outcome;
  readonly figures: string;
  readonly onDone: () => void;
};

function Ending({ heading, outcome, figures, onDone }: EndingProps): ReactElement {
  const { language } = useScreenContext().look;
  const text = contestText[language];
  useKeys((key) => void ((key === 'enter' || key === 'escape') && onDone()));
  return (
    <Screen {...heading} hints={[keyHint('enter', text.goOn, language)]}>
      <Box flexDirection="column" alignItems="center" gap={1}>
        <ResultBanner outcome={outcome} message={text[outcome]} isCentered />
        <Paragraph tone="strong" isCentered>
          {figures}
        </Paragraph>
        <Paragraph tone="dim" isCentered>
          {outcome === 'lost' ? text.hidden : undefined}
        </Paragraph>
      </Box>
    </Screen>
  );
}

/** `figures` says how the round went, once it is over. */
export function roundScreen<State, Action, Data>(
  GameScreen: ComponentType<ScreenProps<State, Action, Data>>,
  figures: () => string,
): ComponentType<ScreenProps<State, Action, Data>> {
  return function RoundScreen(props) {
    const { game, initial, onChange, onExit } = props;
    const { language } = useScreenContext().look;
    const [outcome, setOutcome] = useState(game.outcome(initial));

    // This runs before the frame is drawn, so the game's own ending never reaches the terminal.
    const watch = useCallback(
      (state: State) => {
        const isTaken = onChange(state);
        setOutcome(game.outcome(state));
        return isTaken;
      },
      [game, onChange],
    );

    if (!outcome) return <GameScreen {...props} onChange={watch} />;
    const heading = gameHeading(props, [], language);
    return <Ending heading={heading} outcome={outcome} figures={figures()} onDone={() => onExit('done')} />;
  };
}
