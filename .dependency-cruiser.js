/** The import rules of `source/`. They count `import type` and `import()` too. docs/architecture.md explains them. */

/** Each may import only those after it. */
const LAYERS = [
  '[^/]+$',
  'page/',
  'platform/',
  'commands/',
  'games/',
  'arcade/',
  'components/',
  'ui/',
  'world/',
  'sound/',
  'store/',
  'core/',
].map((layer) => `^source/${layer}`);

const MINESWEEPER = '^source/games/minesweeper/';
const WAYS_TO_PLAY = '(classic|mines|review|school|records)';

/** The same inside Minesweeper. */
const SUBJECTS = [
  '(entry|messages)\\.ts',
  '(commands|library)/',
  'play/',
  `${WAYS_TO_PLAY}/`,
  'board/',
  'explain/',
  'formats/',
  'dealing/',
  'solver/',
  'engine/',
  '(buscaminas|constants)\\.ts',
].map((subject) => MINESWEEPER + subject);

/** What is handed its world, and reaches for nothing. */
const HANDED = '^source/(commands|games|arcade|components|ui|world)/';

/** Code with no I/O, no clock and no screen. Each alternative starts at `source/`. */
const PURE = [
  'core/',
  'games/.*/(engine|dealing|solver|formats|patterns|judge|drills|reducer)/(?!coach\\.ts)',
  'games/.*/(buscaminas|constants|rules|reducer|stored|dictionaries|cursor|hint|verdict)\\.ts$',
  'games/words/data/',
].map((path) => `^source/${path}`);
const PURE_PACKAGES =
  'node_modules/(valibot|pure-rand|string-width|@noble/hashes|@exodus/bytes|entities|csv-parse|fflate|fast-xml-parser|read-excel-file)/';
const REACT = ['\\.tsx$', 'node_modules/(react|ink|ink-text-input)/'];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const downwards = (layers) =>
  layers
    .slice(1)
    .map((layer, index) => rule('only-downwards', { path: layer }, { path: layers.slice(0, index + 1) }));

export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('resolvable', {}, { couldNotResolve: true }),
    ...downwards(LAYERS),
    ...downwards(SUBJECTS),
    rule(
      'no-way-to-play-imports-another',
      { path: `${MINESWEEPER}${WAYS_TO_PLAY}/` },
      { path: `${MINESWEEPER}${WAYS_TO_PLAY}/`, pathNot: `${MINESWEEPER}$1/` },
    ),
    rule(
      'the-world-is-handed-in',
      { path: HANDED },
      { dependencyTypes: ['core'], pathNot: '^(node:)?(path|events)$' },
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
    rule(
      'rules-are-pure',
      { path: PURE },
      { pathNot: [...PURE, PURE_PACKAGES, '^package\\.json$'], dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'views-are-only-text',
      { path: '/(views|messages|text)/' },
      { path: '^source/(components|store)/', pathNot: '^source/store/(results|player)\\.ts$' },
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
      { path: [...REACT, '^source/(arcade|components|ui|sound|store|platform)/'], reachable: true },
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
