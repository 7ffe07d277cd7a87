import * as contract from '../../../contract/desk/form-settings';
import { ALL_FORMS } from '../../../domain/forms/business-forms';
import { builtInForm, builtInForms } from '../../../domain/forms/library/built-in-forms';
import { textKeysOf } from '../../../domain/forms/outline';
import { builtInText } from '../../clinic/forms/library';
import { serving } from '../../platform/api/endpoint';
import { refuse } from '../../platform/refusal';

export const formSettingsHandlers = serving(contract, {
  async listFormTitles(_, { db, business }) {
    const answered = await db
      .selectFrom('formRecords')
      .select('formId')
      .distinct()
      .where('businessId', '=', business.code)
      .execute();
    return {
      forms: builtInForms.map(({ id }) => ({ id, title: builtInText(id, 'title') ?? {} })),
      answeredIds: answered.map(({ formId }) => formId),
    };
  },

  getFormTexts({ formId }) {
    const isAll = formId === ALL_FORMS;
    const outlines = isAll ? builtInForms : [builtInForm(formId) ?? refuse('form.notFound')];
    const keys = new Set(outlines.flatMap((outline) => [...textKeysOf(outline)]));
    return { texts: [...keys].map((key) => ({ key, text: builtInText(formId, key) })) };
  },
});
