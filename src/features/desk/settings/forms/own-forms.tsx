import { styled } from '../../../../../styles/stitches';
import type { Settings } from '../../../../contract/desk/settings';
import { withValue } from '../../../../domain/catalog/paths';
import { ALL_FORMS } from '../../../../domain/forms/business-forms';
import { type FormDraft, withIds, withVersion } from '../../../../domain/forms/form-draft';
import { builtInForms } from '../../../../domain/forms/library/built-in-forms';
import { DraftContext, useDraft, useDraftBusiness } from '../kit/draft';
import { Items } from '../kit/items';
import { textUnder, useLabel, useSharedTexts } from './library';
import { idOf, type Need } from './needed-forms';
import { OwnFormFields } from './own-form-fields';
import { useText } from './text';

const ownIn = ({ business }: Settings): FormDraft[] => business?.forms?.own ?? [];

// A question lies three lists deep, which would leave a phone no room for its fields.
const Nested = styled('div', {
  '@container (max-width: 559px)': { '&& [role=group][aria-label]': { paddingInline: '$2' } },
});

/** The builder. Every edit passes through it, so that ids and versions are never the owner's job. */
export function OwnForms({ answeredIds }: { readonly answeredIds: string[] }) {
  const t = useText();
  const labelOf = useLabel();
  const texts = useSharedTexts();
  const draft = useDraft();
  const { language = 'en', services = [], consultations = [], programs = [] } = useDraftBusiness();

  function tidied(before: Settings, after: Settings): Settings {
    const own = ownIn(after).map((form, _, all) => {
      if (ownIn(before).includes(form)) return form;
      const [saved, earlier] = [draft.saved, before].map((each) =>
        ownIn(each).find(({ id }) => id === form.id),
      );
      const others = [...builtInForms, ...ownIn(draft.saved), ...all.filter((each) => each !== form)];
      const named = withIds(form, saved, [ALL_FORMS, ...answeredIds, ...others.map(({ id }) => id)]);
      return saved && earlier ? withVersion(named, earlier, saved, language) : named;
    });
    return withValue(after, ['business', 'forms', 'own'], own);
  }

  /** The birth date decides who may sign, so a new form starts by asking for it. */
  function blank() {
    const ask = (id: string, more: object) => ({
      id: '',
      label: textUnder(texts, `questions.${id}`),
      prefill: id,
      ...more,
    });
    const questions = [ask('name', { kind: 'text' }), ask('birthDate', { kind: 'date', range: 'past' })];
    return { id: '', sections: [{ id: '', heading: textUnder(texts, 'headings.patient'), questions }] };
  }

  function usersOf(id: string | undefined): string {
    const users = [...services, ...consultations, ...programs].filter((each) =>
      [
        ...((each.forms ?? []) as Need[]).map(idOf),
        ...('assessment' in each ? [each.assessment] : []),
        ...('reassessment' in each ? [each.reassessment] : []),
      ].includes(id),
    );
    return users.length > 0 ? users.map(({ name }) => labelOf(name)).join(', ') : t('own.unused');
  }

  return (
    <DraftContext
      value={{ ...draft, change: (edit) => draft.change((before) => tidied(before, edit(before))) }}
    >
      <Nested>
        <Items<FormDraft>
          at="forms.own"
          label={t('own.title')}
          hint={t('own.hint')}
          add={t('own.add')}
          blank={blank}
          describe={({ id, title, version = 1 }) => [
            title,
            t('own.version', { version }),
            version > (ownIn(draft.saved).find((each) => each.id === id)?.version ?? 1) &&
              t('own.signsAgain'),
            usersOf(id),
          ]}
        >
          <OwnFormFields />
        </Items>
      </Nested>
    </DraftContext>
  );
}
