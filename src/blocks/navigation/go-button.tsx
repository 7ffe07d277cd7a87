import type { ComponentProps } from 'react';
import { useLocation } from 'wouter';
import { Button } from '../../ui/button';

/** A button that opens another screen. */
export function GoButton({
  to,
  ...button
}: Omit<ComponentProps<typeof Button>, 'onClick'> & { readonly to: string }) {
  const [, navigate] = useLocation();
  return <Button {...button} onClick={() => navigate(to)} />;
}
