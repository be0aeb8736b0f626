/** A page of the room that changes by itself: who is in, a countdown, the standings. */
import type { Playable } from '../../ui/playable.js';
import type { App } from '../contract.js';
import { roomText } from './messages.js';
import type { Room } from './room.js';
import { CalledAway } from './rounds.js';
import type { RoomAction, RoomPage, RoomView } from './view.js';

const roomPage: Playable<undefined, never, RoomPage> = {
  title: { es: roomText.es.title, en: roomText.en.title },
  keys: [],
  reduce: (state) => state,
  outcome: () => undefined,
  rules: () => [],
  screen: async () => (await import('./RoomScreen.js')).RoomScreen,
};

/** Shows the page until one of its keys is pressed, and does what that says. False once it is closed. */
export async function showRoomPage(app: App, room: Room, view: () => RoomView): Promise<boolean> {
  let picked: RoomAction | undefined;
  const data: RoomPage = { view, subscribe: room.subscribe, pick: (action) => (picked = action) };
  await app.ui.play({
    game: roomPage,
    initial: undefined,
    data,
    keys: [],
    nick: app.player?.nick,
    onChange: () => true,
    onMute: () => undefined,
  });
  return (await picked?.run()) !== 'close';
}

/** Goes round until `step` gives false. The room may call the member away from any screen in it. */
export async function untilClosed(step: () => Promise<boolean>): Promise<void> {
  for (;;) {
    try {
      if (!(await step())) return;
    } catch (error) {
      if (!(error instanceof CalledAway)) throw error;
    }
  }
}
