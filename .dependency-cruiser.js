/** Browser code, outermost first. Each layer may import those after it, and none before. */
const layers = [
  'elements',
  'src/app',
  'src/features',
  'src/blocks',
  'src/runtime',
  'src/client',
  'src/contract',
  'src/domain',
];

/** The server's layers and their folders, lowest first. A folder imports only from those before it. */
const serverLayers = {
  platform: ['adapters', 'catalog', 'db', 'context', 'jobs', 'mail', 'api'],
  clinic: [
    'rows',
    'audit',
    'clients',
    'sign-in',
    'staff',
    'api-keys',
    'providers',
    'calendar',
    'forms',
    'benefits',
    'payments',
    'sales',
  ],
  offerings: [
    'consultations',
    'video',
    'visits',
    'checkout',
    'repeating-visits',
    'programs',
    'memberships',
    'gift-cards',
    'shop',
  ],
  office: [
    'messages',
    'notices',
    'webhooks',
    'changes',
    'commission',
    'reports',
    'charts',
    'support',
    'schedule',
    'waitlist',
    'accounts',
    'restores',
    'action-items',
    'storefront',
    'checks',
    'settings',
    'imports',
  ],
  entry: ['wiring', 'pages', 'setup', 'http', 'organizations', 'serve', 'demo', 'cli'],
};

/** Only the platform has loose files, which come first of all. */
export const serverFolders = [
  'platform',
  ...Object.entries(serverLayers).flatMap(([layer, folders]) =>
    folders.map((folder) => `${layer}/${folder}`),
  ),
];

/** The one module of the screens that the server may import. */
const FIRST_SCREEN = '^src/app/widget/first-markup.tsx$';

const anyOf = (folders) => `^(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const keepTo = (name, folder, allowed) =>
  forbid(
    name,
    { path: anyOf([folder]) },
    { path: '^(elements|src|styles)/', pathNot: anyOf([folder, ...allowed]) },
  );

export default {
  forbidden: [
    ...layers
      .slice(1)
      .map((layer, index) =>
        forbid('imports-run-one-way', { path: anyOf([layer]) }, { path: anyOf(layers.slice(0, index + 1)) }),
      ),
    forbid(
      'features-stay-apart',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/', pathNot: '^src/features/$1/' },
    ),
    ...serverFolders
      .slice(0, -1)
      .map((folder, index) =>
        forbid(
          'server-imports-run-one-way',
          { path: folder === 'platform' ? '^src/server/platform/[^/]+$' : anyOf([`src/server/${folder}`]) },
          { path: anyOf(serverFolders.slice(index + 1).map((later) => `src/server/${later}`)) },
        ),
      ),
    forbid(
      'server-folders-have-a-place',
      { path: '^src/server/' },
      {
        path: '^src/server/',
        pathNot: [
          '^src/server/(platform/)?[^/]+$',
          anyOf(serverFolders.slice(1).map((folder) => `src/server/${folder}`)),
        ],
      },
    ),
    forbid(
      'better-auth-stays-in-sign-in',
      { pathNot: '^src/server/clinic/sign-in/' },
      { path: 'better-auth' },
    ),
    forbid(
      'applications-stay-apart',
      { path: '^src/app/([^/]+)/' },
      { path: '^src/app/', pathNot: '^src/app/($1|frame)/' },
    ),
    forbid('browser-has-no-server', { pathNot: '^src/server/' }, { path: '^src/server/' }),
    forbid(
      'server-has-no-screens',
      { path: '^src/server/' },
      {
        path: '^(elements|src|styles)/',
        pathNot: [anyOf(['src/server', 'src/contract', 'src/domain']), FIRST_SCREEN],
      },
    ),
    forbid(
      'first-screen-has-one-door',
      { pathNot: '^src/server/office/storefront/first-screen.ts$' },
      { path: FIRST_SCREEN },
    ),
    keepTo('card-frame-stands-alone', 'src/card-frame', ['src/contract', 'src/domain']),
    keepTo('contract-has-no-screens', 'src/contract', ['src/domain']),
    keepTo('domain-stands-alone', 'src/domain', []),
    keepTo('ui-makes-no-calls', 'src/ui', ['styles']),
    keepTo('styles-stand-alone', 'styles', []),
    forbid('domain-has-no-io', { path: '^src/domain/' }, { dependencyTypes: ['core'] }),
    forbid('stitches-stays-in-styles', { pathNot: '^styles/' }, { path: '@stitches' }),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
