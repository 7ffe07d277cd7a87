import { useSubmit } from '../../../blocks/submit/use-submit';
import type { DeskClient } from '../../../contract/desk/clients';
import { CheckField, FieldRow, TextField } from '../../../ui/field';
import { Stack } from '../../../ui/layout';
import { useText } from '../text';
import { useClientText } from './text';

/** The form for adding a client or correcting one. */
export function useClientForm() {
  const t = useText();
  return useSubmit(
    {
      firstName: t('fields.firstName'),
      lastName: t('fields.lastName'),
      email: t('fields.email'),
      phone: t('fields.phone'),
    },
    {
      'desk.clientExists': 'email',
      'desk.clientDiffers': 'email',
      'desk.clientTwin': 'phone',
      'desk.emailTaken': 'email',
      'desk.emailNeedsAdmin': 'email',
      'desk.clientElsewhere': 'email',
      'account.affiliateEmail': 'email',
    },
  );
}

export const unlessBlank = (typed: unknown) => String(typed ?? '').trim() || undefined;

export const readClient = (values: Record<string, unknown>) => ({
  ...values,
  email: unlessBlank(values.email),
  sharesEmail: Boolean(values.sharesEmail),
});

interface ClientFieldsProps {
  readonly field: ReturnType<typeof useClientForm>['field'];
  readonly client?: DeskClient;
  /** What was searched for in vain, which a new client's fields start from. */
  readonly sought?: string | undefined;
}

function detailsIn(sought: string): Partial<Pick<DeskClient, 'firstName' | 'lastName' | 'phone' | 'email'>> {
  if (sought.includes('@')) return { email: sought };
  if (/\d/.test(sought)) return /\p{L}/u.test(sought) ? {} : { phone: sought };
  const [firstName = '', ...rest] = sought.split(/\s+/);
  return { firstName, lastName: rest.join(' ') };
}

export function ClientFields({ field, client, sought = '' }: ClientFieldsProps) {
  const t = useClientText();
  const start = client ?? detailsIn(sought);
  return (
    <>
      <FieldRow>
        <TextField {...field('firstName')} autoComplete="off" defaultValue={start.firstName} />
        <TextField
          {...field('lastName')}
          optional={client?.lastName === ''}
          autoComplete="off"
          defaultValue={start.lastName}
        />
      </FieldRow>
      <TextField
        {...field('phone')}
        optional={!!client}
        type="tel"
        autoComplete="off"
        defaultValue={start.phone}
      />
      <Stack gap={1}>
        <TextField
          {...field('email')}
          optional
          hint={t(client ? 'email.changeHint' : 'email.hint')}
          type="email"
          autoComplete="off"
          spellCheck={false}
          defaultValue={start.email}
        />
        <CheckField name="sharesEmail" label={t('email.shares')} defaultChecked={client?.sharesEmail} />
      </Stack>
    </>
  );
}
