import { useState } from 'react';
import { hairline, styled } from '../../../../../styles/stitches';
import { Loaded } from '../../../../blocks/query/loaded';
import { getFormTexts } from '../../../../contract/desk/form-settings';
import { ALL_FORMS } from '../../../../domain/forms/business-forms';
import { textIn } from '../../../../domain/language';
import { wordsOf } from '../../../../domain/slug';
import { useQuery } from '../../../../runtime/use-query';
import { Card } from '../../../../ui/choice';
import { FieldRow, SelectField, TextField } from '../../../../ui/field';
import { Hint } from '../../../../ui/layout';
import { Notice } from '../../../../ui/notice';
import { labeledOptions } from '../../../../ui/options';
import { Spoken } from '../../../../ui/spoken';
import { isInside, useDraft, useDraftBusiness } from '../kit/draft';
import { useHeld } from '../kit/use-held';
import { FormPreview } from './form-preview';
import { LanguageTabs } from './language-tabs';
import { type BuiltInTexts, textUnder, useFormOptions } from './library';
import { useText } from './text';
import { TextRow } from './text-row';

const List = styled(Card, { '> *': { padding: '$3 $4' }, '> * + *': { borderTop: hairline } });

const views = ['texts', 'changed', 'empty', 'preview'] as const;
type View = (typeof views)[number];

const groups = [
  'title',
  'headings',
  'texts',
  'questions',
  'hints',
  'details',
  'options',
  'reasons',
  'signing',
  'words',
] as const;

/** The text that says where a hint, or a section's body, would go. */
const parents: Record<string, string> = { hints: 'questions', details: 'questions', texts: 'headings' };

interface TextsProps {
  readonly formId: string;
  readonly texts: BuiltInTexts;
  readonly view: View;
  readonly search: string;
}

function Texts({ formId, texts, view, search }: TextsProps) {
  const t = useText();
  const { tab, findings } = useDraft();
  const { wording = {} } = useDraftBusiness().forms ?? {};
  // Rows are chosen by the wording as it was when the list was drawn, so none vanishes while it is typed in.
  const drawn = `${formId} ${view} ${search}`;
  const replaced = useHeld(drawn, wording[formId] ?? {});
  const inherited = (key: string) =>
    (formId === ALL_FORMS ? undefined : wording[ALL_FORMS]?.[key]) ?? textUnder(texts, key);

  const rows = texts.flatMap(({ key }) => {
    const [group = '', name] = key.split('.');
    const [mine, otherwise] = [replaced[key], inherited(key)];
    const isInView = view === 'changed' ? mine : view === 'empty' ? !mine && !otherwise : (mine ?? otherwise);
    const parent = inherited(`${parents[group]}.${name}`);
    const kind = t(`texts.${groups.find((each) => each === group) ?? 'words'}`);
    // Under `all`, a text that each form words for itself has nothing but its key to go by.
    const where = parent ? textIn(parent, tab) : !otherwise && name;
    const label = where ? `${kind} · ${where}` : kind;
    const words = wordsOf([label, ...[mine, otherwise].map((each) => textIn(each ?? '', tab))].join(' '));
    const hasFinding = findings.some((each) => isInside(each, ['business', 'forms', 'wording', formId, key]));
    return hasFinding || (isInView && words.includes(wordsOf(search)))
      ? [<TextRow key={key} textKey={key} {...{ formId, label, otherwise }} />]
      : [];
  });
  return (
    <>
      {rows.length > 0 && <List key={drawn}>{rows}</List>}
      <Spoken>{rows.length === 0 && <Hint>{t('wording.none')}</Hint>}</Spoken>
    </>
  );
}

interface WordingProps {
  readonly formId: string;
  onChoose(formId: string): void;
}

/** The wording of one built-in form, or of them all. */
export function BuiltInWording({ formId, onChoose }: WordingProps) {
  const t = useText();
  const { wording = {} } = useDraftBusiness().forms ?? {};
  const { builtIn } = useFormOptions();
  const query = useQuery(getFormTexts, { formId });
  const [wanted, setView] = useState<View>('texts');
  const [search, setSearch] = useState('');
  const offered = views.filter((each) => each !== 'preview' || formId !== ALL_FORMS);
  const { findings, forgetFindings } = useDraft();
  const view = offered.includes(wanted) && !(wanted === 'preview' && findings.length > 0) ? wanted : 'texts';

  function show(next: View) {
    if (next === 'preview') forgetFindings();
    setView(next);
  }

  return (
    <>
      <Notice>{t('wording.notice')}</Notice>
      <SelectField
        name="form"
        label={t('needed.form')}
        hint={formId === ALL_FORMS ? t('wording.allHint') : undefined}
        value={formId}
        onChange={({ target }) => onChoose(target.value)}
      >
        {[[ALL_FORMS, t('wording.all')] as const, ...builtIn].map(([id, name]) => {
          const total = Object.keys(wording[id] ?? {}).length;
          return (
            <option key={id} value={id}>
              {total > 0 ? t('wording.withChanges', { name, total }) : name}
            </option>
          );
        })}
      </SelectField>
      <FieldRow>
        <SelectField
          name="view"
          label={t('wording.show')}
          value={view}
          onChange={({ target }) => show(target.value as View)}
        >
          {labeledOptions(offered, (each) => t(`views.${each}`))}
        </SelectField>
        {view !== 'preview' && (
          <TextField
            name="search"
            type="search"
            label={t('wording.search')}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        )}
      </FieldRow>
      {view !== 'preview' && <LanguageTabs label={t('wording.language')} />}
      <Loaded query={query} heights={[69, 69, 220]}>
        {({ texts }) =>
          view === 'preview' ? (
            <FormPreview key={formId} id={formId} texts={texts} />
          ) : (
            <Texts {...{ formId, texts, view, search }} />
          )
        }
      </Loaded>
    </>
  );
}
