import { Window } from 'happy-dom';
import { expect, test } from 'vitest';
import { demoFile } from '../support/server';
import { openServer } from '../support/site';

async function offerAt(server, code = '') {
  const reply = await fetch(`${server.url}/builder?${new URLSearchParams({ code })}`);
  const page = new new Window().DOMParser().parseFromString(
    (await reply.text()).replace(/<script.*<\/script>/, ''),
    'text/html',
  );
  return JSON.parse(page.getElementById('builder').dataset.offer);
}

const codesIn = ({ businesses }) => businesses.map(({ code }) => code);

test('the builder lists what the state picker does, and anything else only by its code', async () => {
  const file = demoFile();
  file.businesses[2].status = 'inactive';
  file.businesses[0].providers[0].widgetCode = 'her-own';
  const server = await openServer({ file });

  const offer = await offerAt(server);
  expect(offer).toMatchObject({ api: server.url, parent: { code: 'demo-group' }, unknownCode: null });
  expect(codesIn(offer)).toEqual(['demo', 'demo-ny']);
  expect(codesIn(await offerAt(server, 'demo-ny'))).toEqual(['demo', 'demo-ny']);
  expect(codesIn(await offerAt(server, 'Demo-AZ'))).toEqual(['demo-az', 'demo', 'demo-ny']);
  expect(codesIn(await offerAt(server, 'her-own'))).toEqual(['her-own', 'demo', 'demo-ny']);

  const affiliateCode = btoa('demo-group/someone/WELCOME');
  expect((await offerAt(server, affiliateCode)).parent.code).toBe(affiliateCode);
  for (const code of ['"><b>', 'demo.token', 'Nobody'])
    expect((await offerAt(server, code)).unknownCode).toBe(code);

  await server.apply({ ...file, organization: undefined, affiliates: [] });
  expect(await offerAt(server)).toMatchObject({ businesses: [], parent: null });
  expect(codesIn(await offerAt(server, 'demo'))).toEqual(['demo']);
});
