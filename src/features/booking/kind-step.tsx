import { useLocation } from 'wouter';
import type { StepProps } from '../../blocks/visit/steps';
import { useSelection } from '../../blocks/visit/use-selection';
import { virtualPaths } from '../../contract/virtual-paths';
import type { VisitKind } from '../../domain/visit';
import { useWidget } from '../../runtime/context';
import { Emblem } from '../../ui/alert-screen';
import { CardButton, pickPart } from '../../ui/choice';
import { Icon, rightIcon } from '../../ui/icon';
import { Hint, Stack, Text } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { useText } from './text';

type Way = VisitKind | 'virtual';

const icons: Record<Way, string> = {
  facility: 'M5 20V4h14v16M3 20h18M12 7v5M9.5 9.5h5M10 20v-4h4v4',
  virtual: 'M3 7h12v10H3zM15 11l6-3.5v9L15 13',
  mobile: 'M3 11.5L12 4l9 7.5M5.5 10v10h13V10M10 20v-5h4v5',
};

export function KindStep({ onNext }: StepProps) {
  const t = useText();
  const { kinds, hasVirtual } = useWidget();
  const { draft, changeVisit } = useSelection();
  const [, navigate] = useLocation();
  const chosen = draft.kind;
  const ways: Way[] = hasVirtual ? [...kinds, 'virtual'] : kinds;

  function choose(kind: Way) {
    if (kind === 'virtual') return navigate(virtualPaths.services);
    if (kind !== chosen) changeVisit({ kind });
    onNext();
  }

  return (
    <Screen name="kind" title={t('kind.title')} lead={t('kind.lead')}>
      <Stack gap={3}>
        {ways.map((kind) => (
          <CardButton
            key={kind}
            type="button"
            part={pickPart('choice', kind === chosen)}
            pickable
            selected={kind === chosen}
            onClick={() => choose(kind)}
          >
            <Emblem>
              <Icon path={icons[kind]} size={24} />
            </Emblem>
            <Stack as="span" gap={0} grow>
              <Text as="span" strong>
                {t(`kind.${kind}`)}
              </Text>
              <Hint as="span">{t(`kind.${kind}Hint`)}</Hint>
            </Stack>
            <Icon path={rightIcon} />
          </CardButton>
        ))}
      </Stack>
    </Screen>
  );
}
