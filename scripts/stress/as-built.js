/**
 * A module hook: Ink measures text with the same stand-in that the build gives it, and each front end that the
 * program opens is a watched one.
 */
const STRING_WIDTH = import.meta.url.replace(/stress\/as-built\.js.*/, 'shims/string-width.ts');
const WATCH = import.meta.url.replace(/as-built\.js.*/, 'watch.ts');

export function resolve(specifier, context, next) {
  if (specifier.endsWith('/ink-ui.js') && context.parentURL.includes('/source/')) return next(WATCH, context);
  return next(specifier === 'string-width' ? STRING_WIDTH : specifier, context);
}
