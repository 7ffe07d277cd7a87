import { useState } from 'react';
import { useLocation } from 'wouter';
import { ConsultationRow } from '../../../blocks/consultation/consultation-row';
import { Loaded } from '../../../blocks/query/loaded';
import { Pager } from '../../../blocks/query/pager';
import { listDeskConsultations } from '../../../contract/desk/consultations';
import { deskPaths } from '../../../contract/desk/paths';
import { useQuery } from '../../../runtime/use-query';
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
  const [view, setView] = useState<{ show: 'open' | 'all'; page: number }>({ show: 'open', page: 1 });
  const query = useQuery(listDeskConsultations, view, { ...POLL, keepPreviousData: true });

  return (
    <Screen name="consultations" title={t('title')}>
      <Row gap={2} role="radiogroup" aria-label={t('title')}>
        {(['open', 'all'] as const).map((show) => (
          <Pill
            key={show}
            name="show"
            checked={show === view.show}
            onChange={() => setView({ show, page: 1 })}
          >
            {t(`show.${show}`)}
          </Pill>
        ))}
      </Row>
      <Loaded query={query} heights={[132, 132]}>
        {({ consultations, total, pageSize }) => (
          <>
            {total === 0 && <EmptyState icon={checkIcon} title={t('none.title')} text={t('none.text')} />}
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
            <Pager
              page={view.page}
              size={pageSize}
              total={total}
              onPage={(page) => setView({ ...view, page })}
            />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
