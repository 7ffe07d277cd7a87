import { useEffect } from 'react';
import { NextAvailable } from '../../features/teasers/next-available';
import { ServiceMenu } from '../../features/teasers/service-menu';
import { useHost } from '../../runtime/context';
import { emit, type Host } from '../../runtime/host';
import { keepSource } from '../../runtime/source';
import { ElementRoot } from '../frame/element-root';
import { useControls } from '../frame/use-controls';

function Teaser() {
  const { element, page } = useHost();
  // These have one screen, and so nowhere to go.
  useControls(() => {});
  useEffect(() => void emit(element, 'wellness-ready', null), [element]);
  // A landing page is where a campaign's link arrives, and booking may be pages away.
  useEffect(() => void keepSource(page), [page]);
  return element.localName === 'wellness-services' ? <ServiceMenu /> : <NextAvailable />;
}

/** The small elements of a landing page, which lead into booking and hold none of its code. */
export function TeasersApp({ host }: { readonly host: Host }) {
  return (
    <ElementRoot host={host} isSmall>
      <Teaser />
    </ElementRoot>
  );
}
