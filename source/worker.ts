/** The entry of a worker thread: it answers each message with the named game's coach. */
import { parentPort } from 'node:worker_threads';
import { askCoach } from './games/list.js';

parentPort?.on('message', async ({ game, request }: { game: string; request: unknown }) => {
  parentPort?.postMessage(await askCoach(game, request));
});
