import { keyframes, styled } from '../../styles/stitches';
import { Stack } from './layout';
import { gutter } from './screen';
import { useStage } from './stage';

const pulse = keyframes({ '50%': { opacity: 0.5 } });

const Bone = styled('div', {
  borderRadius: '$control',
  background: '$wash',
  animation: `${pulse} 1.4s infinite`,
});

/** Stands in for what is loading, with blocks of the heights that it will have. */
export function Skeleton({ heights }: { readonly heights: readonly number[] }) {
  return (
    <Stack gap={3} role="status" aria-label={useStage().words('loading')}>
      {[...heights.entries()].map(([place, height]) => (
        <Bone key={place} style={{ height }} />
      ))}
    </Stack>
  );
}

const Page = styled('div', { paddingBlock: '$6', ...gutter });

export function ScreenSkeleton({ heights }: { readonly heights: readonly number[] }) {
  return (
    <Page>
      <Skeleton heights={heights} />
    </Page>
  );
}
