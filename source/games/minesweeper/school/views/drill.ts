import { duration } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import { range } from '../../../../core/lists.js';
import { commonText } from '../../../../ui/messages/common.js';
import { spread } from '../../../../ui/text/layout.js';
import { type Look, tint } from '../../../../ui/text/look.js';
import { HIDDEN, flagsOn } from '../../buscaminas.js';
import { patternText } from '../../explain/messages/patterns.js';
import { spokenText } from '../../board/spoken/messages.js';
import { cellName } from '../../explain/views/links.js';
import { marksOf } from '../../explain/views/marks.js';
import type { DrillResult } from '../engine/mastery.js';
import { drillText } from '../messages/drills.js';
import { type DrillState, cellsAsked, cellsLeft, isOnCut } from '../reducer/drill.js';
import { type Audience, type Message, type Lecture, told } from './scene.js';

export type Source = keyof (typeof drillText)['es']['sources'];

/** The new rating, and in how many days the drill comes back, if it does. */
type Sequel = { readonly rating: number; readonly days?: number };

/** Where a drill stands in its set, and what hangs on it. */
export type DrillOccasion = {
  readonly source: Source;
  /** Whether each earlier drill of the set was right. */
  readonly earlier: readonly boolean[];
  readonly setSize: number;
  /** The player asked for this pattern, so its name gives nothing away. */
  readonly isNamed: boolean;
  readonly rating: number;
  readonly ifRight: Sequel;
  readonly ifMissed: Sequel;
};

function sequelOf(result: DrillResult, { ifRight, ifMissed }: DrillOccasion): Sequel {
  return result === 'right' ? ifRight : ifMissed;
}

export function signed(change: number): string {
  return change > 0 ? `+${change}` : `${change}`;
}

function beads(look: Look, results: readonly boolean[], current: number, size: number): string {
  const bead = (index: number): string => {
    if (index < results.length) return results[index] ? tint(look, 'good', '✓') : tint(look, 'bad', '✗');
    return index === current ? tint(look, 'accent', '●') : tint(look, 'faint', '○');
  };
  return size > 1 ? range(size).map(bead).join(' ') : '';
}

function statusOf(
  { result }: DrillState,
  occasion: DrillOccasion,
  left: number,
  look: Look,
): Lecture['status'] {
  const isRight = result === 'right';
  const { rating } = result ? sequelOf(result, occasion) : occasion;
  const change = rating - occasion.rating;
  const counter = `${tint(look, 'bad', '⚑')} ${tint(look, 'strong', `${left}`)}`;
  const figure =
    tint(look, 'strong', `${rating}`) +
    (change ? tint(look, isRight ? 'good' : 'bad', ` ${signed(change)}`) : '');
  const row = beads(
    look,
    result ? [...occasion.earlier, isRight] : occasion.earlier,
    occasion.earlier.length,
    occasion.setSize,
  );
  const named = `${tint(look, 'dim', drillText[look.language].rating)} ${figure}`;
  return (width, isBeside) => [spread(counter, named, width), ...(isBeside && row ? [row] : [])];
}

type Asking = Pick<DrillOccasion, 'source' | 'isNamed'>;

function question(state: DrillState, { source, isNamed }: Asking, language: Language): Message {
  const text = drillText[language];
  const { name, rule } = patternText[language][state.drill.pattern];
  const cells = state.step.safe.length + state.step.mines.length;
  const showsName = state.isHelped || (isNamed && source === 'generated');
  const { isCrowded, focus } = state.drill;
  const what = isCrowded ? text.decidesAt(cellName(focus), cells - 1) : text.decides(cells, showsName);
  const ask = `${what} ${text.mark(cellsAsked(state.step), cells)}`;
  return {
    title: showsName ? name : text.sources[source],
    tone: 'title',
    text: state.isHelped ? `${rule} ${ask}` : ask,
  };
}

/** The first page of the reason is headed by how the drill went. */
function answer({ result, reason, stopwatch }: DrillState, message: Message, language: Language): Message {
  const text = drillText[language];
  if (reason?.page !== 0 || result === 'wrong' || result === 'lucky') return message;
  if (result === 'right')
    return { ...message, title: text.right(duration(stopwatch.banked, language)), tone: 'good' };
  return { ...message, title: result === 'helped' ? text.helped : text.shown, tone: 'warn' };
}

/** How to mark a cell. Those who type are told only once. */
export function markingNote({ look, keys }: Audience, isFirst: boolean): string | undefined {
  const text = drillText[look.language];
  if (keys) return text.keys(keys);
  const typing = look.screenReader ? `${text.typing} ${spokenText[look.language].intro}` : text.typing;
  return isFirst ? typing : undefined;
}

function noteOf({ result }: DrillState, occasion: DrillOccasion, audience: Audience): string | undefined {
  const { look, keys } = audience;
  const text = drillText[look.language];
  if (!result) return markingNote(audience, occasion.earlier.length === 0);
  const { rating, days } = sequelOf(result, occasion);
  const change = rating - occasion.rating;
  const back = days === undefined ? occasion.source === 'returning' && text.learnt : text.comesBack(days);
  const rated = !keys && change !== 0 && `${text.rating}: ${rating} (${signed(change)}).`;
  return [rated, back].filter(Boolean).join(' ') || undefined;
}

/** The position and what is said of it, which are the same in a set and in a sprint. */
export function drillBoard(
  state: DrillState,
  asking: Asking,
  audience: Audience,
): Omit<Lecture, 'title' | 'details' | 'isFirst' | 'status' | 'labels'> {
  const { language } = audience.look;
  const text = drillText[language];
  const { drill, step, board, reason, remark, result, isHelped } = state;
  const telling = reason && told(reason, state.slip, audience);
  const lit = isHelped ? step.numbers : [];
  const isPointed = drill.isCrowded && board[drill.focus.row][drill.focus.column] === HIDDEN;
  const isPraise = remark === 'right' || remark === 'alsoRight';
  return {
    isLast: true,
    board,
    part: drill.window,
    isOnCut: (at) => isOnCut(drill, at),
    decor: {
      cursor: result ? state.slip?.cell : state.cursor,
      markOf:
        telling?.markOf ??
        marksOf([
          ['number', lit],
          ['guess', isPointed ? [drill.focus] : []],
          ['safe', state.safe],
        ]),
    },
    lit,
    minesLeft: drill.view.mineCount - flagsOn(board).length,
    message: telling ? answer(state, telling.message, language) : question(state, asking, language),
    remark: remark && {
      text: isPraise ? `${text.remarks[remark]} ${text.left(cellsLeft(state))}` : text.remarks[remark],
      tone: isPraise ? 'good' : 'warn',
    },
    reason,
  };
}

export function drillScene(state: DrillState, occasion: DrillOccasion, audience: Audience): Lecture {
  const { look } = audience;
  const { language } = look;
  const text = drillText[language];
  const { drill, result, isHelped } = state;
  const { earlier, setSize, source } = occasion;
  const board = drillBoard(state, occasion, audience);
  const isLast = earlier.length + 1 === setSize;
  const leave = setSize > 1 ? text.progress : source === 'loss' ? text.play : commonText[language].back;
  const onward = isLast ? leave : text.next;
  return {
    ...board,
    title: setSize > 1 ? text.drill(earlier.length + 1, setSize) : text.single,
    details: result || isHelped || occasion.isNamed ? [patternText[language][drill.pattern].name] : [],
    isFirst: earlier.length === 0,
    status: statusOf(state, occasion, board.minesLeft, look),
    note: noteOf(state, occasion, audience),
    labels: {
      open: text.safe,
      flag: text.mine,
      hint: isHelped ? text.solution : undefined,
      next: result && onward,
      leave,
    },
  };
}
