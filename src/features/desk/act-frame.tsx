import type { ComponentProps } from 'react';
import { useShellText } from '../../runtime/shell-text';
import { FormDialog } from '../../ui/form-dialog';

type ActFrameProps = Omit<ComponentProps<typeof FormDialog>, 'action' | 'dismiss'> & {
  readonly action?: string;
};

/** The dialog in which staff confirm an act. Its button repeats its title, unless given other words. */
export function ActFrame({ action, ...props }: ActFrameProps) {
  const shell = useShellText();
  return <FormDialog action={action ?? props.title} dismiss={shell('back')} {...props} />;
}
