import { request as send } from 'node:http';
import { onTestFinished } from 'vitest';
import { withOrganization, workIn } from '../../src/server/entry/organizations/manage';
import { withContext } from '../../src/server/entry/setup/installation';
import type { Context } from '../../src/server/platform/context/context';
import { readSettings } from '../../src/server/platform/context/settings';
import { enterEmptyFolder, succeed, writeClinic } from './command-line';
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
