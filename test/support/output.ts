/** What a command prints, for a fifth of the cost of a process. A thread runs it, so a test need not await it. */
import { MessageChannel, Worker, receiveMessageOnPort } from 'node:worker_threads';
import { newFolder, wordsOf } from './program.js';
import type { Answer, Request } from './thread.js';

/** As long as a test may take: its own timer cannot fire during this wait. */
const LIMIT_MS = 120_000;

function openThread() {
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(process.env.TEST_THREAD!, {
    workerData: { port: port2, answered },
    transferList: [port2],
    execArgv: [],
  });
  worker.unref();
  return { worker, port: port1, answered };
}

let thread: ReturnType<typeof openThread> | undefined;

type Options = Partial<Omit<Request, 'words'>>;

/** Without `home` it runs on an empty data folder. It throws if the command fails: `run` gives statuses and errors. */
export function outputOf(args: string | string[], { input = '', home = newFolder() }: Options = {}) {
  const { worker, port, answered } = (thread ??= openThread());
  const words = wordsOf(args);
  Atomics.store(answered, 0, 0);
  port.postMessage({ words, input, home } satisfies Request);
  const deadline = performance.now() + LIMIT_MS;
  // The notice of the previous answer may come late, and wake this wait for nothing.
  while (Atomics.load(answered, 0) === 0 && performance.now() < deadline)
    Atomics.wait(answered, 0, 0, deadline - performance.now());
  const answer: Answer = receiveMessageOnPort(port)?.message ?? { error: 'It never ended.' };
  if ('stdout' in answer) return answer.stdout;
  // Whatever it left running must not reach the next command.
  void worker.terminate();
  thread = undefined;
  throw new Error(`${words.join(' ')}: ${answer.error}`);
}

export const jsonOf = (args: string, options?: Options) => JSON.parse(outputOf(`${args} --json`, options));
