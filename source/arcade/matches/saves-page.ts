import type { Choice } from '../../ui/ui.js';
import type { Activity, App } from '../contract.js';
import { confirm } from '../menu/confirm.js';
import { matchText } from '../messages/match.js';
import { recordsText } from '../messages/records.js';
import type { Save } from '../records/results.js';
import { removeSave } from '../storage/matches.js';
import { dateAndTime, findEntry, matchName } from '../views/matches.js';
import { ownSaves } from './open-match.js';

export function resumeSave(save: Save): Activity {
  return async (app) => (await findEntry(app.games, save.game)?.load())?.flows.resume(app, save);
}

/** The saves that this version can open, but for the match in play. */
export function resumableSaves(app: Pick<App, 'games' | 'folder' | 'player'>, except?: string): Save[] {
  return ownSaves(app).filter(({ id, game }) => id !== except && findEntry(app.games, game));
}

function choicesOf(app: App, saves: readonly Save[]): Choice<Save>[] {
  const language = app.language();
  return saves.map((save) => ({
    label: matchName(app.games, save, language),
    detail: `${matchText[language].moves(save.moves.length)} · ${dateAndTime(save.savedAt)}`,
    value: save,
  }));
}

async function deleteOne(app: App, saves: readonly Save[]): Promise<void> {
  const text = recordsText[app.language()];
  const save = await app.ui.choose({ title: text.deleteSave, choices: choicesOf(app, saves) });
  const question = save && {
    title: text.deleteSave,
    intro: matchName(app.games, save, app.language()),
    question: text.deleteSaveQuestion,
    isRisky: true,
  };
  if (question && (await confirm(app, question))) removeSave(app.folder, save.id);
}

/** Lists the unfinished games, oldest first, and gives the one to go on with. */
export async function chooseSave(app: App, except?: string): Promise<Save | undefined> {
  const text = recordsText[app.language()];
  for (;;) {
    const saves = resumableSaves(app, except);
    if (saves.length === 0) return void app.ui.tell(text.noSaves);
    // Deleting a daily would be a way to start it over.
    const deletable = saves.filter(({ daily, chosen }) => daily === null || chosen);
    const extra =
      deletable.length > 0 ? [{ label: text.deleteSave, value: 'delete' as const, gap: true }] : [];
    const choice = await app.ui.choose<Save | 'delete'>({
      title: text.saves,
      choices: [...choicesOf(app, saves), ...extra],
    });
    if (choice !== 'delete') return choice;
    await deleteOne(app, deletable);
  }
}
