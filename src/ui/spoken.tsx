import type { ReactNode } from 'react';

/** A screen reader says what appears in this. It must be there first: one that comes with its words is silent. */
export const Spoken = (props: { readonly children: ReactNode }) => (
  <div role="status" style={{ display: 'contents' }} {...props} />
);
