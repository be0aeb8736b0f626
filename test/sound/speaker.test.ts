import { spawn } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { type Speaker, createSpeaker } from '../../source/sound/speaker.js';

vi.mock('node:child_process');

const song = { file: 'song', stdin: 'ignore', milliseconds: 30_000 } as const;
const beep = { file: 'beep', stdin: 'ignore', milliseconds: 300 } as const;
const newChild = (line: string) =>
  Object.assign(new EventEmitter(), { line, stderr: new EventEmitter(), kill: vi.fn() });
const onExhausted = vi.fn();
let children: ReturnType<typeof newChild>[];
let speaker: Speaker;
const started = () => children.map((child) => child.line);
const exit = (status: number) => children.at(-1)!.emit('close', status);

beforeEach(() => {
  vi.useFakeTimers();
  onExhausted.mockClear();
  children = [];
  vi.mocked(spawn).mockImplementation(((program: string, [file]: string[]) => {
    children.push(newChild(`${program} ${file}`));
    return children.at(-1);
  }) as never);
  speaker = createSpeaker(
    ['first', 'second'].map((program) => ({ program, args: (file) => [file] })),
    onExhausted,
  );
});
afterEach(() => vi.useRealTimers());

it('starts a track again when it ends', () => {
  speaker.loop(song);
  vi.advanceTimersByTime(30_050);
  exit(0);
  vi.advanceTimersByTime(1);
  expect(started()).toEqual(['first song', 'first song']);
});

it('waits out the track when its player returns at once', () => {
  speaker.loop(song);
  exit(0);
  vi.advanceTimersByTime(29_000);
  expect(children).toHaveLength(1);
  vi.advanceTimersByTime(1000);
  expect(children).toHaveLength(2);
});

it('gives up a player that complains and returns early, even with status 0', () => {
  speaker.play(beep);
  children[0].stderr.emit('data', 'no device');
  exit(0);
  expect(started()).toEqual(['first beep', 'second beep']);
});

it('kills a stuck player, and reports once when the last fails', () => {
  speaker.loop(song);
  vi.advanceTimersByTime(600_000);
  speaker.play(beep);
  expect(started()).toEqual(['first song', 'second song']);
  expect(children[0].kill).toHaveBeenCalled();
  expect(onExhausted).toHaveBeenCalledOnce();
});

it('keeps a player whose device is only busy with the music', () => {
  speaker.loop(song);
  speaker.play(beep);
  for (let attempt = 0; attempt < 2; attempt++) {
    exit(1);
    vi.advanceTimersByTime(1000);
  }
  expect(started()).toEqual(['first song', 'first beep', 'first beep']);
  expect(children[0].kill).not.toHaveBeenCalled();
});

it('starts few players for a held key', () => {
  for (let press = 0; press < 100; press++) speaker.play(beep);
  expect(children).toHaveLength(2);
});
