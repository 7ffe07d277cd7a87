import type texts from '../../../../../locales/en/desk-notes.json';
import type templateTexts from '../../../../../locales/en/note-templates.json';
import { defineText } from '../../../../runtime/text';

export const useNoteText = defineText<typeof texts>(
  'desk-notes',
  (language) => import(`../../../../../locales/${language}/desk-notes.json`),
);

export const useTemplateText = defineText<typeof templateTexts>(
  'note-templates',
  (language) => import(`../../../../../locales/${language}/note-templates.json`),
);
