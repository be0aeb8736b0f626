/** One line to type in, with a shell's editing keys. */
import { Box, Text } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactElement, useState } from 'react';
import { printable } from '../core/text.js';
import { characters, textWidth } from '../core/width.js';
import { commonText } from '../ui/messages/common.js';
import { clip } from '../ui/text/layout.js';
import { paint, tint } from '../ui/text/look.js';
import { useKeys, usePaste } from './input.js';
import { useScreenContext } from './screen-context.js';

/** The text on each side of the cursor. */
type Line = { readonly before: string; readonly after: string };

const EMPTY_LINE: Line = { before: '', after: '' };

/** The line after a key; nothing if that is no editing key. */
export function editLine({ before, after }: Line, key: string): Line | undefined {
  const back = (count: number): Line => split(before + after, before.length - count);
  const previous = (): number => characters(before).at(-1)?.length ?? 0;
  const next = (): number => characters(after).at(0)?.length ?? 0;
  const lastWord = (): number => before.length - before.trimEnd().lastIndexOf(' ') - 1;
  switch (key) {
    case 'left':
      return back(previous());
    case 'right':
      return back(-next());
    case 'home':
    case 'ctrl+a':
      return back(before.length);
    case 'end':
    case 'ctrl+e':
      return back(-after.length);
    case 'backspace':
      return { before: back(previous()).before, after };
    case 'alt+backspace':
    case 'ctrl+w':
      return { before: back(lastWord()).before, after };
    case 'delete':
      return { before, after: after.slice(next()) };
    case 'ctrl+k':
      return { before, after: '' };
    case 'ctrl+u':
      return EMPTY_LINE;
    default:
      return undefined;
  }
}

function split(text: string, cursor: number): Line {
  return { before: text.slice(0, cursor), after: text.slice(cursor) };
}

/** A long answer is as long as a paste can be. */
const MOST_TYPED = { usual: 250, long: 8192 };

type Props = {
  readonly label: string;
  readonly masked?: boolean;
  readonly isLong?: boolean;
  readonly onSubmit: (text: string) => void;
};

/**
 * One line to type in, which empties itself after Enter. `TextInput` takes what is typed before the cursor; it
 * has no Delete, Home or End, so the editing keys are ours.
 */
export function Prompt({ label, masked = false, isLong = false, onSubmit }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const most = MOST_TYPED[isLong ? 'long' : 'usual'];
  // A new `round` gives a new input, with its cursor at the end of its text.
  const [{ before, after, round }, setState] = useState({ ...EMPTY_LINE, round: 0 });
  const replace = (line: Line): void => setState({ ...line, round: round + 1 });

  useKeys((key) => {
    const edited = editLine({ before, after }, key);
    if (edited) replace(edited);
    return edited !== undefined;
  });

  function type(text: string): void {
    if (text.length + after.length > most) replace({ before, after });
    else setState({ before: printable(text), after, round });
  }

  usePaste((text) => {
    // What does not fit is cut at the limit, which the prompt then states.
    replace({ before: (before + text).slice(0, most - after.length), after });
    return true;
  });

  function submit(): void {
    replace(EMPTY_LINE);
    onSubmit(before + after);
  }

  const [atCursor = ' ', ...rest] = characters(masked ? '*'.repeat(after.length) : after);
  const isFull = before.length + after.length >= most;
  return (
    <Box width="100%" height={1} flexShrink={0}>
      <Box flexShrink={0}>
        <Text>{label}</Text>
      </Box>
      <Text wrap="truncate-start">
        <TextInput
          key={round}
          value={before}
          mask={masked ? '*' : undefined}
          showCursor={false}
          onChange={type}
          onSubmit={submit}
        />
        {paint(look, { inverse: true }, atCursor)}
        {clip(rest.join(''), Math.max(space.columns >> 2, space.columns - textWidth(label + before) - 1))}
        {isFull && tint(look, 'warn', ` ${commonText[look.language].promptLimit(most)}`)}
      </Text>
    </Box>
  );
}
