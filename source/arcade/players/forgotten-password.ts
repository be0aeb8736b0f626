import { printable } from '../../core/text.js';
import { tintedLines, wrap } from '../../ui/text/layout.js';
import type { Choice } from '../../ui/ui.js';
import type { App } from '../contract.js';
import { playersText } from '../messages/players.js';
import { fileOf } from '../../store/players.js';
import { clearPassword, superiorsOf } from './edit-player.js';
import type { Feedback } from './feedback.js';
import type { Player } from '../../store/player.js';

async function explainByHand(app: App, player: Player): Promise<void> {
  const text = playersText[app.language()];
  const path = printable(app.folder.pathOf(fileOf(player.nick)));
  await app.ui.show({
    title: text.forgottenTitle,
    isSelectable: true,
    lines: (width) => [
      ...wrap(text.byHandIntro, width),
      '',
      ...tintedLines(app.look(), 'accent', path, width),
      '',
      ...wrap(text.byHandSteps, width),
    ],
  });
}

/** Someone of a higher rank clears it. A family may have nobody of any rank, and is told how to do it by hand. */
export async function forgottenPassword(app: App, player: Player): Promise<Feedback | void> {
  const text = playersText[app.language()];
  const choices: Choice<Player | 'byHand'>[] = [
    ...superiorsOf(app, player).map((value) => ({ label: text.clearAs(value.nick), value })),
    { label: text.byHand, value: 'byHand' },
  ];
  const menu = { title: text.forgottenTitle, intro: text.whoClears(player.nick), choices };
  const choice = choices.length > 1 ? await app.ui.choose(menu) : 'byHand';
  if (choice === 'byHand') return explainByHand(app, player);
  if (choice) return clearPassword(app, player, choice);
}
