import { request as send } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { startDemo } from '../../src/server/entry/demo/start-demo';
import {
  addOrganization,
  withEstate,
  withOrganization,
  workIn,
} from '../../src/server/entry/organizations/manage';
import { withContext } from '../../src/server/entry/setup/installation';
import type { Context } from '../../src/server/platform/context/context';
import { makeSecret, readSettings } from '../../src/server/platform/context/settings';
import { enterEmptyFolder, succeed, writeClinic } from './command-line';
import { startServer } from './server';
import { createDatabase } from './template-database';
import { wholeText } from './whole-body';

/** Asks the test's own server at `url` under another Host header, which `fetch` will not send. */
export const askAs = (url: string, host: string, path: string, body?: object, headers = {}) =>
  new Promise<{ status: number; text: string }>((resolve, reject) => {
    const options = {
      method: body ? 'POST' : 'GET',
      headers: { Host: host, 'X-White-Label': 'clinic', ...headers },
    };
    send(url + path, options, async (response) =>
      resolve({ status: response.statusCode, text: await wholeText(response) }),
    )
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });

/** The name of the clinic that answers at a host, or else the status. */
export async function clinicAt(url: string, host: string) {
  const { status, text } = await askAs(url, host, '/api/v1/VerifyWidgetCodeByEntityType/clinic');
  return status === 200 ? /"(\w+ Clinic)"/.exec(text)?.[1] : status;
}

/** An empty folder, and a whole database: organizations make schemas, which must go with it. */
export async function emptyServer(variables = {}) {
  const folder = enterEmptyFolder();
  const { environment, remove } = await createDatabase();
  onTestFinished(remove);
  return { DATA_DIR: folder, ...environment, ...variables };
}

/** A server's folder in which `main` has the small clinic. */
export async function serverWithMain(variables = {}) {
  const environment = await emptyServer(variables);
  writeClinic({ name: 'Main Clinic' });
  await succeed('apply clinic.yaml', environment);
  return environment;
}

/** Adds the same small clinic under another name, at NAME.localhost. */
export function addClinic(environment, name: string, { changes = {}, flags = '' } = {}) {
  writeClinic({ name: `${name} Clinic`, ...changes });
  return succeed(`org add ${name} --host ${name}.localhost --from clinic.yaml ${flags}`.trim(), environment);
}

/** Works in an organization as a command does. */
export const asCommandIn = (environment, name: string, work: (context: Context) => Promise<unknown>) =>
  withOrganization(environment, name, (organization, estate) =>
    workIn(estate, organization, (own) => withContext({ settings: readSettings(own) }, work)),
  );

/** Its calls go to the first's port, as `localhost`. Its own process only gives the test a way into its database. */
export async function startSecond({ url, context: { settings } }, file) {
  const host = `localhost:${new URL(url).port}`;
  const { DEMO_CHECKOUT_SECRET } = settings.environment;
  const keys = { secret: makeSecret(), variables: DEMO_CHECKOUT_SECRET ? { DEMO_CHECKOUT_SECRET } : {} };
  const launch = (options) =>
    withEstate(
      settings.environment,
      async (estate) => {
        const { filled } = await addOrganization(estate, { name: 'second', host, keys }, (environment) =>
          startDemo({ ...options, settings: readSettings(environment) }),
        );
        return { ...filled, url: `http://${host}` };
      },
      { makes: true },
    );
  const server = await startServer({ file, launch });
  expect((await fetch(`${url}/tls-check?domain=localhost`)).status).toBe(200);
  return server;
}
