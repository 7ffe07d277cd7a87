// The entry of `/embed/wellness.js`: a classic script, because a CMS may strip `type="module"`.

import type { Widget } from '../src/contract/widget';
import { apiOf } from './attributes';
import { likelyLanguage } from './early';
import type { Manifest } from './manifest';
import { defineTags } from './tags';
import type { ViewModule } from './view';

/** Filled in by the build. */
declare const MANIFEST: Manifest;

/** The server adds `firstScreens` when the script's address names a code. */
type Script = HTMLScriptElement & { firstScreens?: Record<string, Widget['markup']> };

// An optimizer may have copied the script elsewhere or into the page, away from its chunks.
const script = document.currentScript as Script | null;
const scriptUrl = script?.src.match(/^http.*/)?.[0];
const defaultApi = new URL(scriptUrl ?? location.href).origin;

const serverFolder = (element: HTMLElement) =>
  new URL(`${apiOf(element, defaultApi)}/embed/`, location.href).href;
const load = async (chunk: string, folder: string | undefined) => import(new URL(chunk, folder).href);

if (/[?&]utm_/.test(location.search)) load('landing.js', scriptUrl).catch(() => {});

let version = { manifest: MANIFEST, folder: scriptUrl };
const versionOf = new WeakMap<HTMLElement, string>();

defineTags({
  defaultApi,
  // A copy of the script has another origin, so its markup, which may be stale, is never found.
  carried: (url) => script?.firstScreens?.[url.replace(defaultApi, '')],
  load(name, element) {
    versionOf.set(element, JSON.stringify(version));
    const { manifest, folder = serverFolder(element) } = version;
    const { code, texts } = manifest[name];
    const language = likelyLanguage(element, apiOf(element, defaultApi));
    const chunks = [...code, ...(texts[language] ?? [])].map((chunk) => load(chunk, folder));
    // The entry imports the others when it needs them, and any failure shows there.
    for (const chunk of chunks) chunk.catch(() => {});
    return chunks[0] as Promise<ViewModule>;
  },
  async isOutdated(element) {
    for (const folder of [version.folder, serverFolder(element)]) {
      // The query gets past the browser's record of modules, and past a static host's caching.
      const latest = folder && (await load(`latest.js?${Date.now()}`, folder).catch(() => {}));
      if (!latest) continue;
      version = { manifest: latest.default, folder: version.folder && folder };
      break;
    }
    return JSON.stringify(version) !== versionOf.get(element);
  },
});
