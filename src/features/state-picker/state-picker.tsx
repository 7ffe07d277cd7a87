import { useEffect, useEffectEvent } from 'react';
import { paths } from '../../contract/paths';
import type { ChildBusiness } from '../../contract/widget';
import { LANGUAGE_PARAMETER } from '../../domain/language';
import { AFFILIATE_PARAMETER, readAffiliateCode } from '../../runtime/affiliate';
import { useHost, useWidget, useWidgetStore } from '../../runtime/context';
import { withSource } from '../../runtime/source';
import { Screen } from '../../ui/screen';
import { StateGrid } from './state-grid';
import { useText } from './text';

/** Leads from a parent business to the page where one of its children takes bookings. */
export function StatePicker() {
  const t = useText();
  const { api, code, page, standalone } = useHost();
  const store = useWidgetStore();
  const { business, children } = useWidget();

  /** With no child, the business takes its bookings itself. */
  async function open(child: ChildBusiness | undefined, how: 'assign' | 'replace') {
    const target = child?.code ?? business.id;
    const url = withSource(new URL(child?.bookingUrl ?? api + paths.business(target), page.address()), page);
    const { affiliateId, promoCode = '', language } = store.getState();
    const affiliate =
      [code, page.address().searchParams.get(AFFILIATE_PARAMETER)].find(readAffiliateCode) ??
      // Left here by Switch state.
      (affiliateId && btoa([business.id, affiliateId, promoCode].map(encodeURIComponent).join('/')));
    if (affiliate) url.searchParams.set(AFFILIATE_PARAMETER, affiliate);

    if (language) url.searchParams.set(LANGUAGE_PARAMETER, language);
    const state = child?.state.abbreviation ?? business.address?.state ?? '';
    if (await page.selectState({ code: target, state, url: url.href })) page.leave(url, how);
  }

  // Only on our own page: an element on someone else's never leaves it without a click.
  const forwards = standalone && children.length <= 1;
  const forward = useEffectEvent(() => open(children[0], 'replace'));
  useEffect(() => {
    if (forwards) void forward();
  }, [forwards]);

  if (children.length > 0)
    return <StateGrid businesses={children} onContinue={(child) => open(child, 'assign')} />;
  return (
    <Screen
      name="state"
      title={t('alone.title', { business: business.name })}
      lead={t('alone.lead')}
      action={t('alone.action')}
      onSubmit={() => open(undefined, 'assign')}
    />
  );
}
