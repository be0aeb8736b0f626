import { homedir, userInfo } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

const NAME = 'buscaminas-ink';

function absolute(path: string | undefined): string | undefined {
  return path && isAbsolute(path) ? path : undefined;
}

/** Nothing for a user with no `HOME` and no entry in the system's list of users, as in many containers. */
export function homeFolder(): string | undefined {
  try {
    return absolute(homedir()) ?? absolute(userInfo().homedir);
  } catch {
    return undefined;
  }
}

function inHome(...parts: string[]): string | undefined {
  const home = homeFolder();
  return home && join(home, ...parts);
}

/** Where each system keeps a program's data. A relative `XDG_DATA_HOME` is ignored, as its specification says. */
export function dataFolder(variables: NodeJS.ProcessEnv): string | undefined {
  if (variables.BUSCAMINAS_HOME) return resolve(variables.BUSCAMINAS_HOME);
  if (process.platform === 'darwin') return inHome('Library', 'Application Support', NAME);
  if (process.platform === 'win32') {
    const local = absolute(variables.LOCALAPPDATA) ?? inHome('AppData', 'Local');
    return local && join(local, NAME, 'Data');
  }
  const data = absolute(variables.XDG_DATA_HOME) ?? inHome('.local', 'share');
  return data && join(data, NAME);
}
