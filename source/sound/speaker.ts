import { type ChildProcess, spawn } from 'node:child_process';
import type { Clip } from './clips.js';
import { type AudioPlayer, FILE_VARIABLE } from './players.js';

export type Speaker = {
  play: (clip: Clip) => void;
  /** Repeats a clip in place of the one that was repeating; none is silence. */
  loop: (clip: Clip | undefined) => void;
  stop: () => void;
};

type Voice = { clip: Clip; child: ChildProcess };

/** Copies of one effect that may sound at once: a held key must not start a crowd of players. */
const MOST_COPIES = 2;
const RETRY_MS = 200;
/** A player still running this long after its clip should have ended is stuck. */
const STUCK_MS = 8000;

/** Plays through the first of the players that works, and calls `onExhausted` when the last has failed. */
export function createSpeaker(players: readonly AudioPlayer[], onExhausted: () => void): Speaker {
  const voices = new Set<Voice>();
  let current = 0;
  let music: Clip | undefined;
  let nextRound: NodeJS.Timeout | undefined;

  /** `onEnd` gets the milliseconds that the clip had left, or nothing when it is worth another attempt. */
  function start(clip: Clip, onEnd: (left?: number) => void): void {
    const index = current;
    const began = performance.now();
    const child = spawn(players[index].program, players[index].args(clip.file), {
      stdio: [clip.stdin, 'ignore', 'pipe'],
      env: { ...process.env, [FILE_VARIABLE]: clip.file },
      windowsHide: true,
    });
    const voice = { clip, child };
    voices.add(voice);
    let complained = false;
    child.stderr?.on('data', () => (complained = true));
    const watchdog = setTimeout(() => end(false), clip.milliseconds + STUCK_MS);

    function end(succeeded: boolean): void {
      clearTimeout(watchdog);
      if (!voices.delete(voice)) return;
      child.kill('SIGKILL');
      const left = clip.milliseconds - (performance.now() - began);
      // ffplay exits with 0 even when it could not open the device.
      if (succeeded && !(complained && left > 0)) return onEnd(left);
      // Some devices take one sound at a time, so only failing alone counts against a player.
      if (index === current && voices.size === 0 && ++current === players.length) return onExhausted();
      onEnd();
    }
    child.on('error', () => end(false));
    child.on('close', (status) => end(status === 0));
  }

  function silence(clip?: Clip): void {
    for (const voice of voices) {
      if (clip && voice.clip !== clip) continue;
      voices.delete(voice);
      voice.child.kill('SIGKILL');
    }
  }

  function play(clip: Clip, attempts: number): void {
    const copies = [...voices].filter((voice) => voice.clip === clip).length;
    if (attempts === 0 || copies >= MOST_COPIES || current === players.length) return;
    const index = current;
    start(clip, (left) => {
      if (left !== undefined) return;
      if (index < current) play(clip, attempts);
      else setTimeout(() => play(clip, attempts - 1), RETRY_MS);
    });
  }

  function playRound(): void {
    if (!music || current === players.length) return;
    // A player that returns early, as on a device that is a file, must not make the loop spin.
    start(music, (left) => (nextRound = setTimeout(playRound, Math.max(0, left ?? RETRY_MS))));
  }

  function loop(clip: Clip | undefined): void {
    if (clip === music) return;
    clearTimeout(nextRound);
    if (music) silence(music);
    music = clip;
    playRound();
  }

  return {
    play: (clip) => play(clip, 2),
    loop,
    stop() {
      loop(undefined);
      silence();
      current = players.length;
    },
  };
}
