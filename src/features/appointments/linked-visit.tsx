import { useLocationProperty } from 'wouter/use-browser-location';
import { BookingFacts } from '../../blocks/booked-visit/booking-facts';
import { VisitBadge } from '../../blocks/booked-visit/status-badge';
import { GoButton } from '../../blocks/navigation/go-button';
import { BrokenLink, isBrokenLink } from '../../blocks/query/broken-link';
import { Loaded } from '../../blocks/query/loaded';
import { useSubmit } from '../../blocks/submit/use-submit';
import { monthsOf } from '../../blocks/time-picker/months';
import type { Booking } from '../../contract/bookings';
import { paths } from '../../contract/paths';
import {
  cancelByLink,
  confirmByLink,
  listTimesByLink,
  moveByLink,
  openVisitLink,
} from '../../contract/visit-link';
import { outdating, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Row } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { Spoken } from '../../ui/spoken';
import { Cancel } from './cancel-appointment';
import { Reschedule } from './reschedule-appointment';
import { useText } from './text';
import type { Changes } from './use-changes';
import { useMoveSend } from './use-changes';

const changing = outdating({ shown: [openVisitLink, listTimesByLink] });

const routeTo = (token: string, act?: string) => `${paths.visitLink(act)}#${token}`;

/** Where the links in a booking's mail lead. Opening one changes nothing, since mail scanners open them too. */
export function LinkedVisit({ act }: { readonly act: string | undefined }) {
  const send = useSend();
  const sendMove = useMoveSend();
  const token = useLocationProperty(() => location.hash.slice(1));
  const query = useQuery(openVisitLink, token ? { token } : null);

  const changes: Changes = {
    home: routeTo(token),
    useMonth: monthsOf(listTimesByLink, { token }),
    move: (start) => changing(sendMove(moveByLink, { token, start })),
    cancel: (seen) => changing(send(cancelByLink, { token, ...seen })),
  };

  if (isBrokenLink(token, query)) return <BrokenLink />;

  return (
    <Loaded query={query} screen heights={[56, 180, 44]}>
      {(booking) => {
        if (act === 'move') return <Reschedule booking={booking} changes={changes} />;
        if (act === 'cancel') return <Cancel booking={booking} changes={changes} />;
        return <Overview booking={booking} token={token} />;
      }}
    </Loaded>
  );
}

function Overview({ booking, token }: { readonly booking: Booking; readonly token: string }) {
  const t = useText();
  const send = useSend();
  const { formFor } = useSubmit();
  const { id, status, start, billing, isAttending, reference } = booking;
  const isToCome = status === 'upcoming' && start > Date.now();

  return (
    <Screen
      name="visit-link"
      title={t('detail.title')}
      lead={
        <Row as="span" wraps>
          <VisitBadge booking={booking} />
          {reference}
        </Row>
      }
      action={isToCome && !isAttending && t('link.confirm')}
      {...formFor(() => changing(send(confirmByLink, { token })))}
    >
      {billing?.needsClinician && <Notice tone="danger">{t('detail.needsClinician')}</Notice>}
      {billing?.awaitsApproval && <Notice tone="danger">{t('link.approval')}</Notice>}
      <Spoken>
        {isToCome && isAttending && (
          <Notice tone="accent" icon={checkIcon}>
            {t('link.confirmed')}
          </Notice>
        )}
      </Spoken>
      <BookingFacts booking={booking} />
      <Row gap={2} wraps>
        {billing?.canReschedule && <GoButton to={routeTo(token, 'move')}>{t('reschedule.action')}</GoButton>}
        {billing && billing.feeToCancel !== null && (
          <GoButton to={routeTo(token, 'cancel')}>{t('cancel.action')}</GoButton>
        )}
      </Row>
      <GoButton look="link" css={{ alignSelf: 'flex-start' }} to={paths.appointment(id)}>
        {t('link.details')}
      </GoButton>
    </Screen>
  );
}
