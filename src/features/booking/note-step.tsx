import type { StepProps } from '../../blocks/visit/steps';
import { useSelection } from '../../blocks/visit/use-selection';
import { useShellText } from '../../runtime/shell-text';
import { TextAreaField } from '../../ui/field';
import { Screen } from '../../ui/screen';
import { useText } from './text';

export function NoteStep({ onBack, onNext }: StepProps) {
  const t = useText();
  const shell = useShellText();
  const { kind, entries, enter } = useSelection();

  return (
    <Screen
      name="note"
      narrow
      title={t('note.title')}
      action={shell('next')}
      onBack={onBack}
      onSubmit={onNext}
    >
      <TextAreaField
        name="note"
        label={t('note.label')}
        hint={t(kind === 'mobile' ? 'note.mobileHint' : 'note.hint')}
        optional
        rows={5}
        maxLength={1000}
        value={entries.note ?? ''}
        onChange={(event) => enter({ note: event.target.value })}
      />
    </Screen>
  );
}
