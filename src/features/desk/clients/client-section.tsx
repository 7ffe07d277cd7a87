import type { ComponentProps, ReactNode } from 'react';
import { GoButton } from '../../../blocks/navigation/go-button';
import { deskPaths } from '../../../contract/desk/paths';
import { Section } from '../../../ui/section';
import { useText } from '../text';
import { ContactLines } from './contact-lines';

interface ClientSectionProps {
  readonly client: ComponentProps<typeof ContactLines>['client'] & { id: string };
  readonly title?: string;
  /** Their name, where the screen's title does not give it. */
  readonly children?: ReactNode;
}

/** How to reach the client that a screen is about, and the way to their page. */
export function ClientSection({ client, title, children }: ClientSectionProps) {
  const t = useText();
  const open = (
    <GoButton look="link" to={deskPaths.client(client.id)}>
      {t('client.open')}
    </GoButton>
  );
  return (
    <Section title={title ?? t('client.title')} action={open}>
      {children}
      <ContactLines client={client} />
    </Section>
  );
}
