import { useState } from 'react';
import { useLocation } from 'wouter';
import { ConsultationRow } from '../../../blocks/consultation/consultation-row';
import { Paged } from '../../../blocks/query/paged';
import { listDeskConsultations } from '../../../contract/desk/consultations';
import { deskPaths } from '../../../contract/desk/paths';
import { Badge } from '../../../ui/badge';
import { EmptyState } from '../../../ui/empty-state';
import { Row, Stack } from '../../../ui/layout';
import { checkIcon } from '../../../ui/more-icons';
import { Pill } from '../../../ui/pill';
import { Screen } from '../../../ui/screen';
import { POLL, useDesk } from '../context';
import { useText } from './text';

export function QueueScreen() {
  const t = useText();
  const { timeZone } = useDesk().business;
  const [, navigate] = useLocation();
  const [shown, setShown] = useState<'open' | 'all'>('open');

  return (
    <Screen name="consultations" title={t('title')}>
      <Row gap={2} role="radiogroup" aria-label={t('title')}>
        {(['open', 'all'] as const).map((show) => (
          <Pill key={show} name="show" checked={show === shown} onChange={() => setShown(show)}>
            {t(`show.${show}`)}
          </Pill>
        ))}
      </Row>
      <Paged
        key={shown}
        call={listDeskConsultations}
        filter={{ show: shown }}
        {...POLL}
        heights={[132, 132]}
        empty={<EmptyState icon={checkIcon} title={t('none.title')} text={t('none.text')} />}
      >
        {({ consultations }) => (
          <Stack as="ul" gap={2}>
            {consultations.map((each) => (
              <li key={each.id}>
                <ConsultationRow
                  consultation={each}
                  timeZone={timeZone}
                  client={each.client.name}
                  onOpen={() => navigate(deskPaths.consultation(each.id))}
                >
                  {each.isClientWaiting && <Badge tone="danger">{t('waiting')}</Badge>}
                </ConsultationRow>
              </li>
            ))}
          </Stack>
        )}
      </Paged>
    </Screen>
  );
}
