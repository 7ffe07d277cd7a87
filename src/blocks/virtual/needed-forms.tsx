import { useLocation, useSearch } from 'wouter';
import type { NeededForm } from '../../contract/consultation-shapes';
import { useFormat } from '../../runtime/format';
import { paths } from '../../runtime/paths';
import { Stack } from '../../ui/layout';
import { FormRow } from '../forms-to-sign/form-row';

/** The client's own forms for a consultation or a program. Each leads back to this screen. */
export function NeededForms({ forms }: { readonly forms: readonly NeededForm[] }) {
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
          onOpen={status === 'toSign' ? () => navigate(`${paths.form(formId)}?${back}`) : undefined}
        />
      ))}
    </Stack>
  );
}
