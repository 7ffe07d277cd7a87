import type { ComponentProps, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { deskPaths } from '../../../contract/desk/paths';
import { Button } from '../../../ui/button';
import { Section } from '../../../ui/section';
import { useText } from '../text';
import { ContactLines } from './contact-lines';

interface ClientSectionProps {
  readonly client: ComponentProps<typeof ContactLines>['client'] & { id: string };
  /** Their name, where the screen's title does not give it. */
  readonly children?: ReactNode;
}

/** How to reach the client that a screen is about, and the way to their page. */
export function ClientSection({ client, children }: ClientSectionProps) {
  const t = useText();
  const [, navigate] = useLocation();
  const open = (
    <Button look="link" onClick={() => navigate(deskPaths.client(client.id))}>
      {t('client.open')}
    </Button>
  );
  return (
    <Section title={t('client.title')} action={open}>
      {children}
      <ContactLines client={client} />
    </Section>
  );
}
