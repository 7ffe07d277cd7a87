import { Fragment, type ReactNode } from 'react';
import { hairline, styled } from '../../../../../styles/stitches';
import { Loaded } from '../../../../blocks/query/loaded';
import { previewSettings } from '../../../../contract/desk/revisions';
import { getSettings, saveSettings } from '../../../../contract/desk/settings';
import { getDeskSession } from '../../../../contract/desk/sign-in';
import { openWidget } from '../../../../contract/widget';
import type { WrittenBusiness } from '../../../../domain/catalog/business-file';
import { useClientId } from '../../../../runtime/context';
import { refresh, useQuery } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { Button, ignoreSecondClick } from '../../../../ui/button';
import { FormDialog } from '../../../../ui/form-dialog';
import { Hint, Row, Text } from '../../../../ui/layout';
import { Notice } from '../../../../ui/notice';
import { Screen, type ScreenProps } from '../../../../ui/screen';
import { useDesk } from '../../context';
import { useText } from '../text';
import { AffectedList, Warnings } from './affected-list';
import { DraftContext } from './draft';
import { PreviewDialog } from './preview-dialog';
import { withoutStrayHours } from './stray-hours';
import { type Editor, type EditorOptions, useEditor } from './use-editor';

const Bar = styled(Row, {
  position: 'sticky',
  bottom: 0,
  zIndex: 1,
  marginBlock: 'auto -$6',
  paddingBlock: '$3',
  borderTop: hairline,
  background: '$surface',
  '> p': { flex: '1 1 120px', '&:empty': { flexBasis: 0 } },
  justifyContent: 'flex-end',
  '@container (max-width: 459px)': { '> p:not(:empty)': { flexBasis: '100%' } },
});

function SaveBar({ editor }: { readonly editor: Editor }) {
  const t = useText();
  const { draft, isChanged, answer, discard, openPreview, form } = editor;
  return (
    <Bar gap={2} wraps>
      <Hint role="status">
        {isChanged ? t('form.unsaved') : answer?.outcome === 'saved' && t('form.saved')}
      </Hint>
      {isChanged && (
        <Button look="quiet" onClick={discard}>
          {t('form.discard')}
        </Button>
      )}
      {openPreview && draft.settings.business && <Button onClick={openPreview}>{t('form.preview')}</Button>}
      <Button look="primary" type="submit" busy={form.busy} onClick={ignoreSecondClick}>
        {t('form.save')}
      </Button>
    </Bar>
  );
}

/** With an `action`, the form is a step among others, and has that button in place of Save and Discard. */
type Frame = Pick<ScreenProps, 'title' | 'lead' | 'action' | 'onBack'> & { readonly children: ReactNode };

/** A screen around fields of settings. */
export function DraftForm({
  name,
  inForce,
  save,
  onSaved,
  preview,
  children,
  ...screen
}: EditorOptions & Frame) {
  const t = useText();
  const editor = useEditor({
    name: `${useClientId()} ${name}`,
    inForce,
    save,
    preview,
    ...(onSaved && { onSaved }),
  });
  const { draft, answer, submit, saveAccepting, form, round } = editor;
  const toConfirm = answer?.outcome === 'toConfirm' ? answer.findings : [];

  return (
    <Screen name="settings" prose {...screen} {...form} onSubmit={submit}>
      {draft.findings.some(({ affected }) => affected?.length) && (
        <Notice>
          <Text strong>{t('form.affected')}</Text>
          <AffectedList findings={draft.findings} />
        </Notice>
      )}
      <DraftContext value={draft}>
        <Fragment key={round}>{children}</Fragment>
        {!screen.action && <SaveBar editor={editor} />}
      </DraftContext>
      {editor.previewCode && (
        <PreviewDialog
          code={editor.previewCode}
          isTestMode={draft.settings.business?.status === 'test'}
          onClose={editor.closePreview}
        />
      )}
      {toConfirm.length > 0 && (
        <FormDialog
          title={t('form.affected')}
          action={t('form.saveAnyway')}
          dismiss={t('form.keepEditing')}
          onClose={draft.forgetFindings}
          onSubmit={() =>
            saveAccepting(toConfirm.flatMap(({ affected = [] }) => affected.map(({ id }) => id)))
          }
          {...form}
        >
          <Warnings findings={toConfirm} />
        </FormDialog>
      )}
    </Screen>
  );
}

type SettingsFormProps = Frame &
  Pick<EditorOptions, 'onSaved'> & {
    readonly name: string;
    /** What the form opens with where the business has nothing yet, such as a first place to fill in. */
    startWith?(business: WrittenBusiness): Partial<WrittenBusiness>;
    /** The preview is of the widget, and would show nothing of this page's settings. */
    readonly noPreview?: boolean;
  };

/** A screen that edits the settings in force. `name` tells its draft from those of other screens. */
export function SettingsForm({ name, startWith, noPreview, ...props }: SettingsFormProps) {
  const send = useSend();
  const { business } = useDesk();
  // Fields keep the text that they were given, so the settings must not change under them.
  const query = useQuery(getSettings, {}, { once: true });
  const save: EditorOptions['save'] = async (request) => {
    const saved = await send(saveSettings, withoutStrayHours(request));
    if (saved.outcome === 'saved' || saved.findings.some(({ code }) => code === 'conflict'))
      await refresh(getSettings, getDeskSession, openWidget);
    return saved;
  };
  return (
    <Loaded query={query} screen heights={[56, 69, 69, 220]}>
      {({ revision, settings }) => (
        <DraftForm
          name={`${business.code} ${name}`}
          inForce={{
            base: revision,
            settings: {
              ...settings,
              business: settings.business && { ...settings.business, ...startWith?.(settings.business) },
            },
          }}
          save={save}
          preview={noPreview ? undefined : (edit) => send(previewSettings, withoutStrayHours(edit))}
          {...props}
        />
      )}
    </Loaded>
  );
}
