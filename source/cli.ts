/** The entry: builds the world, reads the command line, runs the command, and turns whatever stops it into a message. */
import { createContext } from './arcade/context.js';
import { systemText } from './arcade/messages/system.js';
import { describeFault } from './arcade/views/faults.js';
import { readCommonFlags, runProgram } from './commands/program.js';
import { Fault, errorCode } from './core/fault.js';
import { excerpt } from './core/text.js';
import { GAMES } from './games/list.js';
import { surviveClosedWindow } from './platform/exit.js';
import { processWorld } from './platform/world.js';

surviveClosedWindow();
const args = process.argv.slice(2);
const context = createContext(processWorld(), readCommonFlags(args), GAMES, async (app) =>
  (await import('./arcade/room/host.js')).openFromMenu(app),
);

function stop(error: unknown): void {
  const text = systemText[context.language()];
  const message =
    error instanceof Fault
      ? describeFault(error, context.language())
      : text.crash(excerpt(String(error), 200));
  const trace = process.env.BUSCAMINAS_DEBUG && error instanceof Error ? `${error.stack}\n` : '';
  context.flushWarnings();
  // The last exit handler, so that the terminal has been restored by the time this is written.
  process.on('exit', () => context.terminal.writeError(`${text.error(message)}\n${trace}`));
  process.exit(error instanceof Fault ? error.status : 1);
}

process.on('uncaughtException', stop);
process.stderr.on('error', () => undefined);
process.stdout.on('error', (error) => {
  // Whoever was reading has gone: a closed pipe, or a closed window.
  if (['EPIPE', 'EIO', 'ECONNRESET'].includes(errorCode(error))) process.exit(0);
  const text = systemText[context.language()];
  stop(new Fault(text.cannotWrite(text.standardOutput, errorCode(error)), 1));
});

runProgram(args, context).catch(stop);
