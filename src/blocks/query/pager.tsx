import { useEffect, useRef } from 'react';
import type texts from '../../../locales/en/shell-later.json';
import { defineText } from '../../runtime/text';
import { IconButton } from '../../ui/button';
import { leftIcon, rightIcon } from '../../ui/icon';
import { Hint, Row } from '../../ui/layout';

const useText = defineText<typeof texts>(
  'shell-later',
  (language) => import(`../../../locales/${language}/shell-later.json`),
);

interface PagerProps {
  readonly page: number;
  readonly size: number;
  readonly total: number;
  /** There are more than `total`. */
  readonly hasMore?: boolean;
  onPage(page: number): void;
}

export function Pager({ page, size, total, hasMore, onPage }: PagerProps) {
  const t = useText();
  const row = useRef<HTMLDivElement>(null);
  const last = Math.max(1, Math.ceil(total / size));
  const shown = useRef(page);
  // A page is gone once its last row has left. One that was just turned to may still show an old count.
  useEffect(() => {
    if (page > last && page === shown.current) onPage(last);
    shown.current = page;
  });
  if (total <= size && page === 1) return null;

  /** The buttons are under the list, and a new page is read from its top. */
  function turnTo(next: number) {
    const list = row.current?.previousElementSibling;
    if (list instanceof HTMLElement && list.getBoundingClientRect().top < 0) {
      // Room for a host's fixed header.
      list.style.scrollMarginTop = '112px';
      list.scrollIntoView({ block: 'start' });
    }
    onPage(next);
  }

  return (
    <Row ref={row} gap={1} css={{ justifyContent: 'flex-end' }}>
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
        onClick={() => turnTo(page - 1)}
      />
      <IconButton
        icon={rightIcon}
        label={t('pages.next')}
        spent={page * size >= total}
        onClick={() => turnTo(page + 1)}
      />
    </Row>
  );
}
