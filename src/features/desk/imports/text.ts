import type texts from '../../../../locales/en/desk-imports.json';
import type { Remark } from '../../../contract/desk/import-remarks';
import { deskText } from '../desk-text';
import { useFindingText } from '../settings/text';

export const useText = deskText<typeof texts>('imports');

/** Every field of every importer has a name under `fields`. */
export function useFieldName() {
  const t = useText();
  return (field: string) => t(`fields.${field as keyof typeof texts.fields}`);
}

export function useRemarkText() {
  const t = useText();
  const fieldName = useFieldName();
  const wordFinding = useFindingText();
  return ({ code, values = {}, line, cell, finding }: Remark): string => {
    const text = t(`remarks.${code}`, {
      ...values,
      ...(values.field ? { field: fieldName(String(values.field)) } : {}),
      ...(finding && { reason: wordFinding(finding.code, finding.values) }),
    });
    const place = [line && t('line', { line }), cell && t('cell', cell)].filter(Boolean).join(', ');
    return place ? t('about', { place, text }) : text;
  };
}
