/** The configuration, from the flags. */
import { integerOption } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { usageFault } from '../../../core/fault.js';
import { type Config, DEFAULT_CONFIG, LIMITS, checkConfig, parseCode } from '../engine/rules.js';
import { describeProblem, mastermindText } from '../messages/play.js';
import type { Puzzle } from '../reducer/reducer.js';

export const CONFIG_FLAGS = ['pegs', 'colors', 'tries', 'repeats'];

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
