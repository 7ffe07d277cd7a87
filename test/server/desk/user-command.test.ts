import { expect, test } from 'vitest';
import { getDay, getProviderSchedule } from '../../../src/contract/desk/schedule';
import { openInvitation } from '../../../src/contract/desk/sign-in';
import {
  emptyDatabase,
  enterEmptyFolder,
  installClinic,
  refusal,
  serve,
  succeed,
} from '../../support/command-line';
import { callerOf } from '../../support/server-caller';
import { clinicFile, expectRefusal, openClinic } from '../../support/server-clinic';
import { acceptAsStaff, demoStaff } from '../../support/server-desk';

test('someone who is added signs in to a real server, until they are removed', async () => {
  const environment = await installClinic();
  const { url } = await serve(environment);
  const server = { url, call: callerOf(url, 'clinic'), clock: Date };
  await expectRefusal(demoStaff(server), 'signIn.wrongPassword');

  const add = () =>
    succeed('user add Ana@Example.com --role admin --role provider --provider ana', {
      ...environment,
      PUBLIC_URL: url,
    });
  const [superseded, printed] = [await add(), await add()];
  expect(printed).toContain(`${url}/desk/invitation#`);
  await expectRefusal(
    server.call(openInvitation, { invitation: superseded.trim().split('#')[1] }),
    'desk.invitationExpired',
  );
  expect(await succeed('user list', environment)).toBe(
    'Nurse ana <ana@example.com>: admin and provider at clinic; provider ana; invited\n',
  );

  const ana = await acceptAsStaff(server, printed.trim());
  expect(ana).toMatchObject({ roles: ['admin', 'provider'], providerId: 'ana' });
  const { feedUrl } = await ana.call(getProviderSchedule, { providerId: 'ana' });

  await succeed('user remove ANA@example.com', environment);
  await expectRefusal(ana.call(getDay, {}), 'signIn.required');
  expect((await fetch(feedUrl)).status).toBe(404);
  expect(await refusal('user remove ana@example.com', environment)).toContain('Nobody signs in as');
});

test('a mistake in adding someone says what to write, and adds nobody', async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const server = await openClinic({}, { environment });
  const [first] = clinicFile().businesses;
  await server.apply({ format: 1, businesses: [first, { ...first, code: 'sister' }] });
  const mistakes = {
    'kim --role admin': 'is not an email address',
    'kim@example.com --role nurse': 'Use one of: admin, doctor, provider, receptionist',
    'kim@example.com --role admin': '--business: clinic, sister or all',
    'kim@example.com --role admin --business clinic,other': 'There is no business "other"',
    'kim@example.com --role provider --business clinic': '--provider: ana',
    'kim@example.com --role doctor --business all --provider bo': 'There is no provider "bo"',
    'kim@example.com --role admin --business all': '--name',
  };
  for (const [given, advice] of Object.entries(mistakes)) {
    expect(await refusal(`user add ${given}`, environment)).toContain(advice);
  }
  expect(await succeed('user list', environment)).not.toContain('kim@');
});
