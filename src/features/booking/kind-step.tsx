import { useLocation } from 'wouter';
import { useText } from '../../blocks/booking-draft/booking-text';
import type { StepProps } from '../../blocks/booking-draft/steps';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { virtualPaths } from '../../contract/virtual-paths';
import type { VisitKind } from '../../domain/visit';
import { Stack } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { WayOn } from '../../ui/way-on';
import { GivenService } from './given-service';

type Way = VisitKind | 'virtual';

const icons: Record<Way, string> = {
  facility: 'M5 20V4h14v16M3 20h18M12 7v5M9.5 9.5h5M10 20v-4h4v4',
  virtual: 'M3 7h12v10H3zM15 11l6-3.5v9L15 13',
  mobile: 'M3 11.5L12 4l9 7.5M5.5 10v10h13V10M10 20v-5h4v5',
};

export function KindStep({ onNext }: StepProps) {
  const t = useText();
  const { kinds, offersVirtual, draft, changeVisit } = useSelection();
  const [, navigate] = useLocation();
  const chosen = draft.kind;
  const ways: Way[] = offersVirtual ? [...kinds, 'virtual'] : kinds;

  function choose(kind: Way) {
    if (kind === 'virtual') return navigate(virtualPaths.services);
    if (kind !== chosen) changeVisit({ kind });
    onNext();
  }

  return (
    <Screen name="kind" title={t('kind.title')} lead={t('kind.lead')}>
      <GivenService />
      <Stack gap={3}>
        {ways.map((kind) => (
          <WayOn
            key={kind}
            icon={icons[kind]}
            title={t(`kind.${kind}`)}
            hint={t(`kind.${kind}Hint`)}
            selected={kind === chosen}
            onPress={() => choose(kind)}
          />
        ))}
      </Stack>
    </Screen>
  );
}
