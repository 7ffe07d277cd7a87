import { useLocation } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { eraseClient, previewErasure } from '../../../contract/desk/client-removal';
import type { DeskClient } from '../../../contract/desk/clients';
import { partsOfErasure } from '../../../contract/desk/erasure-parts';
import { deskPaths } from '../../../contract/desk/paths';
import { may } from '../../../domain/permissions';
import { useGoBack } from '../../../runtime/use-go-back';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { CheckField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { useClinicTime, useDesk } from '../context';
import { changingClient } from './changing';
import { FoundBookings } from './found-bookings';
import { LoadedClient } from './loaded-client';
import { ClientNotices } from './note-notices';
import { Obstacles, OutOfReach, Parts } from './removal-lists';
import { useClientText } from './text';

export function EraseScreen({ id }: { readonly id: string }) {
  const t = useClientText();
  const send = useSend();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const preview = useQuery(previewErasure, { clientId: id }, { once: true });
  const { formFor, field } = useSubmit({ isSure: t('erase.sure') });

  async function erase({ isSure }: Record<string, unknown>) {
    if (!isSure) throw new Objection({ field: 'isSure', message: t('tick') });
    await changingClient(send(eraseClient, { clientId: id })).finally(preview.retry);
    navigate(deskPaths.client(id), { replace: true });
  }
  const isClear = preview.data?.obstacles.length === 0;

  return (
    <LoadedClient id={id} heights={[56, 160, 160]}>
      {({ name, email, phone }) => (
        <Screen
          name="erase"
          prose
          title={t('erase.title', { name })}
          lead={[email, phone].filter(Boolean).join(' · ')}
          action={isClear && t('erase.action')}
          onBack={() => goBack(deskPaths.client(id))}
          {...formFor(erase)}
        >
          {preview.error === 'desk.clientElsewhere' ? (
            <OutOfReach />
          ) : (
            <Loaded query={preview} heights={[160, 160]}>
              {(plan) => (
                <>
                  <Obstacles obstacles={plan.obstacles} />
                  <Parts title={t('erase.gone')} parts={partsOfErasure(plan).gone} />
                  <Parts title={t('erase.kept')} parts={partsOfErasure(plan).kept} />
                  {isClear && <CheckField {...field('isSure')} />}
                </>
              )}
            </Loaded>
          )}
        </Screen>
      )}
    </LoadedClient>
  );
}

/** What is left of a client who was erased. */
export function ErasedClient({
  client,
  erasedAt,
}: {
  readonly client: DeskClient;
  readonly erasedAt: number;
}) {
  const t = useClientText();
  const time = useClinicTime();
  const [, navigate] = useLocation();
  const isAdmin = may(useDesk().staff, 'clients.manage');
  const plan = useQuery(previewErasure, isAdmin ? { clientId: client.id } : null, { once: true }).data;
  return (
    <Screen
      name="erased"
      title={t('erase.done')}
      lead={plan?.keepsName === false ? undefined : client.name}
      onBack={() => navigate(deskPaths.clients)}
    >
      <Notice>{t('erase.doneOn', { date: time(erasedAt, 'date') })}</Notice>
      {plan && <Parts title={t('erase.kept')} parts={partsOfErasure(plan).kept} />}
      <ClientNotices clientId={client.id} />
      <FoundBookings clientId={client.id} />
    </Screen>
  );
}
