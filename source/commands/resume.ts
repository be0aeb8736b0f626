import { report } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { backLabel } from '../arcade/leave.js';
import { chooseSave, resumableSaves, resumeSave } from '../arcade/matches/saves-page.js';
import { recordsText } from '../arcade/messages/records.js';
import { existingPlayer } from '../arcade/players/sign-in.js';
import { run } from '../arcade/run.js';
import { excerpt } from '../core/text.js';
import { dataFault } from '../core/fault.js';

export async function resume(call: Call): Promise<void> {
  const { context } = call;
  const id = call.args.at(0);
  const text = recordsText[call.language];
  const player =
    context.flags.player === undefined ? undefined : existingPlayer(context.flags.player, context);
  if (call.options.json) {
    const saves = resumableSaves({ ...context, player }).map((save) => ({
      id: save.id,
      game: save.game,
      player: player?.nick ?? null,
      variant: save.variant,
      moves: save.moves.length,
      daily: save.daily,
      savedAt: new Date(save.savedAt).toISOString(),
    }));
    return report(call, saves, () => []);
  }
  await run(context, async (app) => {
    const saves = resumableSaves(app);
    if (saves.length === 0 && id === undefined && !app.ui.hasKeyboard)
      return app.ui.tell(app.player ? text.noSaves : `${text.noSaves} ${text.othersHaveSaves}`);
    const save =
      id === undefined
        ? await chooseSave(app, undefined, backLabel(app))
        : saves.find((each) => each.id === id);
    if (save) await resumeSave(save)(app);
    else if (id !== undefined) throw dataFault(text.unknownSave(excerpt(id)));
  });
}
