// The entry of `/embed/wellness.js`: a classic script, because a CMS may strip `type="module"`.
import { likelyLanguage } from './placeholder';
import { type AppName, defineTags } from './tags';

/** Filled in by the build: each app's entry and the chunks that it imports, then its texts by language. */
declare const CHUNKS: Record<AppName, { code: string[]; texts: Record<string, string[]> }>;

const scriptUrl = (document.currentScript as HTMLScriptElement).src;
const urlOf = (chunk: string | undefined) => new URL(`${chunk}.js`, scriptUrl).href;

defineTags(new URL(scriptUrl).origin, (app, element) => {
  const { code, texts } = CHUNKS[app];
  // Asking for all of them at once saves the round trips of finding each through the one before.
  const chunks = [...code, ...(texts[likelyLanguage(element)] ?? texts.en ?? [])];
  return Promise.all(chunks.map((chunk) => import(urlOf(chunk)))).then(([entry]) => entry);
});
