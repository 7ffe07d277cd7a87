import { useEffect, useState } from 'react';
import { useLanguage } from '../../runtime/text';
import { Button } from '../../ui/button';
import { IconLine } from '../../ui/icon-line';
import { Unseen } from '../../ui/layout';
import { clockIcon } from '../../ui/more-icons';
import { QueryFailure } from '../query/loaded';
import { useText } from './text';
import type { Reservation } from './use-reservation';

const WARNING_SECONDS = 120;

/** Counts the reservation down and, near its end, offers more time. */
export function ReservationNotice({ until, failure, renew }: Reservation) {
  const t = useText();
  const language = useLanguage();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);

  if (failure) return <QueryFailure query={{ error: failure, retry: renew }} />;
  if (!until) return <IconLine icon={clockIcon}>{t('reservation.reserving')}</IconLine>;

  const seconds = Math.max(0, Math.round((until - Date.now()) / 1000));
  const ending = seconds <= WARNING_SECONDS;
  const time = Math.ceil(seconds / 60).toLocaleString(language, {
    style: 'unit',
    unit: 'minute',
    unitDisplay: 'long',
  });
  const more = ending && (
    <Button look="link" onClick={renew}>
      {t('reservation.extend')}
    </Button>
  );

  return (
    <IconLine icon={clockIcon} action={more}>
      {seconds > 0 && t('reservation.held', { time })}
      <span role="status">
        {seconds === 0 ? t('reservation.lapsed') : ending && <Unseen>{t('reservation.ending')}</Unseen>}
      </span>
    </IconLine>
  );
}
