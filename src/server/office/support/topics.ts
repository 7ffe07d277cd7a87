import type { Business } from '../../../domain/catalog/business-file';
import { type LocalizedText, languages } from '../../../domain/language';
import { translator } from '../../platform/translations';

const usualTopics = ['booking', 'payment', 'account', 'service-area', 'technical', 'other'].map((key) => ({
  key,
  name: Object.fromEntries(
    languages.map((each) => [each, translator(each, 'mail')(`support.topics.${key}`)]),
  ),
}));

export const topicsOf = ({ supportTopics }: Business): { id: string; name: LocalizedText }[] =>
  (supportTopics.length > 0 ? supportTopics : usualTopics).map(({ key, name }) => ({ id: key, name }));
