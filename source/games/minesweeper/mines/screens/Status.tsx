import { type ReactElement, useMemo } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useElapsed } from '../../../../components/use-elapsed.js';
import { clockTime } from '../../../../core/catalogue.js';
import { textWidth } from '../../../../core/width.js';
import { center, spread } from '../../../../ui/text/layout.js';
import { tint } from '../../../../ui/text/look.js';
import { minesText } from '../../messages/mines.js';
import { minesLeft } from '../../views/mines.js';
import { partName } from '../../views/variant.js';
import type { MinesState } from '../reducer/state.js';
import { dealName, sizeName } from '../stored.js';

type Props = {
  readonly state: MinesState;
  readonly nick?: string;
  readonly daily?: string;
  readonly boardWidth: number;
};

/** What is being played, the mines left and the clock. In a narrow window the names give way to the figures. */
export function Status({ state, nick, daily, boardWidth }: Props): ReactElement {
  const { look, room } = useScreenContext();
  const { language } = look;
  const text = minesText[language];
  const { puzzle, field } = state;
  const left = useMemo(() => minesLeft({ puzzle, field }), [puzzle, field]);
  const time = clockTime(useElapsed(state.clock));
  const counter = `${left}`.padStart(`${puzzle.shape.mineCount}`.length);
  const figures = `${tint(look, 'dim', text.minesLeft)} ${tint(look, 'bad', counter)}   ${tint(look, 'strong', time)}`;

  const level = partName(sizeName(puzzle.shape), language);
  const kind = daily ? `${text.daily} ${daily}` : partName(dealName(puzzle), language);
  const details = [state.hints + state.undos > 0 ? text.assisted : kind, nick].filter(Boolean);
  const width = Math.min(room.columns, Math.max(boardWidth, 58));
  const names = [details, details.slice(0, 1), []]
    .map(
      (shown) => tint(look, 'title', level) + tint(look, 'dim', shown.map((each) => ` · ${each}`).join('')),
    )
    .find((each) => textWidth(each + figures) + 2 <= width);
  return <Lines lines={[center(names ? spread(names, figures, width) : figures, room.columns)]} />;
}
