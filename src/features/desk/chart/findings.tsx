import { useLocation } from 'wouter';
import { GoButton } from '../../../blocks/navigation/go-button';
import { type Denial, getChart } from '../../../contract/desk/charts';
import { deskPaths } from '../../../contract/desk/paths';
import { type ExclusionView, listScreenings } from '../../../contract/desk/screenings';
import { useFormat } from '../../../runtime/format';
import { useQuery } from '../../../runtime/use-query';
import { Badge } from '../../../ui/badge';
import { Card } from '../../../ui/choice';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { useClinicTime, useDesk } from '../context';
import { useText } from '../text';

interface ExclusionListProps {
  readonly exclusions: ExclusionView[];
  /** The record that is on screen, which needs no way into it. */
  readonly shownId?: string;
}

/** Not eligible results, with what became of each. */
export function ExclusionList({ exclusions, shownId }: ExclusionListProps) {
  const t = useText();
  const time = useClinicTime();
  const [here] = useLocation();
  if (exclusions.length === 0) return null;

  function stateOf({ stands, lift, lapsesAt }: ExclusionView) {
    if (!stands) return t(lift ? 'screening.lifted' : 'screening.lapsed');
    return lapsesAt ? t('screening.lapses', { time: time(lapsesAt, 'moment') }) : t('screening.stands');
  }

  return (
    <Section title={t('screening.results')}>
      <Stack as="ul" gap={2}>
        {exclusions.map((exclusion) => {
          const { id, recordId, title, name, at, physician, reasons, lift, stands } = exclusion;
          return (
            <Card as="li" padded key={id}>
              <Row>
                <Stack gap={1} grow start>
                  <Text strong>{title}</Text>
                  <Hint>{[name, time(at, 'date'), physician].filter(Boolean).join(' · ')}</Hint>
                  <Text size="small">{reasons.join(' ')}</Text>
                  <Badge tone={stands ? 'danger' : 'plain'}>{stateOf(exclusion)}</Badge>
                  {lift && (
                    <Hint>
                      {t('screening.liftedBy', {
                        name: lift.by,
                        date: time(lift.at, 'date'),
                        reason: lift.reason,
                      })}
                    </Hint>
                  )}
                </Stack>
                {recordId !== shownId && (
                  <GoButton
                    aria-label={`${t('screening.review')} (${title})`}
                    css={{ flex: 'none' }}
                    to={`${deskPaths.screening(recordId)}?${new URLSearchParams({ back: here })}`}
                  >
                    {t('screening.review')}
                  </GoButton>
                )}
              </Row>
            </Card>
          );
        })}
      </Stack>
    </Section>
  );
}

export function ClientExclusions({ clientId }: { readonly clientId: string }) {
  const isClinician = useDesk().staff.permissions.includes('records.read');
  return (
    <ExclusionList exclusions={useQuery(listScreenings, isClinician ? { clientId } : null).data ?? []} />
  );
}

/** What a doctor must know before deciding on a consultation or a program: who has said no, and why. */
export function EarlierFindings({ caseId }: { readonly caseId: string }) {
  const t = useText();
  const format = useFormat();
  const time = useClinicTime();
  const { exclusions = [], denials = [] } = useQuery(getChart, { bookingId: caseId }).data ?? {};
  const denialText = ({ at, about, doctor, message }: Denial) =>
    [time(at, 'date'), about.map(format.text).join(', '), doctor, message].filter(Boolean).join(' · ');
  const exclusionText = ({ at, title, reasons, stands, lift }: ExclusionView) =>
    [
      time(at, 'date'),
      title,
      reasons.join(' '),
      t(`screening.${stands ? 'stands' : lift ? 'lifted' : 'lapsed'}`),
    ].join(' · ');
  const lists = [
    {
      title: t('screening.denials'),
      lines: denials.map((each) => ({ id: each.id, text: denialText(each) })),
    },
    {
      title: t('screening.results'),
      lines: exclusions.map((each) => ({ id: each.id, text: exclusionText(each) })),
    },
  ];

  return lists
    .filter(({ lines }) => lines.length > 0)
    .map(({ title, lines }) => (
      <Notice key={title} tone="danger">
        <Text strong>{title}</Text>
        {lines.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </Notice>
    ));
}
