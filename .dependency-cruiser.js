/** The import rules of `source/`. They count `import type` and `import()` too. docs/architecture.md explains them. */

/** Each may import only those after it. */
const LAYERS = [
  '[^/]+$',
  'commands/',
  'games/',
  'arcade/',
  'components/',
  'ui/',
  'sound/',
  'platform/',
  'core/',
];

/** Code with no I/O, no clock and no screen. Each alternative starts at `source/`. */
const PURE = [
  'core/',
  'games/.*/(engine|dealing|solver|formats|patterns|reducer)/',
  'games/.*/(buscaminas|constants|reducer|stored|dictionaries)\\.ts$',
  'games/words/data/',
].map((path) => `^source/${path}`);
const PURE_PACKAGES = 'node_modules/(valibot|pure-rand|string-width|@noble/hashes|csv-parse)/';
const REACT = ['\\.tsx$', 'node_modules/(react|ink|ink-text-input)/'];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('resolvable', {}, { couldNotResolve: true }),
    ...LAYERS.slice(1).map((layer, index) =>
      rule(
        'only-downwards',
        { path: `^source/${layer}` },
        { path: LAYERS.slice(0, index + 1).map((above) => `^source/${above}`) },
      ),
    ),
    rule(
      'no-game-imports-another',
      { path: '^source/games/([^/]+)/' },
      { path: '^source/games/', pathNot: '^source/games/($1|words)/' },
    ),
    rule(
      'only-the-list-names-a-game',
      { path: '^source/(commands/|cli|worker)' },
      { path: '^source/games/.+/' },
    ),
    rule('rules-are-pure', { path: PURE }, { pathNot: [...PURE, PURE_PACKAGES, '^package\\.json$'] }),
    rule(
      'views-are-only-text',
      { path: '/(views|messages|text)/' },
      { path: '^source/(platform|components)/|/storage/', pathNot: '/fault.ts$' },
    ),
    rule('views-use-no-node', { path: '/(views|messages|text)/' }, { dependencyTypes: ['core'] }),
    rule(
      'line-mode-loads-no-react',
      { pathNot: ['\\.tsx$', '/screens/', '^source/components/[^/]+$'] },
      {
        path: [...REACT, '/screens/', '^source/components/[^/]+$'],
        dependencyTypesNot: ['type-only', 'dynamic-import'],
      },
    ),
    rule(
      'the-library-runs-anywhere',
      { path: '^source/index\\.ts$' },
      { path: [...REACT, '^source/(arcade|components|ui|sound|platform)/'], reachable: true },
    ),
    rule(
      'minesweeper-loads-no-dictionary',
      { path: '^source/games/minesweeper/' },
      { path: '^source/games/words/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
