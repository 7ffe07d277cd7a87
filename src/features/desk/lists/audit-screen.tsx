import { useState } from 'react';
import { Link } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { Pager } from '../../../blocks/query/pager';
import { listAuditEntries } from '../../../contract/desk/audit';
import { deskPaths } from '../../../contract/desk/paths';
import { useFormat } from '../../../runtime/format';
import { useShellText } from '../../../runtime/shell-text';
import { useQuery } from '../../../runtime/use-query';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { Table } from '../../../ui/table';
import { useClinicTime } from '../context';
import { useText } from '../text';

type Filter = 'staffId' | 'clientId';

export function AuditScreen() {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const time = useClinicTime();
  const [{ page, only }, setView] = useState<{
    page: number;
    only?: { filter: Filter; id: string; name: string } | undefined;
  }>({ page: 1 });
  const query = useQuery(
    listAuditEntries,
    { page, ...(only && { [only.filter]: only.id }) },
    { keepPreviousData: true },
  );

  const narrowTo = (filter: Filter, person: { id: string; name: string } | null) =>
    person && (
      <Button look="link" onClick={() => setView({ page: 1, only: { filter, ...person } })}>
        {person.name}
      </Button>
    );

  return (
    <Screen name="audit" title={t('audit.title')} lead={t('audit.lead')}>
      {only && (
        <Notice
          action={
            <Button look="link" onClick={() => setView({ page: 1 })}>
              {shell('remove')}
            </Button>
          }
        >
          {t('audit.only', { name: only.name })}
        </Notice>
      )}
      <Loaded query={query} heights={[44, 44, 44]}>
        {({ entries, total, pageSize }) => (
          <>
            <Table
              label={t('audit.title')}
              rows={entries}
              keyOf={({ id }) => id}
              columns={[
                [t('fields.date'), ({ at }) => `${time(at, 'date')} · ${time(at, 'zonedTime')}`],
                [
                  t('audit.staff'),
                  ({ staff }) =>
                    narrowTo(
                      'staffId',
                      staff.isKey ? { ...staff, name: t('audit.key', { name: staff.name }) } : staff,
                    ),
                ],
                [
                  t('audit.what'),
                  ({ action, amount }) =>
                    `${t(`audit.action.${action}`)}${amount === null ? '' : ` · ${format.money(amount)}`}`,
                ],
                [t('client.title'), ({ client }) => narrowTo('clientId', client)],
                [
                  t('audit.booking'),
                  ({ booking }) =>
                    booking && <Link href={deskPaths.booking(booking.id)}>{booking.reference}</Link>,
                ],
                [t('audit.subject'), ({ subject }) => subject],
                [t('audit.address'), ({ address }) => address],
              ]}
            />
            <Pager
              page={page}
              size={pageSize}
              total={total}
              onPage={(next) => setView({ only, page: next })}
            />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
