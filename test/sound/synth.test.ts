import { describe, expect, it } from 'vitest';
import { EFFECTS, TRACKS } from '../../source/sound/scores.js';
import { SAMPLE_RATE, makeWav, render, steps } from '../../source/sound/synth.js';

describe.each(Object.entries({ ...TRACKS, ...EFFECTS }))('score %s', (_name, score) => {
  it('is audible, with no clipping and no jump between samples', () => {
    const samples = render(score);
    let [peak, jerk] = [0, 0];
    for (let at = 2; at < samples.length; at++) {
      peak = Math.max(peak, Math.abs(samples[at]));
      jerk = Math.max(jerk, Math.abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
    }
    expect(peak).toBeGreaterThan(0.2);
    expect(peak).toBeLessThan(0.4);
    expect(jerk).toBeLessThan(0.1);
    for (const sample of [...samples.subarray(0, 3), ...samples.subarray(-3)]) {
      expect(Math.abs(sample)).toBeLessThan(0.001);
    }
  });

  it('keeps its parts together', () => {
    expect(new Set(score.parts.map((part) => steps(part).length)).size).toBe(1);
  });
});

it('tunes A4 to 440 Hz', () => {
  const instrument = { harmonics: [1], attack: 0.01, decay: 10 };
  const second = render({ step: 1, peak: 1, parts: [{ instrument, volume: 1, notes: 'A4' }] }).subarray(
    0,
    SAMPLE_RATE,
  );
  expect(second.filter((sample, at) => sample > 0 && second[at - 1] <= 0)).toHaveLength(440);
});

it('writes a mono 16-bit WAV', () => {
  expect(makeWav(Float32Array.of(1, -1)).toString('hex')).toBe(
    '524946462800000057415645666d742010000000010001002256000044ac0000020010006461746104000000ff7f0180',
  );
});
