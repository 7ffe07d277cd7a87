import type { ClientDocument } from '../../contract/documents';
import { localeOf } from '../../domain/format-money';
import { useLanguage } from '../../runtime/text';
import { useTimeFormat } from '../../runtime/use-time-format';

/** Words a document's type, size and date. */
export function useDocumentFacts() {
  const locale = localeOf(useLanguage());
  const time = useTimeFormat();
  return ({ contentType, size, createdAt }: ClientDocument) => {
    const [amount, unit] =
      size < 1024 ** 2 ? [Math.ceil(size / 1024), 'kilobyte'] : [size / 1024 ** 2, 'megabyte'];
    const weight = amount.toLocaleString(locale, { style: 'unit', unit, maximumFractionDigits: 1 });
    return [contentType.split('/')[1]?.toUpperCase(), weight, time(createdAt, 'date')].join(' · ');
  };
}
