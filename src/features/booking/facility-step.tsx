import { useState } from 'react';
import { useText } from '../../blocks/booking-draft/booking-text';
import type { StepProps } from '../../blocks/booking-draft/steps';
import { useSelection } from '../../blocks/booking-draft/use-selection';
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
  const language = useLanguage();
  const [distances, setDistances] = useState<Map<string, { miles: number; text: string }>>();
  const [isLocating, setLocating] = useState(false);
  const milesTo = (id: string) => distances?.get(id)?.miles ?? 1e9;
  const ordered = [...facilities].sort((one, other) => milesTo(one.id) - milesTo(other.id));

  async function locate() {
    setLocating(true);
    const found = await import('./nearest')
      .then(({ distancesToFacilities }) => distancesToFacilities({ api, code }, language))
      .catch(() => undefined);
    setDistances(found);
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
            hint={[distances?.get(id)?.text, formatAddress(address)].filter(Boolean).join(' · ')}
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
