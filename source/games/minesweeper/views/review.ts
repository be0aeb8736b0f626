/** A finished match, move by move, each judged by what the player could know. */
import { consult } from '../../../ui/coach.js';
import { commonText } from '../../../ui/messages/common.js';
import { type Room, center, wrap } from '../../../ui/text/layout.js';
import { type Look, type Tone, tint } from '../../../ui/text/look.js';
import { centredOn } from '../../../ui/text/viewport.js';
import type { Replay } from '../../../ui/ui.js';
import { visibleBoard } from '../buscaminas.js';
import { applyMove, targetsOf } from '../engine/moves.js';
import { timeline } from '../engine/timeline.js';
import { classicText } from '../messages/classic.js';
import { teachingText } from '../messages/teaching.js';
import { minesCoach } from '../mines/coach.js';
import { movesIn } from '../mines/reducer/log.js';
import { type MinesState, firstField, isPromisedStart } from '../mines/reducer/state.js';
import type { CoachRequest, Coached } from '../mines/reducer/teaching-state.js';
import { viewOf } from '../solver/view.js';
import { plainBoard } from './mines.js';
import { cellName, verdictMarks, verdictSentence } from './teaching.js';
import { FRAME_ROWS, breathingRoom, tileCapacity, tileSkin } from './tiles.js';

const TONES: Record<string, Tone> = { certain: 'good', forced: 'warn', needless: 'bad' };
const TEXT_ROWS = 3;

export function review({ puzzle, moves: log, cursor }: MinesState, look: Look): Replay<Coached> {
  const moves = movesIn(log);
  const { language } = look;
  const text = teachingText[language];
  const { shape } = puzzle;
  const fieldAt = timeline(firstField(puzzle), moves, applyMove);
  const firstReveal = moves.findIndex(({ kind }) => kind !== 'flag') + 1;
  const isFree = (step: number): boolean => step === firstReveal && isPromisedStart(puzzle, moves[step - 1]);

  function request(step: number): CoachRequest | undefined {
    if (step === 0 || moves[step - 1].kind === 'flag' || isFree(step)) return undefined;
    const before = fieldAt(step - 1);
    return { view: viewOf(before.board, shape.mineCount), targets: targetsOf(before, moves[step - 1]) };
  }

  function draw(step: number, room: Room | undefined, answer: Coached | undefined): string[] {
    const move = step === 0 ? undefined : moves[step - 1];
    const field = move ? applyMove(fieldAt(step - 1), move) : fieldAt(0);
    const verdict = answer?.verdict;
    const sentences: [Tone, string][] = [];
    if (move) {
      const judgement = isFree(step)
        ? text.first
        : verdict
          ? verdictSentence(verdict, language)
          : commonText[language].thinking;
      sentences.push([
        TONES[verdict?.kind ?? ''] ?? 'plain',
        `${text.moves[move.kind]} ${cellName(move)}. ${move.kind === 'flag' ? '' : judgement}`.trim(),
      ]);
    }
    if (field.status === 'won') sentences.push(['good', classicText[language].won]);
    if (field.status === 'lost' && verdict)
      sentences.push(['bad', verdict.kind === 'needless' ? text.lostByMistake : text.lostByLuck]);

    const markOf = verdictMarks(verdict);
    const cells = visibleBoard(field);
    if (!room)
      return [
        ...plainBoard(look, cells, markOf, move),
        ...sentences.map(([tone, each]) => tint(look, tone, each)),
      ];
    const viewport = centredOn(
      move ?? cursor,
      shape,
      tileCapacity(shape, { ...room, rows: room.rows - TEXT_ROWS }),
    );
    // The board stays where the game had it.
    const { above, gap } = breathingRoom(room.rows - FRAME_ROWS - viewport.height);
    return [
      ...Array<string>(above + gap).fill(''),
      ...tileSkin(look, {
        size: shape,
        columns: room.columns,
        cursor: move,
        exploded: field.exploded,
        markOf,
      }).draw(cells, viewport),
      ...sentences.flatMap(([tone, each]) =>
        wrap(each, room.columns).map((line) => center(tint(look, tone, line), room.columns)),
      ),
    ];
  }

  return {
    title: text.reviewTitle,
    steps: moves.length,
    consultation: (step) => consult(minesCoach, request(step)),
    draw,
  };
}
