import type { ComponentProps } from 'react';
import { useShellText } from '../../runtime/shell-text';
import { FormDialog } from '../../ui/form-dialog';

/** The dialog in which staff confirm an act. It is left with Back, since the act itself may be to cancel. */
export function ActFrame(props: Omit<ComponentProps<typeof FormDialog>, 'dismiss'>) {
  const shell = useShellText();
  return <FormDialog dismiss={shell('back')} {...props} />;
}
