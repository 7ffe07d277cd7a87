import { useLocation, useSearch } from 'wouter';
import type { NeededForm } from '../../contract/consultation-shapes';
import { paths } from '../../contract/paths';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { Stack } from '../../ui/layout';
import { FormRow } from '../forms-to-sign/form-row';
import { useText } from './text';

interface NeededFormsProps {
  readonly forms: readonly NeededForm[];
  /** A dependent's id, when they are not the client's own. */
  readonly personId?: string | undefined;
}

/** The forms for a consultation or a program. Each leads back to this screen. */
export function NeededForms({ forms, personId }: NeededFormsProps) {
  const t = useText();
  const { phone } = useWidget().business;
  const format = useFormat();
  const [path, navigate] = useLocation();
  const query = new URLSearchParams({
    back: `${path}?${useSearch()}`,
    ...(personId && { person: personId }),
  });
  return (
    <Stack as="ul" gap={2}>
      {forms.map(({ formId, title, status }) => (
        <FormRow
          key={formId}
          title={format.text(title)}
          status={status}
          detail={status === 'notEligible' && t('ruledOut', { phone })}
          onOpen={
            status === 'toSign' || status === 'notEligible'
              ? () => navigate(`${paths.form(formId)}?${query}`)
              : undefined
          }
        />
      ))}
    </Stack>
  );
}
