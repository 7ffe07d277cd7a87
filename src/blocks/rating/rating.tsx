import type texts from '../../../locales/en/rating.json';
import { localeOf } from '../../domain/format-money';
import { defineText, useLanguage } from '../../runtime/text';
import { Icon, starIcon } from '../../ui/icon';
import { Row, Unseen } from '../../ui/layout';

const useText = defineText<typeof texts>(
  'rating',
  (language) => import(`../../../locales/${language}/rating.json`),
);

export const STAR_COLOR = '#e3a008';

/** A rating out of five and, for a mean, how many reviews it comes from. */
export function Rating({ value, count }: { readonly value: number | null; readonly count?: number }) {
  const t = useText();
  const locale = localeOf(useLanguage());
  if (value === null) return null;
  const rating = value.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return (
    <Row
      as="span"
      gap={1}
      css={{ flex: 'none', fontSize: '$small', svg: { fill: STAR_COLOR, stroke: STAR_COLOR } }}
    >
      <Icon path={starIcon} size={14} />
      <span aria-hidden="true">
        {rating}
        {count !== undefined && ` (${count})`}
      </span>
      <Unseen>{count === undefined ? t('rated', { rating }) : t('ratedBy', { rating, count })}</Unseen>
    </Row>
  );
}
