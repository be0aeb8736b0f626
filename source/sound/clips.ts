import { mkdtempSync, openSync, readdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeFile } from '../store/durable.js';
import { SAMPLE_RATE, type Score, makeWav, render } from './synth.js';

/** A WAV file for a player, which must get `stdin` as its standard input. */
export type Clip = { file: string; stdin: number | 'ignore'; milliseconds: number };

type Clips = {
  /** Synthesises a score the first time it is asked for. */
  get: (score: Score) => Clip;
  remove: () => void;
};

export function createClips(platform: NodeJS.Platform): Clips {
  const clips = new Map<Score, Clip>();
  let folder: string | undefined;

  function remove(): void {
    if (!folder) return;
    for (const name of readdirSync(folder)) removeFile(join(folder, name));
    rmdirSync(folder);
    folder = undefined;
  }

  function write(score: Score): Clip {
    const samples = render(score);
    const milliseconds = (1000 * samples.length) / SAMPLE_RATE;
    folder ??= mkdtempSync(join(tmpdir(), 'buscaminas-sound-'));
    const file = join(folder, `${clips.size}.wav`);
    if (platform !== 'linux') {
      writeFileSync(file, makeWav(samples));
      return { file, stdin: 'ignore', milliseconds };
    }
    // Linux reopens a deleted file through /dev/stdin, so nothing is left to remove, whatever kills us.
    const stdin = openSync(file, 'w+');
    remove();
    writeFileSync(stdin, makeWav(samples));
    return { file: '/dev/stdin', stdin, milliseconds };
  }

  function get(score: Score): Clip {
    const clip = clips.get(score) ?? write(score);
    clips.set(score, clip);
    return clip;
  }

  return { get, remove };
}
