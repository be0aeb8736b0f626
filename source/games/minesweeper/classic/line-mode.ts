import type { LineIo } from '../../../ui/line/line-io.js';
import type { Exit, LineSession } from '../../../ui/playable.js';
import { classicText } from './messages.js';
import type { ClassicAction, ClassicState } from './reducer.js';
import { classicBoardLines } from './views.js';

export async function playClassicLines(
  session: LineSession<ClassicState, ClassicAction>,
  io: LineIo,
): Promise<Exit> {
  const { look } = io;
  if (look.screenReader) return (await import('./spoken.js')).speakClassic(session, io);
  const text = classicText[look.language];
  io.print(...classicBoardLines(session.state, look), '');
  while (session.state.field.status === 'playing') {
    const answer = await io.ask(session.state.row === undefined ? text.row : text.column);
    const state = await session.dispatch({ type: 'answer', text: answer });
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
