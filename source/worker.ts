/** The entry of a coaches' thread. */
import { parentPort, workerData } from 'node:worker_threads';
import { allCoaches } from './games/coaches.js';
import { SYSTEM_CLOCK } from './platform/clock.js';
import { openFolder } from './store/folder.js';
import { answerHere } from './world/coach.js';

const coaches = allCoaches();
// The pages that list results report the damaged ones.
const world = { clock: SYSTEM_CLOCK, folder: openFolder(workerData, () => undefined) };

parentPort?.on('message', async ({ coach: name, request }: { coach: string; request: unknown }) => {
  const coach = coaches.find((each) => each.name === name);
  if (!coach) throw new Error(`${name} is not in the list of coaches`);
  parentPort?.postMessage(await answerHere({ coach, request }, world));
});
