import { expect, test } from 'vitest';
import words from '../../locales/en/embedding.json';
import { elements, isSmall } from '../../src/blocks/snippet/embed';
import { demoFile } from '../support/server';
import { openServer } from '../support/site';

const [TEXAS, NEW_YORK] = ['https://texas.example', 'https://new-york.example'];

test("an isolated element's page may be framed only by its business's sites", async () => {
  const file = demoFile();
  for (const [place, business] of file.businesses.entries())
    business.allowedOrigins = [[TEXAS], [NEW_YORK]][place] ?? [];
  const server = await openServer({ file });
  async function ask(code: string, origin: string, tag = 'wellness-booking') {
    const response = await fetch(`${server.url}/frame/${tag}?${new URLSearchParams({ code, origin })}`);
    const ancestors = /frame-ancestors ([^;]*)/.exec(response.headers.get('Content-Security-Policy'))?.[1];
    return [response.status, ancestors, (await response.text()).includes('wellness.js')];
  }

  expect(await ask('demo', TEXAS)).toEqual([200, `'self' ${TEXAS}`, true]);
  expect(await ask('demo-group', NEW_YORK)).toEqual([200, `'self' ${TEXAS} ${NEW_YORK}`, true]);
  // The refusal has no app in it, and any page may show it.
  expect(await ask('demo', NEW_YORK)).toEqual([403, '*', false]);
  expect(await ask('demo', 'null')).toEqual([400, undefined, false]);
  expect(await ask('demo', TEXAS, 'script')).toEqual([404, undefined, false]);

  // Whatever the builder can isolate has a page, and a name for its frame and its launcher.
  for (const element of elements.filter((each) => !isSmall(each))) {
    expect((await ask('demo', TEXAS, `wellness-${element}`))[0], element).toBe(200);
    expect(words).toHaveProperty(element);
  }
});
