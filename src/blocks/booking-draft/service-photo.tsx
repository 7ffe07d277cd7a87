import type { ComponentProps } from 'react';
import { styled } from '../../../styles/stitches';
import type { Service } from '../../contract/widget';
import { useFormat } from '../../runtime/format';

const Photo = styled('img', {
  flex: 'none',
  borderRadius: '$control',
  background: '$wash',
  objectFit: 'cover',
});

/** A service's picture, which loads only as it comes into view. The name beside it says what it shows. */
export function ServicePhoto({
  service,
  css,
}: {
  readonly service: Service;
  readonly css: NonNullable<ComponentProps<typeof Photo>['css']>;
}) {
  const src = useFormat().picture(service.photo ?? null);
  return src && <Photo src={src} alt="" loading="lazy" css={css} />;
}
