/** Keeps one match on disk as it is played: a save while it lasts, then its result. */
import type { Origin, Outcome, Progress } from '../../core/match.js';
import type { Created } from '../../store/folder.js';
import { newId } from '../../store/ids.js';
import { type Journal, openJournal } from '../../store/journal.js';
import { withListRead } from '../../store/lists.js';
import {
  isFinished,
  readResult,
  readSave,
  recordResult,
  removeResult,
  removeSave,
  replaceResult,
  writeSave,
} from '../../store/matches.js';
import type { Player } from '../../store/player.js';
import { isDeleted } from '../../store/players.js';
import type { Finished, Match } from '../../store/results.js';
import type { App, Game, GameRecords, MoveLog } from '../contract.js';
import { Leave } from '../leave.js';
import { matchText } from '../messages/match.js';

/** `records` are its game's, if that keeps any. */
export function isGivingUp(records: Pick<GameRecords, 'hasBegun'> | undefined, match: Match): boolean {
  return records !== undefined && (match.lostAt !== undefined || records.hasBegun(match));
}

export function givenUp(match: Match, endedAt: number): Finished {
  return { ...match, outcome: 'lost', score: 0, endedAt, gaveUp: true };
}

/** A match about to be played, new or resumed. */
export type OpenMatch<State> = {
  readonly state: State;
  readonly origin: Origin;
  readonly id?: string;
  readonly startedAt?: number;
  /** The save that it was resumed from. */
  readonly save?: Progress & Pick<Match, 'lostAt'>;
};

/** What another terminal has done. After the first two, the match here is the one that it left. */
export type Elsewhere = 'wentOn' | 'ended' | 'givenUp' | 'playerDeleted';

/** What came of a new state: the match has a result, or the state was dropped for another terminal's. */
type Update = { result: Finished; created: Created } | 'overtaken' | undefined;

export type Recorder<State> = {
  readonly state: State;
  readonly id: string;
  readonly origin: Origin;
  readonly isOver: boolean;
  /** It has no move and no save, and is no daily: leaving it loses nothing. */
  readonly isUntouched: boolean;
  update: (state: State) => Update;
  /** Saves now, with the clock as it stands. */
  save: () => 'saved' | 'failed' | 'overtaken';
  /** Saves the clock, if this match has a save, or the result, if that could not be stored before. */
  checkpoint: () => void;
  /** Leaves the match for good. In a game that keeps records, one that has begun is then recorded as given up, and that result is given. */
  discard: () => Finished | undefined;
  /** Whose match it is; nothing for a guest's. */
  readonly player: Player | undefined;
  /** Gives the match to another player if it has not begun. */
  handTo: (player: Player | undefined) => boolean;
};

type Options = {
  readonly player: Player | undefined;
  readonly everyMove: boolean;
  /** Missing for a game that may be left without a trace. */
  readonly records?: Pick<GameRecords, 'hasBegun'>;
  readonly onElsewhere: (news: Elsewhere, player: Player | undefined) => void;
};

/** What tells one point of a match from another. The clock does not: it runs in an idle terminal too. */
function pointOf({ moves, hints, undos }: Pick<Progress, 'moves' | 'hints' | 'undos'>): string {
  return `${hints} ${undos} ${moves.join('\n')}`;
}

export function createRecorder<State extends MoveLog, Action, Data>(
  { folder, clock }: Pick<App, 'folder' | 'clock'>,
  game: Game<State, Action, Data>,
  match: OpenMatch<State>,
  options: Options,
): Recorder<State> {
  let { id = newId(), state, origin, startedAt = clock.date() } = match;
  let { player } = options;
  /** Where the save stood when this terminal last read or wrote it. Any other is another terminal's doing. */
  let known = (): string => pointOf(match.save ?? { moves: [], hints: 0, undos: 0 });
  /** For a long match: its journal, and the state that it ends on. */
  let long: { journal: Journal; written: State } | undefined;
  let lostAt = match.save?.lostAt;
  let isSaved = match.save !== undefined;
  let isOver = false;
  let ownsResult = false;
  let endedAt: number | undefined;
  /** A result that the disk refused. It is tried again at each checkpoint. */
  let refused: Finished | undefined;

  /** Its loss stands. The board here has no end to show, so it goes on as another match. */
  function goOnAsPractice(): false {
    id = newId();
    origin = { ...origin, chosen: true };
    startedAt = clock.date();
    isSaved = false;
    long = lostAt = refused = undefined;
    options.onElsewhere('givenUp', player);
    return false;
  }

  /** Takes up the match as another terminal left it, if one has gone on with it. */
  function isOvertaken(): boolean {
    const hasEnded = !ownsResult && isFinished(folder, id);
    if (!hasEnded && long?.journal.isUntouched()) return false;
    const stored = hasEnded ? readResult(folder, id) : readSave(folder, id);
    if (!stored || (!hasEnded && pointOf(stored) === known())) return false;
    if ('gaveUp' in stored && stored.gaveUp) return goOnAsPractice();
    const restored = game.restore(withListRead(folder, stored));
    if (!restored) return false;
    // What a game adds to its state as it starts, such as a dictionary, is in no save.
    state = { ...match.state, ...restored };
    startedAt = stored.startedAt;
    lostAt = stored.lostAt;
    known = () => pointOf(stored);
    isSaved = !hasEnded;
    isOver = hasEnded;
    refused = undefined;
    options.onElsewhere(hasEnded ? 'ended' : 'wentOn', player);
    return true;
  }

  /** Runs a change to the files, unless what it would change is no longer what this terminal knows. */
  function ifCurrent<Value>(change: () => Value): Value | 'overtaken' {
    return folder.exclusively(() => (isOvertaken() ? 'overtaken' : change()));
  }

  function current(progress = game.progress(state, clock.now())): Match {
    if (player && isDeleted(folder, player)) {
      options.onElsewhere('playerDeleted', player);
      player = undefined;
      // The guests have a daily of their own.
      if (origin.daily) origin = { ...origin, chosen: true };
    }
    return { id, game: game.name, player: player?.id ?? null, startedAt, lostAt, ...origin, ...progress };
  }

  function write(): 'saved' | 'failed' {
    const save = { ...current(), savedAt: clock.date() };
    if (!writeSave(folder, save)) return 'failed';
    const journal = game.change && openJournal(folder, save);
    long = journal && { journal, written: state };
    known = () => pointOf(save);
    isSaved = true;
    // After an undone loss, the match is a save again before it stops being a result.
    if (!isOver && ownsResult && removeResult(folder, id)) ownsResult = false;
    return 'saved';
  }

  function writeMove(): undefined {
    const change = long && game.change?.(long.written, state, clock.now());
    if (!change || !long?.journal.append(change.kept, { ...current(change.progress), savedAt: clock.date() }))
      return void write();
    const written = (long.written = state);
    known = () => pointOf(game.progress(written, 0));
  }

  function store(result: Finished): Created {
    // A full disk may have kept an undone loss from being taken back.
    const created = (ownsResult ? replaceResult : recordResult)(folder, result);
    isOver = true;
    ownsResult ||= created === 'created';
    refused = created === 'failed' ? result : undefined;
    return created;
  }

  function finish(outcome: Outcome): Update {
    endedAt = clock.date();
    const result = { ...current(), outcome, score: game.score(state), endedAt };
    return { result, created: store(result) };
  }

  /** An undo has taken a loss back. */
  function reopen(): undefined {
    isOver = false;
    refused = undefined;
    lostAt ??= endedAt;
    write();
  }

  function update(next: State): Update {
    const hasChanged = next.moves !== state.moves || next.hints !== state.hints;
    state = next;
    const outcome = game.outcome(state);
    if (outcome) return isOver ? undefined : ifCurrent(() => finish(outcome));
    if (isOver) return ifCurrent(reopen);
    return hasChanged && options.everyMove ? ifCurrent(writeMove) : undefined;
  }

  /** The matches of a player who has been deleted are in their export, and no guest's losses. */
  function giveUp(): Finished | undefined {
    const isOwned = !player || !isDeleted(folder, player);
    const left = isOwned && options.records ? current() : undefined;
    if (!left || !isGivingUp(options.records, left)) return void removeSave(folder, id);
    const result = givenUp(left, clock.date());
    store(result);
    return result;
  }

  /** A save that has gone was given up, or its player deleted: a clock is no reason to bring it back. */
  function saveClock(): void {
    const stored = readSave(folder, id);
    if (stored && stored.elapsedMs <= game.progress(state, clock.now()).elapsedMs) write();
  }

  function isUntouched(): boolean {
    return !isSaved && state.moves.length === 0 && origin.daily === null;
  }

  function checkpoint(): void {
    const result = refused;
    if (result) ifCurrent(() => store(result));
    else if (isSaved && !isOver) ifCurrent(saveClock);
  }

  return {
    get state() {
      return state;
    },
    get id() {
      return id;
    },
    get origin() {
      return origin;
    },
    get isOver() {
      return isOver;
    },
    get isUntouched() {
      return isUntouched();
    },
    update,
    save: () => ifCurrent(write),
    checkpoint,
    discard() {
      const result = isOver || isFinished(folder, id) ? undefined : ifCurrent(giveUp);
      if (result === 'overtaken') return undefined;
      isSaved = false;
      return result;
    },
    get player() {
      return player;
    },
    handTo(next) {
      if (isUntouched() || next?.id === player?.id) player = next;
      return player === next;
    },
  };
}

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
