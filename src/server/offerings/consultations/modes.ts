import type { Business } from '../../../domain/catalog/business-file';
import type { ConsultationOffer } from '../../../domain/catalog/virtual-care';
import type { Storefront } from '../../platform/catalog/widget-codes';
import type { Context } from '../../platform/context/context';

/** A storefront, on a server that may be unable to connect a video call. */
export type VirtualStorefront = Storefront & Pick<Context, 'video'>;

/** The ways in which this server can hold a consultation. With none, nothing that needs it is sold. */
export const modesOf = ({ video }: Pick<Context, 'video'>, { modes }: ConsultationOffer) =>
  modes.filter((mode) => mode !== 'video' || video.connects);

/** Whether a service needs a consultation that cannot be held. */
export function lacksVideo(
  server: Pick<Context, 'video'> & { business: Business },
  serviceId: string,
): boolean {
  const { services, consultations } = server.business;
  const needed = services.find(({ key }) => key === serviceId)?.consultation;
  return consultations.some((offer) => offer.key === needed && modesOf(server, offer).length === 0);
}

/** For the operator. Undefined unless this business loses something for want of video. */
export function whyNoVideo(server: Pick<Context, 'video'>, business: Business): string | undefined {
  const { status, consultations, programs, services } = business;
  if (
    status === 'inactive' ||
    consultations.every((offer) => modesOf(server, offer).length === offer.modes.length)
  )
    return undefined;
  const dropped = consultations.filter((offer) => modesOf(server, offer).length === 0).map(({ key }) => key);
  const needing = [...programs, ...services].filter(({ consultation = '' }) =>
    dropped.includes(consultation),
  );
  const keys = [...dropped, ...needing.map(({ key }) => key)];
  const unsold = keys.length > 0 ? ` Until then, these cannot be booked: ${keys.join(', ')}.` : '';
  return `no video calls are offered, because on a public server they cannot connect unaided. Set STUN_URLS and TURN_URLS, or Twilio's keys.${unsold}`;
}
