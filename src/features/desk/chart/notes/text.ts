import type texts from '../../../../../locales/en/desk-notes.json';
import type templateTexts from '../../../../../locales/en/note-templates.json';
import { defineText } from '../../../../runtime/text';
import { deskText } from '../../desk-text';

export const useNoteText = deskText<typeof texts>('notes');

export const useTemplateText = defineText<typeof templateTexts>(
  'note-templates',
  (language) => import(`../../../../../locales/${language}/note-templates.json`),
);
