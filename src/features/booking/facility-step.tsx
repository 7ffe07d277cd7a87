import { useState } from 'react';
import { useText } from '../../blocks/booking-draft/booking-text';
import type { StepProps } from '../../blocks/booking-draft/steps';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { localeOf } from '../../domain/format-money';
import { useHost } from '../../runtime/context';
import { formatAddress } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { useLanguage } from '../../runtime/text';
import { Button } from '../../ui/button';
import { pinIcon } from '../../ui/icon';
import { Stack } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { WayOn } from '../../ui/way-on';
import { GivenService } from './given-service';

export function FacilityStep({ onBack, onNext }: StepProps) {
  const t = useText();
  const { facilities, facility: chosen, changeVisit } = useSelection();

  const { api, code } = useHost();
  const { toast } = useScope();
  const locale = localeOf(useLanguage());
  const [miles, setMiles] = useState<Map<string, number>>();
  const [isLocating, setLocating] = useState(false);
  const milesTo = (id: string) => miles?.get(id) ?? Number.MAX_SAFE_INTEGER;
  const ordered = [...facilities].sort((one, other) => milesTo(one.id) - milesTo(other.id));
  const distance = (id: string) =>
    miles?.get(id)?.toLocaleString(locale, { style: 'unit', unit: 'mile', maximumFractionDigits: 1 });

  async function locate() {
    setLocating(true);
    const found = await import('./nearest')
      .then(({ milesToFacilities }) => milesToFacilities({ api, code }))
      .catch(() => undefined);
    setMiles(found);
    setLocating(false);
    toast(t(found ? 'facility.sorted' : 'facility.notLocated'));
  }

  function choose(facilityId: string) {
    if (facilityId !== chosen?.id) changeVisit({ facilityId });
    onNext();
  }

  return (
    <Screen name="facility" title={t('facility.title')} onBack={onBack}>
      <GivenService />
      <Stack gap={3}>
        {ordered.map(({ id, name, address }) => (
          <WayOn
            key={id}
            icon={pinIcon}
            title={name}
            hint={[distance(id), formatAddress(address)].filter(Boolean).join(' · ')}
            selected={id === chosen?.id}
            onPress={() => choose(id)}
          />
        ))}
      </Stack>
      <Button look="link" css={{ alignSelf: 'flex-start' }} busy={isLocating} onClick={locate}>
        {t('facility.nearest')}
      </Button>
    </Screen>
  );
}
