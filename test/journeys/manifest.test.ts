import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createManifest } from '../../scripts/manifest.js';
import { referenceOf } from '../../scripts/reference.js';
import { packagePath } from '../../src/server/platform/package-root';
import { openServer, openTab, scriptOf, serveSite } from '../support/site';

const manifest = createManifest();
const namesOf = (items) => items.map(({ name }) => name).sort();

test('docs/reference.md is what `npm run reference` writes', () => {
  expect(readFileSync(packagePath('docs/reference.md'), 'utf8')).toBe(referenceOf(manifest));
});

/** Runs in the page, and keeps what each tag is defined with. */
function recordDefinitions() {
  const define = customElements.define.bind(customElements);
  window.defined = {};
  customElements.define = (tag, Element) => {
    const own = Object.getOwnPropertyNames(Element.prototype);
    window.defined[tag] = {
      attributes: Element.observedAttributes.toSorted(),
      members: ['lang', ...own.filter((name) => !/^constructor$|Callback$/.test(name))].sort(),
    };
    define(tag, Element);
  };
}

test('the manifest has the tags, attributes, properties and methods of the built elements', async () => {
  const server = await openServer();
  const page = await openTab(server);
  await page.addInitScript(recordDefinitions);
  await page.goto(await serveSite(scriptOf(server)));

  const described = manifest.modules[0].declarations
    .filter(({ tagName }) => tagName)
    .map((tag) => [tag.tagName, { attributes: namesOf(tag.attributes), members: namesOf(tag.members) }]);
  expect(await page.evaluate(() => window.defined)).toEqual(Object.fromEntries(described));
});
