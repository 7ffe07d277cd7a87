// The entry of `/embed/wellness.js`: a classic script, because a CMS may strip `type="module"`.
import type { Manifest } from './manifest';
import { likelyLanguage } from './placeholder';
import { defineTags } from './tags';
import type { ViewModule } from './view';

/** Filled in by the build. */
declare const MANIFEST: Manifest;

const scriptUrl = (document.currentScript as HTMLScriptElement).src;
const load = (chunk: string) => import(new URL(chunk, scriptUrl).href);

let manifest = MANIFEST;
const versionOf = new WeakMap<HTMLElement, string>();

defineTags(
  new URL(scriptUrl).origin,
  (name, element) => {
    versionOf.set(element, JSON.stringify(manifest));
    const { code, texts } = manifest[name];
    const chunks = [...code, ...(texts[likelyLanguage(element)] ?? texts.en ?? [])].map(load);
    // The entry imports the others when it needs them, and any failure shows there.
    for (const chunk of chunks) chunk.catch(() => {});
    return chunks[0] as Promise<ViewModule>;
  },
  async (element) => {
    // The query gets past the browser's record of modules, and past a static host's caching.
    manifest = (await load(`latest.js?${Date.now()}`).catch(() => {}))?.default ?? manifest;
    return JSON.stringify(manifest) !== versionOf.get(element);
  },
);
