import { useId } from 'react';
import { languages } from '../../../../domain/language';
import { useLanguage } from '../../../../runtime/text';
import { Row } from '../../../../ui/layout';
import { Pill } from '../../../../ui/pill';
import { useDraft } from '../kit/draft';

/** Opens the same tab as those on each piece of wording, for texts that are only being read. */
export function LanguageTabs({ label }: { readonly label: string }) {
  const { tab, openTab } = useDraft();
  const names = new Intl.DisplayNames(useLanguage(), { type: 'language' });
  const group = useId();
  return (
    <Row
      role="radiogroup"
      aria-label={label}
      gap={1}
      wraps
      css={{ textTransform: 'capitalize', '&& label': { paddingInline: '$2' } }}
    >
      {languages.map((language) => (
        <Pill key={language} name={group} checked={language === tab} onChange={() => openTab(language)}>
          {names.of(language)}
        </Pill>
      ))}
    </Row>
  );
}
