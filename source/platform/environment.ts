/** What the environment says about how to talk to the player. */
import type { Charset } from '../core/charset.js';
import type { Environment } from '../world/world.js';

type Variables = NodeJS.ProcessEnv;

/** `FORCE_COLOR` wins, then `NO_COLOR`; otherwise a terminal has colour and a pipe has not. */
function wantsColor(variables: Variables, toTerminal: boolean): boolean {
  if (variables.FORCE_COLOR !== undefined) return !['0', 'false'].includes(variables.FORCE_COLOR);
  return !variables.NO_COLOR && toTerminal && variables.TERM !== 'dumb';
}

const SIXTEEN_COLORS =
  /^(?:linux|vt\d|ansi|cons\d|cygwin|rxvt|wsvt|eterm|(?:xterm|screen|tmux|.*-(?:8|16)?color)$)/i;

/** Only a terminal that is known to have few colours gets few: most that are not known are new. */
export function colorDepth({ TERM = '', COLORTERM = '' }: Variables): 16 | 256 {
  const hasMore = /256|direct|truecolor|24bit/.test(TERM + COLORTERM) && !TERM.startsWith('linux');
  return !hasMore && SIXTEEN_COLORS.test(TERM) ? 16 : 256;
}

/** GNU screen 4 inherits `COLORTERM` from the terminal around it, and then misreads those colours. */
export function hasTrueColor({ COLORTERM = '', TERM = '', STY, TMUX }: Variables): boolean {
  const isInScreen = STY !== undefined || (TERM.startsWith('screen') && TMUX === undefined);
  return /truecolor|24bit/.test(COLORTERM) && !isInScreen;
}

/** A locale such as `es_CU` or `es_ES` does not say its encoding: only the system knows. */
function systemEncoding(): string {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const named = spawnSync('locale', ['charmap'], { encoding: 'utf8', timeout: 1000 }).stdout?.trim();
  // It answers ASCII for a locale that is not installed, which says nothing about the terminal.
  return !named || /^ANSI_X3|ASCII/.test(named) ? 'UTF-8' : named;
}

/** Having no locale is common where UTF-8 works. */
export function charsetOf(variables: Variables, askSystem = systemEncoding): Charset {
  const locale = variables.LC_ALL || variables.LC_CTYPE || variables.LANG;
  if (!locale || /utf-?8/i.test(locale)) return 'unicode';
  if (locale === 'C' || locale === 'POSIX') return 'ascii';
  const encoding = /\.([^@]+)/.exec(locale)?.[1] ?? askSystem();
  if (/utf-?8/i.test(encoding)) return 'unicode';
  return /8859-?15?$|1252$/.test(encoding) ? 'latin1' : 'ascii';
}

/** Linux's own console, or the classic one of Windows: every newer terminal there sets one of these. */
export function isConsole(variables: Variables, platform = process.platform): boolean {
  if (/(?:^|\.)linux/.test(variables.TERM ?? '')) return true;
  return (
    platform === 'win32' &&
    !['WT_SESSION', 'TERM_PROGRAM', 'TERM', 'ConEmuANSI', 'TERMINAL_EMULATOR'].some((name) => variables[name])
  );
}

/** Some terminals give their colours as `foreground;background`. */
function hasLightBackground(variables: Variables): boolean {
  return /;(7|15)$/.test(variables.COLORFGBG ?? '');
}

export function terminalCharset(variables: Variables): Charset {
  const charset = charsetOf(variables);
  return charset === 'unicode' && isConsole(variables) ? 'console' : charset;
}

/** Scripts read what is piped, so there the kind of terminal changes nothing. */
export function environmentOf(variables: Variables, toTerminal: boolean): Environment {
  return {
    hasColor: wantsColor(variables, toTerminal),
    depth: toTerminal ? colorDepth(variables) : 256,
    hasTrueColor: toTerminal && hasTrueColor(variables),
    hasLightBackground: hasLightBackground(variables),
    isDumb: variables.TERM === 'dumb',
    hasScreenReader: variables.INK_SCREEN_READER === 'true',
  };
}
