import { styled } from '../../styles/stitches';
import { Button, ignoreSecondClick } from './button';
import { Dialog } from './dialog';
import { ErrorSummary, Form, type FormProps } from './form';
import { useStage } from './stage';

const Body = styled(Form, { display: 'flex', flexDirection: 'column', gap: '$4' });

const Actions = styled('div', {
  display: 'flex',
  flexWrap: 'wrap-reverse',
  gap: '$3',
  marginTop: '$2',
  '> *': { flex: '1 1 auto' },
});

interface FormDialogProps extends FormProps {
  readonly title: string;
  /** The words on the main button, where they are not the title's. */
  readonly action?: string;
  /** The words on the button that leaves things as they are, where they are not Cancel. */
  readonly dismiss?: string;
  onClose(): void;
  /** For that button, where it does more than close the dialog. */
  onDismiss?(): void;
}

/** A dialog that asks for something, or for a confirmation. */
export function FormDialog({
  title,
  action = title,
  dismiss,
  onClose,
  onDismiss = onClose,
  children,
  ...form
}: FormDialogProps) {
  const { words } = useStage();
  return (
    <Dialog title={title} onClose={onClose}>
      <Body {...form}>
        <ErrorSummary />
        {children}
        <Actions>
          <Button onClick={onDismiss}>{dismiss ?? words('cancel')}</Button>
          <Button look="primary" type="submit" busy={form.busy} onClick={ignoreSecondClick}>
            {action}
          </Button>
        </Actions>
      </Body>
    </Dialog>
  );
}
