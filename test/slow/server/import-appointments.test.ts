import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installClinic, refusal, succeed, wellness } from '../../support/command-line';

const year = new Date().getFullYear() + 2;
const command = ['import', 'appointments', 'visits.csv'];

async function install() {
  const environment = await installClinic();
  writeFileSync(
    'visits.csv',
    `Start Time,End Time,First Name,Last Name,Phone,Email,Type,Calendar
"January 20, ${year} 10:00 am","January 20, ${year} 10:45 am",Noa,Lind,,noa@example.com,Myers 45,Nurse Ana
"January 20, ${year} 10:30 am","January 20, ${year} 11:00 am",Kit,Marsh,,,Fluids,Nurse Ana
"January 20, 2020 10:00 am","January 20, 2020 10:45 am",Noa,Lind,,noa@example.com,Gone,Gone`,
  );
  return environment;
}

test('a refusal names the flag that answers it, and a dry run says what the real one does', async () => {
  const environment = await install();
  expect(await refusal(command, environment)).toContain(
    'Add --service "Myers 45=KEY"\nKeys for --service: drip, fluids',
  );
  expect(await refusal([...command, '--service', 'Myers 45=drop'], environment)).toContain('no key "drop"');

  const answered = [...command, '--service', 'myers 45=drip'];
  const dry = await wellness([...answered, '--dry-run'], environment);
  const real = await wellness(answered, environment);
  expect(dry.stdout).toBe('Dry run: would add 1 appointment; 0 there already; 2 rows left out.\n');
  expect(real.stdout).toBe('Added 1 appointment; 0 there already; 2 rows left out.\n');
  expect(real.stderr).toBe(dry.stderr);
  expect(real.stderr).toContain('visits.csv:3: Left out. It overlaps line 2');
  expect(await succeed(answered, environment)).toContain('Added 0 appointments; 1 there already');
});

test('at a terminal it asks, and stops when nobody answers', async () => {
  const environment = await install();
  expect(await wellness(command, environment, [])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Stopped'),
  });
  const { stdout, stderr } = await wellness(command, environment, ['9', '1']);
  expect(stderr).toContain('Next time: --service "Myers 45=drip"');
  expect(stdout).toContain('Added 1 appointment');
});
