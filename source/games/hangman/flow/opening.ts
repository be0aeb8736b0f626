/** The pages before the first round. Each gives `false` if the player backs out. */
import type { App } from '../../../arcade/contract.js';
import { askUntilValid } from '../../../arcade/menu/action-menu.js';
import { playersText } from '../../../arcade/messages/players.js';
import { checkNick } from '../../../store/player.js';
import { nickMeant, pickPlayer } from '../../../arcade/players/pick-player.js';
import { trySignIn } from '../../../arcade/players/sign-in.js';
import { listPlayers } from '../../../store/players.js';
import { fail } from '../../../core/result.js';
import { isGuestWord } from '../../../ui/messages/common.js';
import { wrap } from '../../../ui/text/layout.js';
import type { Rules } from '../rules.js';
import { hangmanLabels } from '../messages/entry.js';
import { hangmanPagesText } from '../messages/pages.js';
import { byline, titleLines } from '../views/pages.js';
import { rulesParagraphs } from '../views/round.js';
import { pageTitle } from './setup.js';

export function showTitle(app: App): Promise<boolean> {
  const look = app.look();
  return app.ui.show({
    title: hangmanLabels.title[look.language],
    lines: (width) => titleLines(look, width),
    printed: { lines: (width) => byline(look, width) },
    isTitlePage: true,
    next: hangmanPagesText[look.language].begin,
  });
}

/** The name is a nick, but these pages never call it one. */
function readName(app: App): Promise<string | undefined> {
  const { nameTitle, name: label } = hangmanPagesText[app.language()];
  const { nickRule, nameProblems } = playersText[app.language()];
  const question = { title: pageTitle(app, nameTitle), intro: nickRule, label };
  return askUntilValid(app, question, (typed) => {
    const nick = checkNick(typed);
    return nick.ok ? nick : fail(nameProblems[nick.error]);
  });
}

/** The word for a guest, in either language, plays as one. */
async function typeName(app: App): Promise<boolean> {
  while (!app.player) {
    const typed = await readName(app);
    if (typed === undefined) return false;
    if (isGuestWord(typed)) break;
    const nick = app.ui.hasKeyboard ? await nickMeant(app, typed) : typed;
    if (nick !== undefined && (await trySignIn(app, nick))) break;
  }
  return true;
}

export async function askName(app: App): Promise<boolean> {
  if (app.isPlayerFixed) return true;
  const title = pageTitle(app, hangmanPagesText[app.language()].nameTitle);
  const hasChoices = !app.player && listPlayers(app.folder).length > 0;
  return app.ui.converse({
    byMenus: () => (hasChoices ? pickPlayer(app, { title, allowsGuest: true }) : typeName(app)),
    byPrompts: () => typeName(app),
  });
}

export function showRules(app: App, rules: Rules | undefined): Promise<boolean> {
  const text = hangmanPagesText[app.language()];
  const paragraphs = rulesParagraphs(rules, app.language());
  return app.ui.show({
    title: pageTitle(app, text.rulesTitle),
    lines: (width) => wrap(paragraphs.join('\n\n'), Math.min(width, 76)),
    next: text.goOn,
  });
}
