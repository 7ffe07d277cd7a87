import { useState } from 'react';
import { SingleForm } from '../../features/forms/single-form';
import { useClientId, useHost } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { signOut } from '../../runtime/sign-out';
import { Button } from '../../ui/button';
import { Banner } from '../frame/banner';
import { Columns } from '../frame/columns';
import { LanguageSelect } from '../frame/language-select';
import { ScreenBoundary } from '../frame/screen-boundary';
import { useControls } from '../frame/use-controls';

/** What `wellness-form` shows. */
export function FormElement() {
  const t = useShellText();
  const host = useHost();
  const signedIn = !!useClientId();
  // It has no routes, so going anywhere means starting it afresh.
  const [visit, setVisit] = useState(0);
  useControls(() => setVisit(visit + 1));

  return (
    <>
      {!host.noHeader && (
        <div part="header">
          <Banner>
            <LanguageSelect />
            {signedIn && (
              <Button look="quiet" css={{ flex: 'none' }} onClick={() => signOut(host)}>
                {t('logout')}
              </Button>
            )}
          </Banner>
        </div>
      )}
      <Columns>
        <ScreenBoundary>
          <SingleForm key={`${host.form} ${visit}`} formId={host.form} />
        </ScreenBoundary>
      </Columns>
    </>
  );
}
