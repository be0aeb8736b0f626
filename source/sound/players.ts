import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** A program that plays one WAV file to its end and exits. */
export type AudioPlayer = { program: string; args: (file: string) => string[] };

/** PowerShell takes its file from this variable, so that no path is ever read as code. */
export const FILE_VARIABLE = 'BUSCAMINAS_WAV';

const POWERSHELL: AudioPlayer = {
  program: 'powershell.exe',
  args: () => [
    '-NoProfile',
    '-NonInteractive',
    '-Command',
    `(New-Object System.Media.SoundPlayer $env:${FILE_VARIABLE}).PlaySync()`,
  ],
};

const ffplay = (program: string): AudioPlayer => ({
  program,
  args: (file) => ['-nodisp', '-autoexit', '-loglevel', 'error', file],
});

function knownPlayers(platform: NodeJS.Platform): AudioPlayer[] {
  if (platform === 'win32') return [POWERSHELL, ffplay('ffplay.exe')];
  const native = platform === 'darwin' ? ['afplay'] : ['pw-play', 'paplay'];
  return [
    ...native.map((program) => ({ program, args: (file: string) => [file] })),
    { program: 'aplay', args: (file) => ['-q', file] },
    ffplay('ffplay'),
  ];
}

/** The players found on a PATH, the most fitting first, each by its full path. */
export function installedPlayers(platform: NodeJS.Platform, path: string): AudioPlayer[] {
  const folders = path.split(delimiter).filter(isAbsolute);
  return knownPlayers(platform).flatMap((player) => {
    const program = folders.map((folder) => join(folder, player.program)).find(existsSync);
    return program ? [{ ...player, program }] : [];
  });
}
