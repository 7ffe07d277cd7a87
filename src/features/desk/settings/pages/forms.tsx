import { useState } from 'react';
import { Loaded } from '../../../../blocks/query/loaded';
import { getFormTexts, listFormTitles } from '../../../../contract/desk/form-settings';
import { ALL_FORMS } from '../../../../domain/forms/business-forms';
import { MEDICAL_CONSENT } from '../../../../domain/forms/standing';
import { useQuery } from '../../../../runtime/use-query';
import { Row } from '../../../../ui/layout';
import { Pill } from '../../../../ui/pill';
import { BuiltInWording } from '../forms/built-in-wording';
import { SharedTextsContext } from '../forms/library';
import { OwnForms } from '../forms/own-forms';
import { useText } from '../forms/text';
import { useDraft } from '../kit/draft';
import { SettingsForm } from '../kit/settings-form';
import { useText as useSettingsText } from '../text';

const parts = ['own', 'wording'] as const;

interface Place {
  part?: (typeof parts)[number];
  formId: string;
}

function Builder() {
  const titles = useQuery(listFormTitles, {});
  const shared = useQuery(getFormTexts, { formId: ALL_FORMS });
  return (
    <Loaded query={titles} heights={[160]}>
      {({ answeredIds }) => (
        <Loaded query={shared} heights={[160]}>
          {({ texts }) => (
            <SharedTextsContext value={texts}>
              <OwnForms answeredIds={answeredIds} />
            </SharedTextsContext>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

function Parts({ chosen, onChoose }: { readonly chosen: Place; onChoose(place: Place): void }) {
  const t = useText();
  const { saved, settings, findings, forgetFindings } = useDraft();
  const hasOwn = [saved, settings].some(({ business }) => business?.forms?.own?.length);
  // A mistake brings its own part, and its own form, into view.
  const [, , faulty, faultyForm] = findings.find(({ path }) => path[1] === 'forms')?.path ?? [];
  const part = parts.find((each) => each === faulty) ?? chosen.part ?? (hasOwn ? 'own' : 'wording');
  const formId = faulty === 'wording' && faultyForm ? String(faultyForm) : chosen.formId;

  function go(place: Place) {
    forgetFindings();
    onChoose(place);
  }

  return (
    <>
      <Row role="radiogroup" aria-label={t('parts.label')} gap={2} wraps>
        {parts.map((each) => (
          <Pill key={each} name="part" checked={each === part} onChange={() => go({ part: each, formId })}>
            {t(`parts.${each}`)}
          </Pill>
        ))}
      </Row>
      {part === 'own' ? (
        <Builder />
      ) : (
        <BuiltInWording formId={formId} onChoose={(id) => go({ part, formId: id })} />
      )}
    </>
  );
}

export function FormsPage() {
  const t = useText();
  const shared = useSettingsText();
  // Kept out here, since everything inside the form starts again at a save.
  const [chosen, choose] = useState<Place>({ formId: MEDICAL_CONSENT });
  return (
    <SettingsForm name="forms" title={shared('pages.forms')} lead={t('lead')}>
      <Parts chosen={chosen} onChoose={choose} />
    </SettingsForm>
  );
}
