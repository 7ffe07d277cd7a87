import { use } from 'react';
import { WidgetContext } from './context';
import { useShellText } from './shell-text';
import { defineText } from './text';

// Keyed by the server's codes, of which another back end may know more than we do.
const useText = defineText<Record<string, string>>(
  'errors',
  (language) => import(`../../locales/${language}/errors.json`),
);

/** Words an error code or a field's code. */
export function useErrorText(): (code: string) => string {
  const t = useText();
  const shell = useShellText();
  // The desk has no business until somebody has signed in.
  const phone = use(WidgetContext)?.business.phone ?? '';
  return (code) => {
    if (code === 'network.unreachable' || code === 'network.badReply') return shell(code);
    const fallback = code.startsWith('field.') ? 'field.invalid' : 'request.failed';
    return t(code, { phone, defaultValue: t(fallback, { phone }) });
  };
}
