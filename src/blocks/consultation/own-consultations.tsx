import { useLocation } from 'wouter';
import type { ConsultationSummary } from '../../contract/consultation-shapes';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost } from '../../runtime/context';
import { Stack } from '../../ui/layout';
import { ConsultationRow } from './consultation-row';

interface OwnConsultationsProps {
  readonly consultations: readonly ConsultationSummary[];
  readonly label?: string;
}

/** A client's consultations, each of which opens its own screen. */
export function OwnConsultations({ consultations, label }: OwnConsultationsProps) {
  const { code } = useHost();
  const [, navigate] = useLocation();
  return (
    <Stack as="ul" gap={3} aria-label={label}>
      {consultations.map((each) => (
        <li key={each.id}>
          <ConsultationRow
            consultation={each}
            onOpen={() => navigate(virtualPaths.consultation(code, each))}
          />
        </li>
      ))}
    </Stack>
  );
}
