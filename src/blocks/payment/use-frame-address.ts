import { useHost } from '../../runtime/context';

/** Where the card frame is, and the origin that its messages come from. */
export function useFrameAddress() {
  const { api, code } = useHost();
  const query = new URLSearchParams({ origin: location.origin });
  // A policy must admit every page above a frame, and not only its parent.
  if (window !== top) query.set('nested', '');
  return {
    origin: new URL(api, location.href).origin,
    src: `${api}/card-frame/${encodeURIComponent(code)}?${query}`,
  };
}
