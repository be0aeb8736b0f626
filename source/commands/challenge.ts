/** `challenge`, which prints a code, and `play`, which takes one up. */
import { accept } from '../arcade/challenges/accept.js';
import { challengeText } from '../arcade/challenges/messages.js';
import { readInvitation } from '../arcade/challenges/read.js';
import { type Sent, readClue, sendResult, sendSecret } from '../arcade/challenges/send.js';
import { settableGames } from '../arcade/challenges/set.js';
import { chosenGame, report, textOption } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { recordsText } from '../arcade/messages/records.js';
import { nickArgument } from '../arcade/players/sign-in.js';
import { run } from '../arcade/run.js';
import { dataFault, usageFault } from '../core/fault.js';
import { excerpt } from '../core/text.js';
import { readResult } from '../store/matches.js';
import type { Player } from '../store/player.js';
import { findPlayer, registerPlayer } from '../store/players.js';
import { currentPlayer, latestId, recordsFor } from './selection.js';

function senderOf({ context }: Call, player?: Player): Parameters<typeof sendResult>[0] {
  return { ...context, player, ui: { tell: context.warn } };
}

async function ofSecret(call: Call, secret: string): Promise<Sent> {
  const { context, language } = call;
  const text = challengeText[language];
  if (call.args.length > 0) throw usageFault(text.secretOrGame);
  const [chosen, games] = [chosenGame(call), await settableGames(context)];
  const game = games.find(({ entry }) => entry === chosen);
  if (!game) throw usageFault(text.secretNeedsGame(games.map(({ entry }) => entry.command.name).join(', ')));
  const clue = readClue(textOption(call, 'clue') ?? '', language);
  if (!clue.ok) throw usageFault(clue.error);
  const puzzle = game.setter.make(secret, clue.value, language);
  if (!puzzle.ok) throw usageFault(puzzle.error);
  // As in a game, a new nick is created: the replies will be theirs.
  const nick = context.flags.player === undefined ? undefined : nickArgument(context.flags.player, context);
  if (nick && !findPlayer(context.folder, nick)) registerPlayer(context.folder, nick, null);
  const sent = sendSecret(senderOf(call, currentPlayer(call, recordsFor(call))), {
    ...game,
    secret,
    clue: clue.value,
  });
  if (!sent.ok) throw usageFault(sent.error);
  return sent.value;
}

async function ofGame(call: Call): Promise<Sent> {
  const { context, language } = call;
  if (call.options.clue !== undefined) throw usageFault(challengeText[language].clueNeedsSecret);
  const id = call.args.at(0)?.toLowerCase() ?? latestId(call);
  const result = readResult(context.folder, id);
  if (!result) throw dataFault(recordsText[language].unknownResult(excerpt(id)));
  const sent = await sendResult(senderOf(call), result);
  if (!sent.ok) throw dataFault(sent.error);
  return sent.value;
}

export async function challenge(call: Call): Promise<void> {
  const secret = textOption(call, 'secret');
  const { code } = await (secret === undefined ? ofGame(call) : ofSecret(call, secret));
  report(call, { code }, () => [code]);
}

export async function playCode({ context, args, language }: Call): Promise<void> {
  const read = await readInvitation(context, args.join(' '));
  if (!read.ok) throw dataFault(challengeText[language].problems[read.error]);
  return run(context, accept(read.value));
}
