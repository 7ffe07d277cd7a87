import { useLocation } from 'wouter';
import { useStore } from 'zustand';
import type { Purpose } from '../../../contract/hosted-sign-in';
import { paths } from '../../../contract/paths';
import { useHost } from '../../../runtime/context';
import { useErrorText } from '../../../runtime/error-text';
import { Button } from '../../../ui/button';
import { Hint, Row, Stack } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { useText } from './text';
import { attempt, report } from './use-finish';
import { useStart } from './use-start';

/** A form's answers and signature are in memory alone until its client has signed in. */
function useHoldsAnswers(): boolean {
  const { element } = useHost();
  const [path] = useLocation();
  return (
    element.localName === 'wellness-form' || path === paths.medicalForm || path.startsWith(paths.form(''))
  );
}

interface ProviderButtonProps {
  readonly purpose: Purpose;
  readonly label: string;
  /** Takes the whole page there, where nothing is lost by that, though it is an embed. */
  readonly leaves?: boolean;
}

/** Sends the client to the provider, and says how that is going. */
export function ProviderButton({ purpose, label, leaves }: ProviderButtonProps) {
  const t = useText();
  const errorText = useErrorText();
  const { standalone } = useHost();
  const mustStay = useHoldsAnswers();
  const { progress, failure } = useStore(attempt);
  const { inPopup, inThisTab } = useStart(purpose);

  function go() {
    if (mustStay) return inPopup() || report('blocked');
    return (!standalone && !leaves && inPopup()) || inThisTab();
  }

  return (
    <Stack gap={3}>
      <Button busy={progress === 'busy'} onClick={go}>
        {label}
      </Button>
      {progress === 'waiting' && (
        <Row gap={4} wraps spread role="status">
          <Hint>{t('waiting')}</Hint>
          {!mustStay && (
            <Button look="link" onClick={inThisTab}>
              {t('useThisTab')}
            </Button>
          )}
        </Row>
      )}
      {progress === 'blocked' && <Notice tone="danger">{t('blocked')}</Notice>}
      {failure && <Notice tone="danger">{errorText(failure)}</Notice>}
    </Stack>
  );
}
