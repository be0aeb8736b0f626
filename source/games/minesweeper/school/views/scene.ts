/** What is shown of a lesson or a drill. The screen, line mode and the screen reader all work from it. */
import type { Position, Size } from '../../../../core/grid.js';
import type { Look, Tone } from '../../../../ui/text/look.js';
import type { Viewport } from '../../../../ui/text/viewport.js';
import type { Notice } from '../../../../ui/ui.js';
import type { Board } from '../../buscaminas.js';
import type { Analysis } from '../../solver/solve.js';
import {
  type Explanation,
  explainAnswer,
  explainHint,
  explainStep,
  linkLines,
} from '../../explain/views/explanations.js';
import type { MarkOf } from '../../explain/views/marks.js';
import type { Decor } from '../../board/tiles/skin.js';
import type { Keys } from '../messages/lessons.js';
import { schoolText } from '../messages/school.js';
import type { Slip } from '../reducer/lesson.js';
import type { Explaining, ReasonPage } from '../reducer/actions.js';

/** Who is being spoken to. Without `keys` the player types moves, and cells are named by their coordinates. */
export type Audience = { readonly look: Look; readonly keys?: Keys };

/** The main thing said: what is asked, why a move is wrong, or what was learnt. */
export type Message = {
  readonly title: string;
  readonly tone: Tone;
  readonly text: string;
  readonly legend?: Explanation['legend'];
};

export type Lecture = {
  readonly title: string;
  readonly details: readonly string[];
  /** A newcomer's first sight of the grid, whose signs are then explained. */
  readonly isFirst: boolean;
  /** Once it is done, the flow decides what comes next. */
  readonly isLast: boolean;
  readonly board: Board;
  /** The cells to keep room for, so that the layout is the same for every board and text. */
  readonly room?: Size;
  /** The only part of it to show. */
  readonly part?: Viewport;
  /** Whether a cell of that part has neighbours outside it. */
  readonly isOnCut?: (at: Position) => boolean;
  readonly decor: Pick<Decor, 'cursor' | 'markOf' | 'isWon'>;
  readonly odds?: Analysis;
  /** The cells that the message calls marked. */
  readonly lit: readonly Position[];
  readonly minesLeft: number;
  /** The clicks so far, where they count, or how a sprint stands. */
  readonly tally?: string;
  /** The counters, as lines of some width. */
  readonly status: (width: number, isBeside: boolean) => string[];
  readonly message: Message;
  /** What came of the last move, where that leaves the message as it was. */
  readonly remark?: Notice;
  /** Dim, and the first to go where there is no room. */
  readonly note?: string;
  /** The one that the message is a page of. */
  readonly reason?: Explaining;
  /** That reason was asked for. */
  readonly isHint?: boolean;
  /** When its clock next changes. */
  readonly ticksAt?: number;
  /** It is done, and has nothing to read, so it waits for no key. */
  readonly goesOnAlone?: boolean;
  /** The labels of the keys. `next` is there only once the board is done. */
  readonly labels: {
    readonly open?: string;
    readonly flag?: string;
    readonly hint?: string;
    readonly next?: string;
    readonly leave: string;
  };
};

/** All that the screen and the prompts need besides the state. */
export type Staged<State> = { readonly sceneOf: (state: State, audience: Audience) => Lecture };

/** Where cells go by their coordinates, every link of a step is told at once, each on a line. */
function explainPage(page: ReasonPage, { look: { language }, keys }: Audience): Explanation {
  const wording = { language, coordinates: !keys };
  if (page.kind === 'where') return explainHint(page.hint, 'where', wording);
  const explained =
    page.kind === 'step'
      ? explainStep(page.step, page.part, wording)
      : explainAnswer(page.answer, page.part, wording, false);
  const step = page.kind === 'step' ? page.step : 'step' in page.answer && page.answer.step;
  return step && !keys ? { ...explained, text: linkLines(step, wording).join('\n') } : explained;
}

/** The page that a reason is on. A wrong move heads it, and is crossed out until the reason has marked its cell. */
export function told(
  reason: Explaining,
  slip: Slip | undefined,
  audience: Audience,
): { message: Message; markOf: MarkOf } {
  const { title, text, legend, marks } = explainPage(reason.pages[reason.page], audience);
  if (!slip) return { message: { title, tone: 'title', text, legend }, markOf: marks };
  const words = schoolText[audience.look.language];
  const verdict = slip.isUndecided ? words.undecided : words.slips[slip.mark];
  const { row: slipRow, column: slipColumn } = slip.cell;
  const own = marks(slipRow, slipColumn);
  const isCrossed = own === undefined || own === 'involved';
  return {
    message: {
      ...(reason.page === 0 ? { title: verdict, tone: 'bad' } : { title, tone: 'title' }),
      text,
      legend: isCrossed ? [...legend, { mark: 'wrongFlag', label: words.yourMove }] : legend,
    },
    markOf: (row, column) =>
      isCrossed && row === slipRow && column === slipColumn ? 'wrongFlag' : marks(row, column),
  };
}
