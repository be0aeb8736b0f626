/** The entry of the coaches' thread. */
import { parentPort } from 'node:worker_threads';
import { allCoaches } from './games/list.js';
import { answerMessage } from './ui/coach.js';

parentPort?.on('message', async (message) =>
  parentPort?.postMessage(await answerMessage(allCoaches(), message)),
);
