/** The classic game for a screen reader: the same questions, with sentences in place of the grid. */
import type { Language } from '../../../core/language.js';
import type { LineIo } from '../../../ui/line/line-io.js';
import { parseWord } from '../../../ui/messages/common.js';
import type { Exit, LineSession } from '../../../ui/playable.js';
import { cellList, cellsWhere, stateSentences } from '../board/spoken/cells.js';
import { spokenText } from '../board/spoken/messages.js';
import { changeSentences, readingFor } from '../board/spoken/reading.js';
import { countMines, shapeOf } from '../buscaminas.js';
import { classicText } from './messages.js';
import type { ClassicAction, ClassicState } from './reducer.js';

function standing({ field, moves, row }: ClassicState, language: Language): string[] {
  return [
    ...stateSentences(field, shapeOf(field.mines), moves.at(-1), language),
    ...(row === undefined ? [] : [spokenText[language].typedRow(row)]),
  ];
}

function news(before: ClassicState, { field, refusal }: ClassicState, language: Language): string[] {
  const text = classicText[language];
  if (field.status === 'won') return [text.won];
  if (field.status === 'playing')
    return refusal ? [text[refusal]] : changeSentences(before.field.board, field.board, language);
  const mines = cellsWhere(field.board, (_, row, column) => field.mines[row][column]);
  return [text.lost, spokenText[language].mines(cellList(mines, language))];
}

export async function speakClassic(
  session: LineSession<ClassicState, ClassicAction>,
  io: LineIo,
): Promise<Exit> {
  const { language } = io.look;
  const [text, spoken] = [classicText[language], spokenText[language]];
  io.print(...standing(session.state, language), spoken.classicIntro, spoken.intro);
  while (session.state.field.status === 'playing') {
    const { state } = session;
    const line = await io.ask(state.row === undefined ? text.row : text.column);
    const word = parseWord(line);
    const reading = readingFor(
      line,
      state.field.board,
      state.moves.at(-1) ?? { row: 0, column: 0 },
      language,
    );
    if (word === 'quit') return 'save';
    if (reading) io.print(...reading);
    else if (word === 'state') io.print(...standing(state, language));
    else if (word === 'help')
      io.print(
        ...text.rules(countMines(state.field.mines)).slice(0, 2),
        spoken.classicRules,
        ...spoken.help,
        spoken.quit,
      );
    else if (word) io.refuseWord(line);
    else io.print(...news(state, await session.dispatch({ type: 'answer', text: line }), language));
  }
  return 'done';
}
