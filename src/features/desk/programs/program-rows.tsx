import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { ProgramRow } from '../../../blocks/program/program-row';
import { Paged } from '../../../blocks/query/paged';
import { deskPaths } from '../../../contract/desk/paths';
import { listDeskPrograms } from '../../../contract/desk/programs';
import { stepToWord } from '../../../contract/program-shapes';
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

  return (
    <Paged call={listDeskPrograms} filter={filter} {...POLL} heights={[112, 112]} empty={children}>
      {({ programs }) => (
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
    </Paged>
  );
}
