import type { ComponentProps } from 'react';
import { FormDialog } from '../../ui/form-dialog';
import { useSubmit } from './use-submit';

type Asking = Pick<
  ComponentProps<typeof FormDialog>,
  'title' | 'action' | 'dismiss' | 'onClose' | 'children'
>;

/** Asks before an act that needs nothing typed. It closes once that is done, or else says what went wrong. */
export function ConfirmDialog({ onConfirm, ...dialog }: Asking & { onConfirm(): Promise<unknown> }) {
  const { formFor } = useSubmit();
  return <FormDialog {...dialog} {...formFor(() => onConfirm().then(() => dialog.onClose()))} />;
}
