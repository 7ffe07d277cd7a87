import * as v from 'valibot';
import { languages } from '../../domain/language';
import { defineCall } from '../call';

const translated = v.record(v.picklist(languages), v.string());

/** Lists the built-in forms by title. */
export const listFormTitles = defineCall({
  name: 'DeskListFormTitles',
  method: 'GET',
  access: 'settings.change',
  output: v.object({
    /** The built-in forms, before any wording of the business's. */
    forms: v.array(v.object({ id: v.string(), title: translated })),
    /** Every form that has a record here, removed ones too. A new form must not take one of these ids. */
    answeredIds: v.array(v.string()),
  }),
});

/** A built-in form's texts as they come, in the form's order. For `all`, those that forms share. */
export const getFormTexts = defineCall({
  name: 'DeskGetFormTexts',
  method: 'GET',
  access: 'settings.change',
  input: v.object({ formId: v.pipe(v.string(), v.maxLength(100)) }),
  // A place that can take a text, such as a question's hint, may have none.
  output: v.object({ texts: v.array(v.object({ key: v.string(), text: v.nullable(translated) })) }),
});
