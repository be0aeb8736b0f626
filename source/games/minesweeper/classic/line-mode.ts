import type { ClassicAction, ClassicState } from './reducer.js';
import { classicText } from '../messages/classic.js';
import type { Exit, Table } from '../../../arcade/contract.js';
import { classicBoardLines } from '../views/classic.js';
import type { LineIo } from '../../../ui/line/io.js';

export async function playClassicLines(table: Table<ClassicState, ClassicAction>, io: LineIo): Promise<Exit> {
  const { look } = io;
  const text = classicText[look.language];
  io.print(...classicBoardLines(table.state, look), '');
  while (table.state.field.status === 'playing') {
    const answer = await io.ask(table.state.row === undefined ? text.row : text.column);
    const state = await table.dispatch({ type: 'answer', text: answer });
    if (state.field.status !== 'playing') {
      io.print(text[state.field.status], '', ...classicBoardLines(state, look));
      return 'done';
    }
    if (state.refusal === 'notInteger') io.print(text.notInteger);
    else if (state.refusal) io.print(text[state.refusal], '');
    else if (state.row === undefined) io.print('', ...classicBoardLines(state, look), '');
  }
  return 'done';
}
