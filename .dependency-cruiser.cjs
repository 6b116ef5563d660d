// Each layer may import only from the layers after it.
const LAYERS = ['cli', 'server', 'web', 'campaigns', 'store', 'games', 'table', 'rules', 'odds', 'dice', 'common'];
const inLayers = (layers) => `^src/(${layers.join('|')})/`;
const pure = inLayers(LAYERS.slice(LAYERS.indexOf('games')));
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...LAYERS.slice(1).map((layer, above) =>
      forbid(`${layer}-imports-downwards`, { path: inLayers([layer]) }, { path: inLayers(LAYERS.slice(0, above + 1)) }),
    ),
    forbid('web-imports-from-games-down', { path: inLayers(['web']) }, { path: inLayers(['campaigns', 'store']) }),
    forbid('table-knows-no-game', { path: inLayers(['table']) }, { path: inLayers(['rules']) }),
    forbid('no-io-from-games-down', { path: pure }, { dependencyTypes: ['core'] }),
    forbid(
      'games-are-strangers',
      { path: '^src/(?:rules|games|web/games)/([^/]+)/' },
      { path: '^src/(?:rules|games|web/games)/[^/]+/', pathNot: '^src/(?:rules|games|web/games)/$1/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.' },
    tsPreCompilationDeps: true,
  },
};
