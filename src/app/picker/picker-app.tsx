import { useState } from 'react';
import { StatePicker } from '../../features/state-picker/state-picker';
import { useHost } from '../../runtime/context';
import type { Host } from '../../runtime/host';
import { Banner } from '../frame/banner';
import { Columns } from '../frame/columns';
import { ElementRoot } from '../frame/element-root';
import { LanguageSelect } from '../frame/language-select';
import { useControls } from '../frame/use-controls';

function Picker() {
  const { noHeader } = useHost();
  // The picker has one screen, so going anywhere means starting it afresh.
  const [visit, setVisit] = useState(0);
  useControls(() => setVisit(visit + 1));

  return (
    <>
      {!noHeader && (
        <div part="header">
          <Banner>
            <LanguageSelect />
          </Banner>
        </div>
      )}
      <Columns alwaysAbout>
        <StatePicker key={visit} />
      </Columns>
    </>
  );
}

export function PickerApp({ host }: { readonly host: Host }) {
  return (
    <ElementRoot host={host}>
      <Picker />
    </ElementRoot>
  );
}
