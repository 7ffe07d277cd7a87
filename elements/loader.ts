// The entry of `/embed/wellness.js`: a classic script, because a CMS may strip `type="module"`.

import { apiOf } from './attributes';
import { likelyLanguage } from './early';
import type { Manifest } from './manifest';
import { defineTags } from './tags';
import type { ViewModule } from './view';

/** Filled in by the build. */
declare const MANIFEST: Manifest;

// An optimizer may have copied the script elsewhere or into the page, away from its chunks.
const scriptUrl = (document.currentScript as HTMLScriptElement | null)?.src.match(/^http.*/)?.[0];
const defaultApi = new URL(scriptUrl ?? location.href).origin;

const serverFolder = (element: HTMLElement) =>
  new URL(`${apiOf(element, defaultApi)}/embed/`, location.href).href;
const load = (chunk: string, folder: string) => import(new URL(chunk, folder).href);

let version = { manifest: MANIFEST, folder: scriptUrl };
const versionOf = new WeakMap<HTMLElement, string>();

defineTags(
  defaultApi,
  (name, element) => {
    versionOf.set(element, JSON.stringify(version));
    const { manifest, folder = serverFolder(element) } = version;
    const { code, texts } = manifest[name];
    const chunks = [...code, ...(texts[likelyLanguage(element)] ?? [])].map((chunk) => load(chunk, folder));
    // The entry imports the others when it needs them, and any failure shows there.
    for (const chunk of chunks) chunk.catch(() => {});
    return chunks[0] as Promise<ViewModule>;
  },
  async (element) => {
    for (const folder of [version.folder, serverFolder(element)]) {
      // The query gets past the browser's record of modules, and past a static host's caching.
      const latest = folder && (await load(`latest.js?${Date.now()}`, folder).catch(() => {}));
      if (!latest) continue;
      version = { manifest: latest.default, folder: version.folder && folder };
      break;
    }
    return JSON.stringify(version) !== versionOf.get(element);
  },
);
