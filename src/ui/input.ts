import { styled } from '../../styles/stitches';

export const Input = styled('input', {
  width: '100%',
  minWidth: 0,
  minHeight: 44,
  // A date's own text is 2px higher than a line.
  padding: '$2 $3',
  border: '1px solid $edge',
  borderRadius: '$control',
  background: '$surface',
  // Smaller text makes a phone zoom in on focus.
  fontSize: '$body',
  '&::placeholder': { color: '$muted' },
  '&:focus-visible': { outlineOffset: -1 },
  '&[aria-invalid=true]': { borderColor: '$danger', boxShadow: '0 0 0 1px $colors$danger' },
});
