import type { Command } from 'commander';
import { deskRoles } from '../../../../domain/permissions';
import { INVITATION_DAYS, inviteStaff, removeStaff } from '../../../clinic/staff/members';
import type { Context } from '../../../platform/context/context';
import { SetupError } from '../../../platform/setup-error';
import { installedSettings, withContext } from '../../setup/installation';
import { appointmentFor, describeStaff, type StaffOptions } from '../../setup/staff';
import { environmentOf } from '../settings-file';
import { print, type Shell } from '../shell';

const HELP = `
Roles:
  admin         the day, refunds, gift cards, failing jobs and the audit log
  receptionist  the day, everyone's hours and gift cards
  provider      gives visits, reads their forms, and signs as a witness
  doctor        as a provider, and books, moves, cancels and countersigns

Send them the link that it prints. There they choose a password and set up an
authenticator app. Adding someone again replaces their roles and undoes their
password and authenticator, which is also the way back in for someone locked out.

Examples:
  wellness user add kim@example.com --name "Kim Lee" --role receptionist
  wellness user add ana@example.com --role admin --role provider --provider ana`;

export const each = (value: string, earlier: string[] = []) => [...earlier, ...value.split(',')];

export function userCommand(program: Command, shell: Shell): void {
  const user = program.command('user').description('add, list and remove the staff who use the desk');
  // A first admin may be locked out before they have added a clinic.
  const withStaff = async (work: (context: Context) => Promise<void>) =>
    withContext({ settings: await installedSettings(environmentOf(shell), { staffIsEnough: true }) }, work);

  user
    .command('add')
    .description('invite someone to the desk, and print their link')
    .argument('<email>', 'what they sign in with')
    .requiredOption('--role <role>', `${deskRoles.join(', ')}; repeat it for more than one`, each)
    .option('--name <name>', "their full name; default: the provider's")
    .option('--business <code>', 'where they work; repeat it for more, or write all', each)
    .option('--provider <key>', 'which provider in the business file they are')
    .addHelpText('after', HELP)
    .action((email: string, options: StaffOptions) =>
      withStaff(async (context) => {
        const appointment = appointmentFor(await context.catalogs.current(), email, options);
        const link = await inviteStaff(context, appointment);
        print(
          shell.stdout,
          `Send this to ${appointment.name}. It works once, within ${INVITATION_DAYS} days:`,
          link,
        );
      }),
    );

  user
    .command('list')
    .description('list the staff, with their roles and businesses')
    .action(() => withStaff(async (context) => print(shell.stdout, ...(await describeStaff(context)))));

  user
    .command('remove')
    .description('sign someone out and end their access; the audit log keeps their name')
    .argument('<email>', 'what they sign in with')
    .action((email: string) =>
      withStaff(async (context) => {
        if (!(await removeStaff(context, email.trim().toLowerCase()))) {
          throw new SetupError(`Nobody signs in as ${email}. See \`wellness user list\`.`);
        }
        print(
          shell.stdout,
          `Removed ${email}.`,
          'Any calendar feed address that they were shown has stopped working.',
        );
      }),
    );
}
