import { RsvpScreen } from '../../features/rsvp/rsvp-screen';
import { useHost } from '../../runtime/context';
import { Banner } from '../frame/banner';
import { Columns } from '../frame/columns';
import { LanguageChoice } from '../frame/language-select';
import { ScreenBoundary } from '../frame/screen-boundary';

/** What `wellness-rsvp` shows. Its code is a secret, so not even the language is saved under it. */
export function RsvpElement() {
  const { element, noHeader } = useHost();
  return (
    <>
      {!noHeader && (
        <div part="header">
          <Banner>
            <LanguageChoice onChoose={(language) => element.setAttribute('lang', language)} />
          </Banner>
        </div>
      )}
      <Columns>
        <ScreenBoundary>
          <RsvpScreen />
        </ScreenBoundary>
      </Columns>
    </>
  );
}
