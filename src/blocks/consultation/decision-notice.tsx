import type { Consultation } from '../../contract/consultation-shapes';
import { useFormat } from '../../runtime/format';
import { useDay } from '../../runtime/use-day';
import { Stack, Text } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { useText } from './text';

/** What the doctor decided, and what that allows until when. */
export function DecisionNotice({ decision }: { readonly decision: NonNullable<Consultation['decision']> }) {
  const t = useText();
  const format = useFormat();
  const day = useDay();
  const { outcome, message, services, validUntil } = decision;
  return (
    <Notice {...(outcome === 'approved' && { tone: 'accent', icon: checkIcon })}>
      <Stack gap={1}>
        <Text strong>{t(`outcome.${outcome}`)}</Text>
        {message && <Text css={{ whiteSpace: 'pre-line' }}>{message}</Text>}
        {validUntil && services.length > 0 && (
          <p>
            {t('allowed', {
              services: services.map(({ name }) => format.text(name)).join(', '),
              date: day(validUntil),
            })}
          </p>
        )}
      </Stack>
    </Notice>
  );
}
