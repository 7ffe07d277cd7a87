import { useEffect } from 'react';
import type texts from '../../../locales/en/embedding.json';
import { useHost } from '../../runtime/context';
import { emit } from '../../runtime/host';
import { defineText } from '../../runtime/text';
import { AlertScreen } from '../../ui/alert-screen';

const useText = defineText<typeof texts>(
  'embedding',
  (language) => import(`../../../locales/${language}/embedding.json`),
);

/** Said at once, and not after five steps, when the server would refuse the sign-in. */
export function NotAllowed() {
  const t = useText();
  const { element } = useHost();
  useEffect(() => {
    console.error(`<${element.localName}>: ${location.origin} is not among the business's allowedOrigins.`);
    emit(element, 'wellness-error', { code: 'request.originNotAllowed' });
  }, [element]);
  return <AlertScreen title={t('notAllowedTitle')} text={t('notAllowedText')} />;
}
