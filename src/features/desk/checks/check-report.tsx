import type { ReactNode } from 'react';
import { styled } from '../../../../styles/stitches';
import { Loaded } from '../../../blocks/query/loaded';
import { checkBusiness, checkServer } from '../../../contract/desk/checks';
import type { CheckResult } from '../../../domain/checks';
import type { Query } from '../../../runtime/use-query';
import { useQuery } from '../../../runtime/use-query';
import { ResultCard, ResultRow, ResultRows } from './result-list';
import { useCheckText } from './text';

const Passed = styled('details', {
  summary: { paddingBlock: '$3', fontSize: '$small', color: '$link', cursor: 'pointer' },
});

/** For `wellness check` a server on one machine is in order. Here it is something left to do. */
const forOwner = (result: CheckResult): CheckResult =>
  result.code === 'localOnly' ? { ...result, verdict: 'note' } : result;

function Report({
  query,
  children,
}: {
  readonly query: Query<{ results: CheckResult[] }>;
  readonly children?: ReactNode;
}) {
  const t = useCheckText();
  return (
    <Loaded query={query} heights={[64, 44]}>
      {({ results }) => {
        const withVerdict = (wanted: CheckResult['verdict']) =>
          results.map(forOwner).filter(({ verdict }) => verdict === wanted);
        const [open, passed] = [[...withVerdict('fail'), ...withVerdict('note')], withVerdict('ok')];
        return (
          <div>
            <ResultCard as="ul">
              <ResultRows results={open} />
              {children}
              {open.length === 0 && !children && <ResultRow verdict="ok">{t('allWell')}</ResultRow>}
            </ResultCard>
            {passed.length > 0 && (
              <Passed>
                <summary>{t('passed', { total: passed.length })}</summary>
                <ResultCard as="ul">
                  <ResultRows results={passed} />
                </ResultCard>
              </Passed>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

/** Runs the checks afresh. `children` are more rows of what is left to do. */
export function BusinessReport({ children }: { readonly children?: ReactNode }) {
  return <Report query={useQuery(checkBusiness, {}, { once: true })}>{children}</Report>;
}

export function ServerReport({ children }: { readonly children?: ReactNode }) {
  return <Report query={useQuery(checkServer, {}, { once: true })}>{children}</Report>;
}
