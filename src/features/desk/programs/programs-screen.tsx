import { useSearchParams } from 'wouter';
import { EmptyState } from '../../../ui/empty-state';
import { Row } from '../../../ui/layout';
import { checkIcon, noteIcon } from '../../../ui/more-icons';
import { Pill } from '../../../ui/pill';
import { Screen } from '../../../ui/screen';
import { ProgramRows } from './program-rows';
import { useText } from './text';

const views = ['open', 'waiting', 'all'] as const;

export function ProgramsScreen() {
  const t = useText();
  const [query, setQuery] = useSearchParams();
  const show = views.find((view) => view === query.get('show')) ?? 'open';
  const empty = show === 'waiting' ? 'noneWaiting' : 'none';

  return (
    <Screen name="programs" title={t('title')}>
      <Row gap={2} wraps role="radiogroup" aria-label={t('show.label')}>
        {views.map((view) => (
          <Pill
            key={view}
            name="show"
            checked={view === show}
            onChange={() => setQuery({ show: view }, { replace: true })}
          >
            {t(`show.${view}`)}
          </Pill>
        ))}
      </Row>
      <ProgramRows key={show} show={show}>
        <EmptyState
          icon={show === 'waiting' ? checkIcon : noteIcon}
          title={t(`${empty}.title`)}
          text={t(`${empty}.text`)}
        />
      </ProgramRows>
    </Screen>
  );
}
