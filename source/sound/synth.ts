export const SAMPLE_RATE = 22_050;

export type Instrument = {
  /** The strength of each harmonic, from the fundamental up. */
  harmonics: readonly number[];
  /** Seconds to reach full volume, and for the fundamental to fall to about a third. */
  attack: number;
  decay: number;
};

type Melody = {
  instrument: Instrument;
  volume: number;
  /** A word a step: a note (`F#4`), a chord (`C4+E4`), `-` to hold or `.` to rest. Bar lines are skipped. */
  notes: string;
};

export type Score = {
  /** Seconds a step. */
  step: number;
  /** The loudest sample, as a share of full scale. */
  peak: number;
  parts: readonly Melody[];
};

/** Seconds for a note to fade after its last step. Every note starts and ends at zero, so none clicks. */
const RELEASE = 0.06;

function frequency(note: string): number {
  const match = /^([A-G])(#?)(\d)$/.exec(note);
  if (!match) throw new Error(`Not a note: ${note}`);
  const semitones = 'C D EF G A B'.indexOf(match[1]) + match[2].length + 12 * Number(match[3]);
  return 440 * 2 ** ((semitones - 57) / 12);
}

function tone({ harmonics, attack, decay }: Instrument, pitch: number, seconds: number): Float32Array {
  const samples = new Float32Array(Math.floor((seconds + RELEASE) * SAMPLE_RATE));
  harmonics.forEach((strength, index) => {
    const turn = (2 * Math.PI * pitch * (index + 1)) / SAMPLE_RATE;
    if (strength === 0 || turn >= Math.PI) return;
    // Higher harmonics die sooner, as on a string.
    const fade = Math.exp(-(1 + index / 2) / (decay * SAMPLE_RATE));
    for (let at = 0, level = strength; at < samples.length; at++, level *= fade) {
      samples[at] += level * Math.sin(turn * at);
    }
  });
  for (let at = 0; at < samples.length; at++) {
    const edge = Math.min(at / attack, (samples.length - 1 - at) / RELEASE) / SAMPLE_RATE;
    if (edge < 1) samples[at] *= edge * edge * (3 - 2 * edge);
  }
  return samples;
}

export function steps({ notes }: Melody): string[] {
  return notes.split(/[\s|]+/).filter(Boolean);
}

function mixPart(mix: Float32Array, part: Melody, step: number): void {
  const tones = new Map<string, Float32Array>();
  const words = steps(part);
  words.forEach((word, index) => {
    if (word === '-' || word === '.') return;
    let length = 1;
    while (words[index + length] === '-') length++;
    const start = Math.floor(index * step * SAMPLE_RATE);
    for (const note of word.split('+')) {
      const samples = tones.get(`${note} ${length}`) ?? tone(part.instrument, frequency(note), length * step);
      tones.set(`${note} ${length}`, samples);
      for (let at = 0; at < samples.length; at++) mix[start + at] += part.volume * samples[at];
    }
  });
}

/** Samples from -1 to 1. */
export function render({ step, peak, parts }: Score): Float32Array {
  const seconds = Math.max(...parts.map((part) => steps(part).length)) * step + RELEASE;
  const mix = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const part of parts) mixPart(mix, part, step);
  let loudest = 0;
  for (let at = 0; at < mix.length; at++) loudest = Math.max(loudest, Math.abs(mix[at]));
  for (let at = 0; at < mix.length; at++) mix[at] *= peak / loudest;
  return mix;
}

/** Mono, 16 bits: the WAV that every player reads. */
export function makeWav(samples: Float32Array): Buffer {
  const wav = Buffer.alloc(44 + 2 * samples.length);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // size of the format chunk
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(2 * SAMPLE_RATE, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  const data = new DataView(wav.buffer, wav.byteOffset + 44);
  for (let at = 0; at < samples.length; at++) data.setInt16(2 * at, Math.round(samples[at] * 32_767), true);
  return wav;
}
