import { useLocation } from 'wouter';
import { Loaded } from '../../blocks/query/loaded';
import { listVirtualServices } from '../../contract/consultations';
import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import type { LocalizedText } from '../../domain/language';
import { useHost, useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useGoBack } from '../../runtime/use-go-back';
import { useQuery } from '../../runtime/use-query';
import { CardButton } from '../../ui/choice';
import { EmptyState } from '../../ui/empty-state';
import { Icon, rightIcon } from '../../ui/icon';
import { Hint, Stack, Text } from '../../ui/layout';
import { calendarIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useText } from './text';

interface Offer {
  id: string;
  name: LocalizedText;
  description: LocalizedText;
  facts: string;
  path: string;
}

function Offers({ title, offers }: { readonly title: string; readonly offers: readonly Offer[] }) {
  const format = useFormat();
  const [, navigate] = useLocation();
  if (offers.length === 0) return null;
  return (
    <Stack gap={3} role="group" aria-label={title}>
      <h3>{title}</h3>
      {offers.map(({ id, name, description, facts, path }) => (
        <CardButton key={id} type="button" part="service" pickable onClick={() => navigate(path)}>
          <Stack as="span" gap={1} grow>
            <Text as="span" strong>
              {format.text(name)}
            </Text>
            <Hint as="span">{format.text(description)}</Hint>
            <Text as="span" size="small">
              {facts}
            </Text>
          </Stack>
          <Icon path={rightIcon} />
        </CardButton>
      ))}
    </Stack>
  );
}

export function VirtualServices() {
  const t = useText();
  const { money } = useFormat();
  const { code, element } = useHost();
  // In its own tag, this is the first screen.
  const followsKinds = useWidget().kinds.length > 0 && element.localName !== 'wellness-consultation';
  const goBack = useGoBack();

  return (
    <Screen
      name="virtual-services"
      title={t('services.title')}
      lead={t('services.lead')}
      onBack={followsKinds ? () => goBack(`${paths.business(code)}/kind`) : undefined}
    >
      <Loaded query={useQuery(listVirtualServices, {})} heights={[110, 110, 110]}>
        {({ consultations, programs }) => (
          <>
            {consultations.length + programs.length === 0 && (
              <EmptyState
                icon={calendarIcon}
                title={t('services.none.title')}
                text={t('services.none.text')}
              />
            )}
            <Offers
              title={t('services.consultations')}
              offers={consultations.map((offer) => ({
                ...offer,
                facts: [
                  money(offer.fee, 'tag'),
                  ...offer.modes.map((mode) => t(`mode.${mode}`, { minutes: offer.duration })),
                ].join(' · '),
                path: virtualPaths.bookConsultation({ kind: 'offer', id: offer.id }),
              }))}
            />
            <Offers
              title={t('services.programs')}
              offers={programs.map((offer) => ({
                ...offer,
                facts: [
                  t('services.programPrice', { price: money(offer.price, 'tag') }),
                  ...(offer.labs ? [t('services.labTest')] : []),
                ].join(' · '),
                path: virtualPaths.programOffer(offer.id),
              }))}
            />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
