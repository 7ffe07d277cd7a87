import { useShellText } from '../../runtime/shell-text';
import { IconButton } from '../../ui/button';
import { leftIcon, rightIcon } from '../../ui/icon';
import { Hint, Row } from '../../ui/layout';

interface PagerProps {
  readonly page: number;
  readonly size: number;
  readonly total: number;
  /** There are more than `total`. */
  readonly hasMore?: boolean;
  onPage(page: number): void;
}

export function Pager({ page, size, total, hasMore, onPage }: PagerProps) {
  const t = useShellText();
  if (total <= size) return null;

  return (
    <Row gap={1} css={{ justifyContent: 'flex-end' }}>
      <Hint role="status">
        {t('pages.range', {
          from: (page - 1) * size + 1,
          to: Math.min(page * size, total),
          total: hasMore ? `${total}+` : total,
        })}
      </Hint>
      <IconButton
        icon={leftIcon}
        label={t('pages.previous')}
        spent={page <= 1}
        onClick={() => onPage(page - 1)}
      />
      <IconButton
        icon={rightIcon}
        label={t('pages.next')}
        spent={page * size >= total}
        onClick={() => onPage(page + 1)}
      />
    </Row>
  );
}
