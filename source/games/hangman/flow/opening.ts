/** The pages before the first round. Each gives `false` if the player backs out. */
import type { App } from '../../../arcade/contract.js';
import { backLabel } from '../../../arcade/leave.js';
import { nickMeant, pickPlayer } from '../../../arcade/players/pick-player.js';
import { askNick, trySignIn } from '../../../arcade/players/sign-in.js';
import { listPlayers } from '../../../store/players.js';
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
    back: backLabel(app),
  });
}

function readName(app: App): Promise<string | undefined> {
  const { nameTitle, name: label } = hangmanPagesText[app.language()];
  return askNick(app, { title: pageTitle(app, nameTitle), label });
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
