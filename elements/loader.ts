// The entry of `/embed/wellness.js`: a classic script, because a CMS may strip `type="module"`.
import { likelyLanguage } from './placeholder';
import { defineTags } from './tags';

/** Filled in by the build: the large chunk that every app needs, and the module that lists the others. */
declare const SHARED: string;
declare const MANIFEST: string;

const scriptUrl = (document.currentScript as HTMLScriptElement).src;
const load = (chunk: string) => import(new URL(chunk, scriptUrl).href);

defineTags(new URL(scriptUrl).origin, async (app, element) => {
  // The small chunks arrive while the large one is still on its way. Its failure shows through the entry.
  load(SHARED).catch(() => {});
  const chunks = (await load(MANIFEST)).default[app];
  const [entry] = await Promise.all((chunks[likelyLanguage(element)] ?? chunks.en).map(load));
  return entry;
});
