import { localDay } from '../../core/calendar.js';
import { todayOn } from '../../core/clock.js';
import { listSaves, readSave, recordResult, removeSave } from '../../store/matches.js';
import type { Save } from '../../store/results.js';
import type { Choice } from '../../ui/ui.js';
import type { Activity, App } from '../contract.js';
import { matchText } from '../messages/match.js';
import { playersText } from '../messages/players.js';
import { recordsText } from '../messages/records.js';
import { holdersOf, offerSignIn } from '../players/pick-player.js';
import { shortDay } from '../views/dates.js';
import { dateAndTime, findEntry, saveName } from '../views/matches.js';
import { givenUp, isGivingUp } from './recorder.js';
import { ownSaves } from './open-match.js';

export function resumeSave(save: Save): Activity {
  return async (app) => {
    const mayBeChallenge = save.chosen || save.daily !== null;
    if (mayBeChallenge && (await (await import('../challenges/accept.js')).resumeChallenge(app, save)))
      return;
    await (await findEntry(app.games, save.game)?.load())?.flows.resume(app, save);
  };
}

/** The saves that this version can open, but for the match in play. */
export function resumableSaves(app: Pick<App, 'games' | 'folder' | 'player'>, except?: string): Save[] {
  return ownSaves(app).filter(({ id, game }) => id !== except && findEntry(app.games, game));
}

function choicesOf(app: App, saves: readonly Save[]): Choice<Save>[] {
  const language = app.language();
  const today = todayOn(app.clock);
  return saves.map((save) => {
    const moves = matchText[language].moves(save.moves.length);
    return {
      label: saveName(app.games, save, language),
      detail: `${moves} · ${shortDay(localDay(save.savedAt), today, language)}`,
      printed: { detail: `${moves} · ${dateAndTime(save.savedAt)}` },
      value: save,
    };
  });
}

async function deleteOne(app: App, saves: readonly Save[]): Promise<void> {
  const { folder, games } = app;
  const text = recordsText[app.language()];
  const chosen = await app.ui.choose({ title: text.deleteSave, choices: choicesOf(app, saves) });
  if (!chosen) return;
  const records = await findEntry(games, chosen.game)?.records?.();
  const name = saveName(games, chosen, app.language());
  const question = {
    title: text.deleteSave,
    intro: isGivingUp(records, chosen) ? `${name}\n${text.deleteGivesUp}` : name,
    question: text.deleteSaveQuestion,
    isRisky: true,
  };
  if (!(await app.ui.confirm(question))) return;
  folder.exclusively(() => {
    // Another terminal may have gone on with it meanwhile.
    const save = readSave(folder, chosen.id);
    if (!save || !isGivingUp(records, save)) return void removeSave(folder, chosen.id);
    const { savedAt, ...match } = save;
    recordResult(folder, givenUp(match, app.clock.date()));
  });
}

/** Lists the unfinished games, oldest first, and gives the one to go on with. `back` is what to call Esc. */
export async function chooseSave(app: App, except?: string, back?: string): Promise<Save | undefined> {
  const text = recordsText[app.language()];
  const title = text.saves;
  for (;;) {
    const saves = resumableSaves(app, except);
    const holders = holdersOf(app, listSaves(app.folder));
    if (saves.length === 0) {
      const intro =
        holders.length > 0 ? text.guestHasNoSaves(holders.map(({ player }) => player.nick)) : text.noSaves;
      // A script expects no question here.
      if (holders.length === 0 || !app.ui.hasKeyboard) return void app.ui.tell(intro);
      if (await offerSignIn(app, holders, { title, intro })) continue;
      return undefined;
    }
    // Deleting a daily would be a way to start it over.
    const deletable = saves.filter(({ daily, chosen }) => daily === null || chosen);
    const extras: Choice<'delete' | 'signIn'>[] = [];
    if (deletable.length > 0) extras.push({ label: text.deleteSave, value: 'delete' });
    if (holders.length > 0) extras.push({ label: playersText[app.language()].signInToSee, value: 'signIn' });
    const choice = await app.ui.choose<Save | 'delete' | 'signIn'>({
      title,
      aside: app.player?.nick,
      printed: { aside: undefined },
      back,
      choices: [...choicesOf(app, saves), ...extras.map((extra, index) => ({ ...extra, gap: index === 0 }))],
    });
    if (typeof choice !== 'string') return choice;
    await (choice === 'delete' ? deleteOne(app, deletable) : offerSignIn(app, holders, { title }));
  }
}
