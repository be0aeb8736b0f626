import type { App } from '../contract.js';
import { Leave } from '../leave.js';
import { matchText } from '../messages/match.js';
import type { Player } from '../../store/player.js';
import type { Recorder } from './recorder.js';

/** Ready to paste: a nick that a shell would take apart is quoted. */
function resumeCommand(player: Player | undefined): string {
  if (!player) return 'buscaminas-ink resume';
  const nick = /^[\w\u00c0-\u017f.-]+$/.test(player.nick)
    ? player.nick
    : `'${player.nick.replaceAll("'", "'\\''")}'`;
  return `buscaminas-ink resume --player ${nick}`;
}

export function saveAndLeave(app: App, recorder: Pick<Recorder<unknown>, 'save' | 'player'>): never {
  const text = matchText[app.language()];
  const saved = recorder.save();
  if (saved === 'saved') app.ui.tell(text.saved(resumeCommand(recorder.player)), 'good');
  if (saved === 'failed') app.ui.tell(text.notSaved, 'bad');
  throw new Leave('back');
}
