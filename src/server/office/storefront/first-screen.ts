import type { Widget } from '../../../contract/widget';
import { firstLanguage } from '../../../domain/language';
import type { Context } from '../../platform/context/context';
import { digestOf } from '../../platform/tokens';

const MOST_KEPT = 200;

const rendered = new Map<string, Promise<Widget['markup']>>();

/**
 * A booking's first step as markup, where it has one that can be shown so. The query names the language and the
 * element's attributes. The widget is all that it shows, so a new revision or rating is rendered afresh.
 */
export function firstScreenOf(
  { log }: Context,
  widget: Widget,
  code: string,
  query: URLSearchParams,
): Promise<Widget['markup']> {
  const among = (known: { id: string }[], name: string) =>
    known.find(({ id }) => id === query.get(name))?.id ?? null;
  const look = {
    code,
    language: firstLanguage([query.get('markup')]),
    theme: query.get('theme') === 'dark' ? 'dark' : 'light',
    serviceId: among(widget.services, 'service-id'),
    facilityId: among(widget.facilities, 'facility-id'),
    noHeader: query.has('no-header'),
    standalone: query.has('standalone'),
  };
  // Such a `service-id` is a program's, which opens another screen, or a mistake.
  if (query.get('service-id') && !look.serviceId) return Promise.resolve(undefined);

  const key = digestOf(JSON.stringify([widget, look]));
  const markup =
    rendered.get(key) ??
    import('../../../app/widget/first-markup')
      .then(({ renderFirstScreen }) => renderFirstScreen(widget, look))
      .catch((err) => void log.error({ err }, 'The first screen could not be rendered'));
  rendered.delete(key);
  rendered.set(key, markup);
  const [oldest] = rendered.keys();
  if (oldest && rendered.size > MOST_KEPT) rendered.delete(oldest);
  return markup;
}
