import { styled } from '../../styles/stitches';

const List = styled('dl', {
  display: 'grid',
  gridTemplateColumns: 'fit-content(40%) minmax(0, 1fr)',
  gap: '$1 $4',
  fontSize: '$small',
  div: { display: 'contents' },
  // So that the values of two lists with short labels line up.
  dt: { minWidth: '6.5em', color: '$muted' },
  dd: { whiteSpace: 'pre-line' },
});

type Fact = [label: string, value: string | false | null | undefined];

/** Labels beside their values. A fact with no value is left out. */
export function FactList({ facts }: { readonly facts: readonly Fact[] }) {
  return (
    <List>
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </List>
  );
}
