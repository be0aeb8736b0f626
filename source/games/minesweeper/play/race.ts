/** Setting up a race, against a game of the history or a replay file. */
import type { Call } from '../../../arcade/contract.js';
import { recordsText } from '../../../arcade/messages/records.js';
import { dataFault } from '../../../core/fault.js';
import { excerpt } from '../../../core/text.js';
import type { Folder } from '../../../store/folder.js';
import { readResult } from '../../../store/matches.js';
import { listPlayers } from '../../../store/players.js';
import type { Finished } from '../../../store/results.js';
import type { Deal } from '../constants.js';
import type { Recording } from '../engine/recording.js';
import { raceText } from '../mines/race-messages.js';
import { raceOf } from '../mines/reducer/race.js';
import { recordingOf } from '../mines/reducer/recording.js';
import { type MinesState, givenPuzzle, startMines } from '../mines/reducer/state.js';
import { restoreMines } from '../mines/stored.js';

/** Nothing if the recording never opened a cell. */
export function raceAgainst(recording: Recording, deal?: Deal): MinesState | undefined {
  const race = raceOf(recording, recording.player?.trim() || undefined);
  return race && { ...startMines(givenPuzzle(race.layout, deal)), rival: race.rival };
}

/** Nothing either if what was stored is not a match of this game. */
export function raceAgainstResult(result: Finished): MinesState | undefined {
  const state = restoreMines(result);
  const recording = state && recordingOf(state);
  return recording && raceAgainst(recording, state.puzzle.deal);
}

/** Gives the rival the nick of whoever played that match. */
export function withNick(race: MinesState, folder: Folder, { player }: Finished): MinesState {
  const name = listPlayers(folder).find(({ id }) => id === player)?.nick;
  return { ...race, rival: race.rival && { ...race.rival, name } };
}

/** The race that `--race` names. */
export async function readRace(call: Call, game: string): Promise<MinesState> {
  const {
    context: { folder },
    language,
  } = call;
  const text = raceText[language];
  const result = readResult(folder, game.toLowerCase());
  if (result && result.game !== 'mines') throw dataFault(text.notMines(result.id));
  if (result && !restoreMines(result)) throw dataFault(recordsText[language].cannotReplay);
  if (!result && game !== '-' && !call.files.facts(game))
    throw dataFault(text.noSuchGame(excerpt(game, 200)));
  const race = result
    ? raceAgainstResult(result)
    : raceAgainst((await import('./recording-argument.js')).readRecording(call, game));
  if (!race) throw dataFault(text.nothingOpened);
  return result ? withNick(race, folder, result) : race;
}
