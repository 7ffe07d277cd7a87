import type { Screening } from '../../domain/forms/screening';
import { Stack, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { useText } from './text';

/** What the screening found, and why. With no finding it shows nothing. */
export function ScreeningNotice({ findings }: Pick<Screening, 'findings'>) {
  const t = useText();
  const gravest = findings[0]?.outcome;
  if (!gravest) return null;
  return (
    <Notice tone={gravest === 'notEligible' ? 'danger' : 'plain'}>
      <Stack gap={1}>
        <Text strong>{t(`outcome.${gravest}`)}</Text>
        {[...new Set(findings.map(({ reason }) => reason))].map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
      </Stack>
    </Notice>
  );
}
