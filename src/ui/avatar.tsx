import { styled } from '../../styles/stitches';
import { Icon } from './icon';

const Disc = styled('span', {
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  borderRadius: '50%',
  background: 'color-mix(in srgb, $accent 14%, $surface)',
  color: '$link',
  fontWeight: 600,
  objectFit: 'cover',
});

/** "Dr. Ana Ruiz, NP" gives "AR". */
function initials(name: string): string {
  const words = (name.split(',')[0] ?? '').split(/\s+/).filter((word) => word && !word.endsWith('.'));
  return [words[0], words.length > 1 && words.at(-1)].map((word) => (word ? [...word][0] : '')).join('');
}

interface AvatarProps {
  readonly name?: string;
  /** Stands for nobody in particular. */
  readonly icon?: string;
  readonly picture?: string | undefined;
  readonly size?: number;
}

export function Avatar({ name = '', icon, picture, size = 48 }: AvatarProps) {
  const style = { width: size, height: size, fontSize: size / 3 };
  if (picture) return <Disc as="img" src={picture} alt="" style={style} />;
  return (
    <Disc aria-hidden="true" style={style}>
      {icon ? <Icon path={icon} /> : initials(name)}
    </Disc>
  );
}
