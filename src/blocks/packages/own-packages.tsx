import { useLocation } from 'wouter';
import type { HeldPackage } from '../../contract/bill';
import { paths } from '../../contract/paths';
import { listPurchases } from '../../contract/shop';
import { useClientId, useWidget, useWidgetStore } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { changeDraft, clearDraft } from '../../runtime/store';
import { useQuery } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { Section } from '../../ui/section';
import { isAddOn } from '../booking-draft/selection';
import { PackageBalance } from './package-balance';
import { usePackageText } from './text';

/** Starts booking the first service that a package has left, if the menu has one. */
export function useBookWith() {
  const { services } = useWidget();
  const store = useWidgetStore();
  const [, navigate] = useLocation();
  return (held: HeldPackage) => {
    const usable = held.services.filter(
      ({ id, left }) => left > 0 && services.some((each) => each.id === id && !isAddOn(each)),
    );
    const [first, second] = usable;
    if (!first) return undefined;
    return () => {
      clearDraft(store);
      // With several to choose from, the client gets the menu.
      if (!second) changeDraft(store, { lines: [{ id: first.id, quantity: 1 }], givenServiceId: first.id });
      navigate(paths.home);
    };
  };
}

/** The signed-in client's packages. Somebody who has none sees nothing. */
export function OwnPackages() {
  const { packages = [] } = useQuery(listPurchases, useClientId() ? {} : null).data ?? {};
  return packages.length > 0 && <Packages packages={packages} />;
}

function Packages({ packages }: { readonly packages: HeldPackage[] }) {
  const t = usePackageText();
  const format = useFormat();
  const bookWith = useBookWith();
  return (
    <Section title={t('own')}>
      {packages.map((held) => {
        const book = bookWith(held);
        const action = book && (
          <Button look="link" aria-label={t('bookWith', { name: format.text(held.name) })} onClick={book}>
            {t('book')}
          </Button>
        );
        return <PackageBalance key={held.id} held={held} action={action} />;
      })}
    </Section>
  );
}
