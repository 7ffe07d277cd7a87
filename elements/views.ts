import type { ViewName } from './tags';
import type { ViewModule } from './view';

/** An app asks for React DOM only once it is there itself, which would put one download after the other. */
function withReactDom(app: Promise<ViewModule>) {
  import('./app-element').catch(() => {});
  return app;
}

const modules: Record<ViewName, () => Promise<ViewModule>> = {
  client: () => withReactDom(import('./client')),
  picker: () => withReactDom(import('./picker')),
  teasers: () => withReactDom(import('./teasers')),
  hash: () => import('./layers/hash'),
  popup: () => import('./layers/popup'),
  frame: () => import('./layers/frame'),
};

/** Loads a view through a bundler's own chunks. The loader script has a manifest for this instead. */
export const importView = (name: ViewName) => modules[name]();
