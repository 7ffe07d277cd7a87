import * as v from 'valibot';
import { useLocation } from 'wouter';
import { completeAccount, getAccountNeeds } from '../../contract/account-details';
import { accountPaths } from '../../contract/account-paths';
import { finishSignUp } from '../../contract/sign-in';
import { getWhiteLabel } from '../../contract/white-label';
import { useHost, useSession, useWidget } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useShellText } from '../../runtime/shell-text';
import { abandonSignUp } from '../../runtime/sign-out';
import { useLanguage } from '../../runtime/text';
import { useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTyped } from '../../runtime/use-typed';
import { FieldRow, TextField } from '../../ui/field';
import { Hint } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { NeededDetails, needsAny, typedDetails, useNeededLabels } from '../account/needed-details';
import { Loaded } from '../query/loaded';
import { readForm, useSubmit } from '../submit/use-submit';
import { useProvidedNames } from './hosted/provided-names';
import { useText } from './text';
import { useBeginSession } from './use-begin-session';

const signUp = v.object({ ...finishSignUp.input.entries, ...completeAccount.input.entries });

/** Asks a new client, whose email is proven, for the rest. An affiliate who wants to book comes here too. */
export function DetailsScreen({ isAffiliate }: { readonly isAffiliate: boolean }) {
  const t = useText();
  const shell = useShellText();
  const errorText = useErrorText();
  const language = useLanguage();
  const host = useHost();
  const session = useSession();
  const send = useSend();
  const begin = useBeginSession();
  const [, navigate] = useLocation();
  const { asksDetails } = useWidget();
  const needs = useQuery(getAccountNeeds, asksDetails ? {} : null, { once: true });
  const { run, form, field } = useSubmit({
    firstName: t('details.firstName'),
    lastName: t('details.lastName'),
    phone: t('details.phone'),
    ...useNeededLabels(),
  });
  const { typed, onInput } = useTyped('firstName', 'lastName', 'phone');
  const prefill = { ...host.prefill, ...useProvidedNames(), ...typed };

  const finish = (values: Record<string, unknown>) =>
    run(async () => {
      const asked = needs.data && needsAny(needs.data) && typedDetails(needs.data, values);
      const input = readForm(signUp, { ...values, ...asked, language });
      // First, so that someone who is too young gets no account.
      if (asked) await send(completeAccount, input);
      const client = await send(finishSignUp, input);
      const { signIn } = session.getState();
      if (signIn) begin({ token: signIn.token, client });
    });

  return (
    <Screen
      name="sign-up-details"
      narrow
      title={t('details.title')}
      lead={t('details.lead')}
      action={shell('continue')}
      onBack={() => (isAffiliate ? navigate(accountPaths.affiliateDashboard) : abandonSignUp(host))}
      onSubmit={finish}
      onInput={onInput}
      {...form}
    >
      {isAffiliate && <Notice>{`${errorText('account.notClient')} ${t('details.becomeClient')}`}</Notice>}
      <FieldRow>
        <TextField {...field('firstName')} autoComplete="given-name" defaultValue={prefill.firstName} />
        <TextField {...field('lastName')} autoComplete="family-name" defaultValue={prefill.lastName} />
      </FieldRow>
      <TextField {...field('phone')} type="tel" autoComplete="tel" defaultValue={prefill.phone} />
      {asksDetails && (
        <Loaded query={needs} heights={[92, 140]}>
          {(needed) => <NeededDetails needs={needed} />}
        </Loaded>
      )}
      <Policies />
    </Screen>
  );
}

function Policies() {
  const t = useText();
  const { termsUrl, privacyUrl } = useQuery(getWhiteLabel, {}).data ?? {};
  const link = (url: string | null | undefined, name: string) =>
    url && (
      <a href={url} target="_blank" rel="noreferrer">
        {name}
      </a>
    );
  if (!termsUrl && !privacyUrl) return null;
  return (
    <Hint>
      {t('details.agree')} {link(termsUrl, t('details.terms'))}
      {termsUrl && privacyUrl && ' · '}
      {link(privacyUrl, t('details.privacy'))}
    </Hint>
  );
}
