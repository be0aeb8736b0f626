/** Taking up a challenge: who sends it, the game, the two results, and the reply. */
import { withListRead } from '../../store/lists.js';
import { hasSave, isFinished, readResult } from '../../store/matches.js';
import type { Player } from '../../store/player.js';
import type { Finished, Save } from '../../store/results.js';
import { commonText } from '../../ui/messages/common.js';
import { wrap } from '../../ui/text/layout.js';
import type { Page } from '../../ui/ui.js';
import type { Activity, App } from '../contract.js';
import { share } from '../matches/share.js';
import { type Item, runMenu } from '../menu/action-menu.js';
import { playersText } from '../messages/players.js';
import { recordsText } from '../messages/records.js';
import { pickPlayer } from '../players/pick-player.js';
import { matchName } from '../views/matches.js';
import { makeCode } from './code.js';
import { openChallengeLog } from './log.js';
import { challengeText } from './messages.js';
import { type OwnPart, keyOf, ownPartIn } from './own-part.js';
import { type Invitation, readInvitation } from './read.js';
import { ownSide, rivalSide, scores } from './score.js';
import { setChallenge } from './set.js';
import { judge } from './verdict.js';
import { comparisonLines, scoreSentence, sideText, verdictSentence } from './views.js';

function titleOf(app: App, { entry }: Invitation): string {
  const language = app.language();
  return `${challengeText[language].title} · ${entry.title[language]}`;
}

function hasPlayed(app: App, { match }: OwnPart): boolean {
  return !match || isFinished(app.folder, match.id);
}

async function introOf(
  app: App,
  invitation: Invitation,
  { match, isOwnCode, meantFor }: OwnPart,
): Promise<string> {
  const language = app.language();
  const text = challengeText[language];
  const { entry, contest, variant, name, clue, daily } = invitation;
  const rival = rivalSide(invitation);
  const score = (await scores(app, invitation)).at(0);
  const game = matchName(
    app.games,
    { game: entry.command.name, variant, daily: daily?.day ?? null },
    language,
  );
  return [
    text.challenges(name ?? text.someone),
    game,
    rival ? text.toBeat(sideText(contest, rival, language)) : text.toSolve,
    clue && text.clue(clue),
    '',
    match?.origin.chosen === false ? text.isDaily : text.isPractice,
    isOwnCode ? text.ownCode : score && scoreSentence(score, language),
    meantFor && text.meantFor(meantFor.nick),
  ]
    .filter((line) => line !== undefined)
    .join('\n');
}

/** The part of whoever ends up taking it, since they may change player. A script is not asked: its next lines are moves. */
async function invite(app: App, invitation: Invitation): Promise<OwnPart | undefined> {
  for (;;) {
    const part = ownPartIn(app, invitation);
    if (hasPlayed(app, part)) return part;
    const text = challengeText[app.language()];
    const [title, intro] = [titleOf(app, invitation), await introOf(app, invitation, part)];
    if (!app.ui.hasKeyboard)
      return app.ui.show({ title, lines: (width) => wrap(intro, width) }).then(() => part);
    const isBegun = part.match && hasSave(app.folder, part.match.id);
    const choices = [
      { label: isBegun ? text.resume : text.play, value: 'play' },
      ...(app.isPlayerFixed ? [] : [{ label: text.anotherPlayer, value: 'player' }]),
    ];
    const aside = app.player?.nick ?? commonText[app.language()].guest;
    const choice = await app.ui.choose({ title, aside, intro, choices, initial: part.meantFor ? 1 : 0 });
    if (choice !== 'player') return choice === 'play' ? part : undefined;
    const initial = ({ id }: Player): boolean => id === (part.meantFor ?? app.player)?.id;
    await pickPlayer(app, { title: playersText[app.language()].who, initial, allowsGuest: true });
  }
}

async function shareResult(
  app: App,
  { entry }: Invitation,
  result: Finished,
  answers?: string,
): Promise<void> {
  const { flows } = await entry.load();
  await share(app, flows.share?.(withListRead(app.folder, result), app.look()) ?? [], { result, answers });
}

async function rematch(app: App, invitation: Invitation): Promise<void> {
  const { contest, puzzle } = invitation;
  const result = await contest.play(app, await contest.another(puzzle, app.nextSeed(), app.language()), {
    isRound: false,
  });
  app.ui.announce([]);
  if (result) await shareResult(app, invitation, result);
}

function replyItems(app: App, invitation: Invitation, result: Finished | undefined, page: Page): Item[] {
  const text = challengeText[app.language()];
  const { entry, contest, tag } = invitation;
  const { setter } = contest;
  const review = async (played: Finished): Promise<void> =>
    (await entry.load()).flows.replay(withListRead(app.folder, played))?.(app);
  return [
    result && {
      label: text.reply,
      about: text.replyAbout,
      value: () => shareResult(app, invitation, result, tag),
    },
    { label: text.rematch, about: text.rematchAbout, value: () => rematch(app, invitation) },
    setter && {
      label: text.setBack,
      about: text.setAbout,
      value: () => setChallenge(app, { entry, setter }),
    },
    { label: text.compare, gap: true, value: () => app.ui.show({ ...page, next: undefined }) },
    result && { label: text.review, value: () => review(result) },
  ].filter((item) => item !== undefined);
}

/** `result` is missing for whoever set the puzzle. */
async function compare(
  app: App,
  invitation: Invitation,
  result: Finished | undefined,
  counts: boolean,
): Promise<void> {
  const language = app.language();
  const text = challengeText[language];
  const { contest, name = commonText[language].guest } = invitation;
  const [own, rival] = [result && ownSide(app, contest, result), rivalSide(invitation)];
  if (result && !own) return app.ui.tell(recordsText[language].cannotReplay, 'bad');
  const score = counts ? (await scores(app, invitation)).at(0) : undefined;
  const comparison = {
    measures: contest,
    name,
    own,
    rival,
    verdict: judge(contest, own, rival),
    score,
  };
  const title = titleOf(app, invitation);
  const lines = (width: number): string[] => comparisonLines(comparison, app.look(), width);
  const page = { title, aside: app.player?.nick, lines, isWide: true };

  app.ui.announce([]);
  if (!app.ui.hasKeyboard) {
    await app.ui.show(page);
    return result && shareResult(app, invitation, result, invitation.tag);
  }
  app.ui.leaveBehind(({ columns }) => lines(columns));
  if (!(await app.ui.show({ ...page, next: text.answer }))) return;
  const choices = replyItems(app, invitation, result, page);
  await runMenu(app, () => ({
    title,
    intro: verdictSentence(comparison, language),
    choices,
    back: text.leave,
  }));
}

async function take(app: App, invitation: Invitation, part: OwnPart): Promise<void> {
  const { contest, puzzle, play, name, clue } = invitation;
  const { match, isOwnCode } = part;
  const code = makeCode(invitation);
  // It is logged before the game, so that it counts however the game comes to be finished.
  if (code && !isOwnCode)
    openChallengeLog(app).add({
      code,
      puzzle: keyOf(invitation),
      kind: match ? 'played' : 'solved',
      match: match?.id ?? null,
    });
  if (!match) return compare(app, invitation, undefined, !isOwnCode);
  const text = challengeText[app.language()];
  const rival = play && { name: name ?? commonText[app.language()].guest, play };
  const result = hasPlayed(app, part)
    ? readResult(app.folder, match.id)
    : await contest.play(app, puzzle, { isRound: false, match, rival, clue: clue && text.clue(clue) });
  if (result) await compare(app, invitation, result, !isOwnCode);
  else if (hasPlayed(app, part)) app.ui.tell(recordsText[app.language()].cannotReplay, 'bad');
}

export function accept(invitation: Invitation): Activity {
  return async (app) => {
    const part = await invite(app, invitation);
    if (part) await take(app, invitation, part);
  };
}

/** Goes on with a save as the challenge that it was begun for. False if it was begun for none. */
export async function resumeChallenge(app: App, save: Save): Promise<boolean> {
  const logged = openChallengeLog(app)
    .entries()
    .findLast(({ match }) => match === save.id);
  const read = logged && (await readInvitation(app, logged.code));
  if (read?.ok) await take(app, read.value, { match: { id: save.id, origin: save }, isOwnCode: false });
  return read?.ok === true;
}
