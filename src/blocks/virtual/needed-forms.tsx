import { useLocation, useSearch } from 'wouter';
import type { NeededForm } from '../../contract/consultation-shapes';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { paths } from '../../runtime/paths';
import { Stack } from '../../ui/layout';
import { FormRow } from '../forms-to-sign/form-row';
import { useText } from './text';

/** The client's own forms for a consultation or a program. Each leads back to this screen. */
export function NeededForms({ forms }: { readonly forms: readonly NeededForm[] }) {
  const t = useText();
  const { phone } = useWidget().business;
  const format = useFormat();
  const [path, navigate] = useLocation();
  const back = new URLSearchParams({ back: `${path}?${useSearch()}` });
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
              ? () => navigate(`${paths.form(formId)}?${back}`)
              : undefined
          }
        />
      ))}
    </Stack>
  );
}
