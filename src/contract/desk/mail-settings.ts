import * as v from 'valibot';
import { languages } from '../../domain/language';
import { defineCall } from '../call';

/** The texts of mail as they come, each with the placeholders that a business's own wording of it may use. */
export const getMailTexts = defineCall({
  name: 'DeskGetMailTexts',
  method: 'GET',
  access: 'settings.change',
  output: v.object({
    texts: v.array(
      v.object({
        key: v.string(),
        text: v.record(v.picklist(languages), v.string()),
        placeholders: v.array(v.string()),
      }),
    ),
  }),
});
