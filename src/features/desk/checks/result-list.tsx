import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { hairline, styled } from '../../../../styles/stitches';
import type { SettingsPage } from '../../../contract/desk/paths';
import { deskPaths } from '../../../contract/desk/paths';
import type { CheckCode, CheckResult } from '../../../domain/checks';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { stateNames } from '../../../domain/us-states';
import { useLanguage } from '../../../runtime/text';
import { Card } from '../../../ui/choice';
import { alertIcon, Icon, infoIcon } from '../../../ui/icon';
import { Row, Stack, Text, Unseen } from '../../../ui/layout';
import { checkIcon } from '../../../ui/more-icons';
import { useText } from '../settings/text';
import { useCheckText } from './text';

/** The page that mends each. The rest are mended on the server. */
const mendedAt: Partial<Record<CheckCode, SettingsPage>> = {
  noSites: 'website',
  anySite: 'website',
  loginOnlyLink: 'website',
  signInAnySite: 'website',
  gatewaySandbox: 'payments',
  gatewayKeys: 'payments',
  gatewayReports: 'payments',
  stripeKeys: 'payments',
  gatewayFails: 'payments',
  inactive: 'clinic',
  testOnly: 'clinic',
  noTwilio: 'texts',
  twilioKeys: 'texts',
  notOwnNumber: 'texts',
  noReplies: 'texts',
  textsFail: 'texts',
  textsLimited: 'texts',
  nothingToBook: 'services',
  noPlace: 'places',
  clinicZone: 'clinic',
  placeZone: 'places',
  longNight: 'providers',
  unstaffed: 'providers',
  nobodyGivesIt: 'providers',
  noHours: 'providers',
  licenseExpired: 'providers',
  noLicense: 'providers',
  noResource: 'places',
  shortShifts: 'providers',
  allTaken: 'providers',
  noDoctor: 'providers',
  noDoctorTimes: 'providers',
  noticeTooLong: 'policies',
  doctorNotInvited: 'staff',
};

const marks = {
  ok: { path: checkIcon, color: '$link' },
  note: { path: infoIcon, color: '$muted' },
  fail: { path: alertIcon, color: '$danger' },
};

export const ResultCard = styled(Card, {
  fontSize: '$small',
  overflowWrap: 'anywhere',
  a: { display: 'inline-block', paddingBlock: 2, marginBlock: -2 },
  '> li': { padding: '$3 $4' },
  '> li + li': { borderTop: hairline },
});

export function ResultRow({
  verdict,
  children,
}: Pick<CheckResult, 'verdict'> & { readonly children: ReactNode }) {
  const t = useCheckText();
  const { path, color } = marks[verdict];
  return (
    <Row as="li" top css={{ '> svg': { color } }}>
      <Icon path={path} />
      <Stack gap={1} start>
        <Unseen>{t(`verdicts.${verdict}`)}</Unseen>
        {children}
      </Stack>
    </Row>
  );
}

export function PageLink({ page }: { readonly page: SettingsPage }) {
  const name = useText()(`pages.${page}`);
  return <Link href={deskPaths.settings(page)}>{useCheckText()('goTo', { page: name })}</Link>;
}

/** A state and its time zones, written as the settings' lists have them. */
const zoneNames = ({ state, timeZone, zone }: CheckResult['values']) => ({
  state: stateNames.get(String(state)) ?? String(state),
  timeZone: String(timeZone).replaceAll('_', ' '),
  zone: String(zone).replaceAll('_', ' '),
});

function Words({ result: { code, values } }: { readonly result: CheckResult }) {
  const t = useCheckText();
  const language = useLanguage();
  const page = mendedAt[code];
  const text = t(`results.${code}`, {
    ...values,
    ...(values.zone ? zoneNames(values) : {}),
    placeName: values.placeName || t('callOuts'),
    time: values.start ? formatTime(Number(values.start), String(values.timeZone), language, 'moment') : '',
  });
  return (
    <p>
      {text} {page && <PageLink page={page} />}
      {code === 'failingJobs' && <Link href={deskPaths.actionItems}>{t('seeJobs')}</Link>}
    </p>
  );
}

/** A row for each result. Services that lack the same thing share one. */
export function ResultRows({ results }: { readonly results: CheckResult[] }) {
  const language = useLanguage();
  const alike = new Map<string, { result: CheckResult; names: string[] }>();
  for (const { subject, ...result } of results) {
    const key = JSON.stringify(result);
    const names = alike.get(key)?.names ?? [];
    alike.set(key, { result, names: subject ? [...names, textIn(subject.name, language)] : names });
  }

  return [...alike].map(([key, { result, names }]) => (
    <ResultRow key={key} verdict={result.verdict}>
      {names.length > 0 && <Text strong>{names.join(', ')}</Text>}
      {[result, ...(result.reasons ?? [])].map((each) => (
        <Words key={`${each.code} ${each.values.place}`} result={each} />
      ))}
    </ResultRow>
  ));
}
