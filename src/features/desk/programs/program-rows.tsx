import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { ProgramRow } from '../../../blocks/program/program-row';
import { Loaded, QueryFailure } from '../../../blocks/query/loaded';
import { Pager } from '../../../blocks/query/pager';
import { deskPaths } from '../../../contract/desk/paths';
import { listDeskPrograms } from '../../../contract/desk/programs';
import { stepToWord } from '../../../contract/program-shapes';
import { useQuery } from '../../../runtime/use-query';
import { Stack } from '../../../ui/layout';
import { POLL } from '../context';
import { useText } from './text';

interface ProgramRowsProps {
  readonly show: 'waiting' | 'open' | 'all';
  readonly clientId?: string;
  /** Stands in for an empty list. */
  readonly children: ReactNode;
}

export function ProgramRows({ children, ...filter }: ProgramRowsProps) {
  const t = useText();
  const [, navigate] = useLocation();
  const [page, setPage] = useState(1);
  const query = useQuery(listDeskPrograms, { ...filter, page }, { ...POLL, keepPreviousData: true });

  return (
    <Loaded query={query} heights={[112, 112]}>
      {({ programs, total, pageSize }) => (
        <>
          <QueryFailure query={query} />
          {total === 0 ? (
            children
          ) : (
            <Stack as="ul" gap={2}>
              {programs.map((program) => (
                <ProgramRow
                  key={program.id}
                  program={program}
                  client={filter.clientId ? undefined : program.client.name}
                  next={t(`next.${stepToWord(program.next)}`)}
                  onOpen={() => navigate(deskPaths.program(program.id))}
                />
              ))}
            </Stack>
          )}
          <Pager page={page} size={pageSize} total={total} onPage={setPage} />
        </>
      )}
    </Loaded>
  );
}
