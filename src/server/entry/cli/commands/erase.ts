import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { ErasurePart } from '../../../../contract/desk/erasure-parts';
import { partsOfErasure } from '../../../../contract/desk/erasure-parts';
import { fullName } from '../../../clinic/clients/clients';
import { findRow, insertIfNew } from '../../../clinic/rows/rows';
import { blankMember } from '../../../clinic/staff/members';
import { erase, planErasure } from '../../../office/accounts/records/erase';
import { settingsOf } from '../../../office/accounts/records/reach';
import type { Context, Work } from '../../../platform/context/context';
import { inTransaction } from '../../../platform/context/context';
import { isPlaceholder } from '../../../platform/mailbox';
import { Refusal } from '../../../platform/refusal';
import { SetupError } from '../../../platform/setup-error';
import { translator } from '../../../platform/translations';
import { withClinic } from '../settings-file';
import { print, type Shell } from '../shell';

const HELP = `
It first says what would go and what would stay, and asks. It reaches every
business on this server, and cannot be undone. Erase a client who has no email
address of their own at the desk.`;

const t = translator('en', 'desk-clients');

const list = (title: string, lines: string[]) => [title, ...lines.map((line) => `  - ${line}`)];

const lines = (parts: ErasurePart[]) => parts.map(([key, count]) => t(key, { count: count ?? 1 }));

async function isConfirmed({ stdin, stdout }: Shell): Promise<boolean> {
  if (!stdin.isTTY) return false;
  stdout.write('Type "erase" to go on: ');
  for await (const line of createInterface({ input: stdin })) return line.trim().toLowerCase() === 'erase';
  return false;
}

/** The audit log names a member of staff, so the command has a row there, with which nobody can sign in. */
async function asCommand({ db, now }: Work) {
  const member = { email: 'command-line', name: 'Command line', roles: [], businesses: [], providerId: null };
  const staff = { ...blankMember(member, now()), id: 'command-line', invitationHash: null, removedAt: now() };
  await insertIfNew(db, 'staff', staff);
  return { staff, remoteAddress: '' };
}

async function eraseByEmail(context: Context, shell: Shell, email: string, isSure: boolean): Promise<void> {
  const client = await findRow(context.db, 'clients', { email });
  if (!client || isPlaceholder(email))
    throw new SetupError(
      `No client signs in as ${email}. Erase one who only shares that address at the desk.`,
    );

  const businesses = await settingsOf(context, client);
  const plan = await planErasure(context, businesses, client);
  if (plan.obstacles.length > 0) {
    const reasons = plan.obstacles.map(({ kind, reference }) =>
      `${t(`obstacle.${kind}`)} ${reference}`.trim(),
    );
    throw new SetupError(list('Nothing was erased. Settle these at the desk first:', reasons).join('\n'));
  }
  const { gone, kept } = partsOfErasure(plan);
  print(
    shell.stdout,
    `${fullName(client).trim()} <${email}>, known to: ${businesses.map(({ name }) => name).join(', ') || 'no business'}`,
    ...list('This would erase:', lines(gone)),
    ...list('It would keep:', lines(kept)),
  );
  if (!isSure && !(await isConfirmed(shell)))
    throw new SetupError('Nothing was erased. To erase without being asked, add --yes.');

  const done = await inTransaction(context, { client: client.id }, async (work) =>
    erase({ ...context, ...work, ...(await asCommand(work)) }, businesses, client.id),
  ).catch((error) => {
    throw error instanceof Refusal
      ? new SetupError('Nothing was erased: the record has just changed. Try again.')
      : error;
  });
  print(shell.stdout, ...list(`Erased ${email}. What remains:`, lines(partsOfErasure(done).kept)));
  if (done.holdings.cards > 0)
    print(shell.stdout, 'The running server has the gateway delete the saved cards.');
}

export function eraseCommand(program: Command, shell: Shell): void {
  program
    .command('erase')
    .description('erase a client, keeping only what the books and the medical record need')
    .argument('<email>', 'what they sign in with')
    .option('--yes', 'do not ask first')
    .addHelpText('after', HELP)
    .action((email: string, { yes = false }: { yes?: boolean }) =>
      withClinic(shell, (context) => eraseByEmail(context, shell, email.trim().toLowerCase(), yes)),
    );
}
