import { styled } from '../../../../styles/stitches';
import type { Obstacle } from '../../../contract/desk/client-removal';
import type { ErasurePart } from '../../../contract/desk/erasure-parts';
import { useErrorText } from '../../../runtime/error-text';
import { Stack, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { useClientText } from './text';

const Bullets = styled('ul', {
  paddingLeft: '$5',
  listStyle: 'disc',
  fontSize: '$small',
  'li + li': { marginTop: '$1' },
});

export function Parts({ title, parts }: { readonly title: string; readonly parts: readonly ErasurePart[] }) {
  const t = useClientText();
  if (parts.length === 0) return null;
  return (
    <Stack gap={1}>
      <Text strong>{title}</Text>
      <Bullets>
        {parts.map(([key, count = 1]) => (
          <li key={key}>{t(key, { count })}</li>
        ))}
      </Bullets>
    </Stack>
  );
}

export function Obstacles({ obstacles }: { readonly obstacles: readonly Obstacle[] }) {
  const t = useClientText();
  if (obstacles.length === 0) return null;
  return (
    <Notice tone="danger">
      <Text strong>{t('obstacle.title')}</Text>
      <Bullets>
        {obstacles.map(({ kind, reference }) => (
          <li key={kind + reference}>
            {t(`obstacle.${kind}`)} {reference}
          </li>
        ))}
      </Bullets>
    </Notice>
  );
}

/** Stands in for a preview that this admin may not have. */
export function OutOfReach() {
  return <Notice tone="danger">{useErrorText()('desk.clientElsewhere')}</Notice>;
}
