/** The configuration, from the settings and the flags. */
import { type Call, integerOption } from '../../../arcade/command-line.js';
import { type Config, DEFAULT_CONFIG, LIMITS, checkConfig, parseCode } from '../engine/rules.js';
import type { Puzzle } from '../reducer/reducer.js';
import type { Localized } from '../../../core/catalogue.js';
import { describeProblem, mastermindText } from '../messages/play.js';
import { usageFault } from '../../../platform/fault.js';

export const CONFIG_FLAGS = ['pegs', 'colors', 'tries', 'repeats'];

/** Each value is within its limits, but together they may be impossible. */
export function savedConfig(get: (name: string) => string): Config {
  return {
    pegs: Number(get('mastermind.pegs')),
    colors: Number(get('mastermind.colors')),
    tries: Number(get('mastermind.tries')),
    repeats: get('mastermind.repeats') === 'on',
  };
}

export function conflictIn(get: (name: string) => string): Localized | undefined {
  const config = checkConfig(savedConfig(get));
  return config.ok
    ? undefined
    : { es: describeProblem(config.error, 'es'), en: describeProblem(config.error, 'en') };
}

/** `base` with what the flags change in it. */
export function configOptions(call: Call, base: Config): Config {
  const number = (name: keyof typeof LIMITS): number =>
    integerOption(call, name, LIMITS[name].least, LIMITS[name].most) ?? base[name];
  const repeats = Boolean(call.options.repeats ?? base.repeats);
  const config = checkConfig({
    pegs: number('pegs'),
    colors: number('colors'),
    tries: number('tries'),
    repeats,
  });
  if (!config.ok) throw usageFault(describeProblem(config.error, call.language));
  return config.value;
}

/** The puzzle of `--secret`. Its length gives the pegs unless `--pegs` does, and the defaults fill the rest. */
export function secretOption(call: Call, typed: string): Puzzle {
  function refuse(problem: Parameters<typeof describeProblem>[0]): never {
    throw usageFault(mastermindText[call.language].badSecret(describeProblem(problem, call.language)));
  }
  const asDefault = parseCode(typed, DEFAULT_CONFIG);
  const problem = asDefault.ok ? undefined : asDefault.error;
  const pegs = problem?.key === 'wrongLength' ? problem.length : DEFAULT_CONFIG.pegs;
  const base = checkConfig({ ...DEFAULT_CONFIG, pegs });
  if (!base.ok) refuse(base.error);
  const config = configOptions(call, base.value);
  const secret = parseCode(typed, config);
  return secret.ok ? { config, secret: secret.value } : refuse(secret.error);
}
