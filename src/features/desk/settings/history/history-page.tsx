import { useId, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { Loaded } from '../../../../blocks/query/loaded';
import { Pager } from '../../../../blocks/query/pager';
import type { OutputOf } from '../../../../contract/call';
import { deskPaths } from '../../../../contract/desk/paths';
import { getRevision, listRevisions, REVISIONS_ON_A_PAGE } from '../../../../contract/desk/revisions';
import { useGoBack } from '../../../../runtime/use-go-back';
import { useQuery } from '../../../../runtime/use-query';
import { Badge } from '../../../../ui/badge';
import { Button } from '../../../../ui/button';
import { ItemRow } from '../../../../ui/item-row';
import { Row, Stack } from '../../../../ui/layout';
import { Pill } from '../../../../ui/pill';
import { Screen } from '../../../../ui/screen';
import { useClinicTime } from '../../context';
import { useText } from '../text';
import { DifferenceList } from './difference-list';
import { differencesBetween } from './differences';
import { pageOf } from './labels';
import { RestoreDialog } from './restore-dialog';
import { useHistoryText } from './text';
import { useWords } from './use-words';

const HISTORY = deskPaths.settings('history');
const MOST_NAMED = 3;

function useStamp() {
  const t = useHistoryText();
  const time = useClinicTime();
  return ({ at, author }: { at: number; author: string | null }) =>
    `${time(at, 'date')}, ${time(at, 'zonedTime')} · ${author ?? t('fromFile')}`;
}

function RevisionList({ page }: { readonly page: number }) {
  const t = useHistoryText();
  const shared = useText();
  const stamp = useStamp();
  const [, navigate] = useLocation();

  function pagesOf(parts: string[]) {
    const names = [...new Set(parts.flatMap((part) => pageOf(part) ?? []))].map((name) =>
      shared(`pages.${name}`),
    );
    const named = names.slice(0, MOST_NAMED).join(', ');
    return names.length > MOST_NAMED
      ? `${named} ${shared('form.more', { total: names.length - MOST_NAMED })}`
      : named;
  }

  return (
    <Screen name="settings" prose title={shared('pages.history')} lead={t('lead')}>
      <Loaded query={useQuery(listRevisions, { page }, { once: true })} heights={[44, 44, 44]}>
        {({ total, revisions }) => (
          <>
            <Stack as="ul">
              {revisions.map(({ revision, parts, ...made }, at) => (
                <li key={revision}>
                  <ItemRow title={`${revision} · ${pagesOf(parts)}`} hint={stamp(made)}>
                    {page === 1 && at === 0 && <Badge tone="accent">{t('inForce')}</Badge>}
                    <Button
                      look="link"
                      aria-label={`${t('open')}: ${t('revision', { revision })}`}
                      onClick={() => navigate(`${HISTORY}?revision=${revision}`)}
                    >
                      {t('open')}
                    </Button>
                  </ItemRow>
                </li>
              ))}
            </Stack>
            <Pager
              page={page}
              size={REVISIONS_ON_A_PAGE}
              total={total}
              onPage={(next) => navigate(`${HISTORY}?page=${next}`)}
            />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function Revision({ version }: { readonly version: OutputOf<typeof getRevision> }) {
  const t = useHistoryText();
  const stamp = useStamp();
  const goBack = useGoBack();
  const [, navigate] = useLocation();
  const group = useId();
  const [view, setView] = useState<'changed' | 'againstNow'>('changed');
  const [isRestoring, setRestoring] = useState(false);
  const { revision, settings, before, inForce, formTitles } = version;
  const words = useWords([settings, before, inForce.settings], formTitles);
  const toRestore = differencesBetween(inForce.settings, settings);
  const canRestore = !!settings.business && toRestore.length > 0;

  function askToRestore() {
    setView('againstNow');
    setRestoring(canRestore);
  }

  return (
    <>
      <Screen
        name="settings"
        prose
        title={t('revision', { revision })}
        lead={stamp(version)}
        action={canRestore && t('restore')}
        onSubmit={askToRestore}
        onBack={() => goBack(HISTORY)}
      >
        <Row gap={2} wraps role="radiogroup" aria-label={t('compare')}>
          {(['changed', 'againstNow'] as const).map((each) => (
            <Pill key={each} name={group} checked={each === view} onChange={() => setView(each)}>
              {t(each)}
            </Pill>
          ))}
        </Row>
        <DifferenceList
          key={view}
          words={words}
          differences={view === 'changed' ? differencesBetween(before, settings) : toRestore}
          sides={view === 'changed' ? [t('before'), t('after')] : [t('inForce'), t('revision', { revision })]}
        />
      </Screen>
      {isRestoring && (
        <RestoreDialog
          version={version}
          count={toRestore.length}
          words={words}
          onClose={() => setRestoring(false)}
          onRestored={() => navigate(HISTORY)}
        />
      )}
    </>
  );
}

function OneRevision({ revision }: { readonly revision: number }) {
  return (
    <Loaded query={useQuery(getRevision, { revision }, { once: true })} screen heights={[56, 44, 220]}>
      {(version) => <Revision version={version} />}
    </Loaded>
  );
}

export function HistoryPage() {
  const [query] = useSearchParams();
  const numberIn = (name: string) => Number(/^\d{1,6}$/.exec(query.get(name) ?? '')?.[0] ?? 0);
  const revision = numberIn('revision');
  return revision ? (
    <OneRevision key={revision} revision={revision} />
  ) : (
    <RevisionList page={numberIn('page') || 1} />
  );
}
