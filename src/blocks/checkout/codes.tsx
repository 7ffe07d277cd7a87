import type { JudgedCodes } from '../../contract/codes';
import { useErrorText } from '../../runtime/error-text';
import { useShellText } from '../../runtime/shell-text';
import { Button } from '../../ui/button';
import { Text } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { Spoken } from '../../ui/spoken';
import { Objection } from '../submit/use-submit';
import { ApplyField } from './apply-field';
import { useText } from './text';

/** The codes that took effect. The server would refuse a purchase with any other. */
export const goodCodes = (codes: JudgedCodes) =>
  codes.filter(({ problem }) => !problem).map(({ code }) => code);

interface CodesProps {
  /** As the server last judged them. */
  readonly codes: JudgedCodes;
  /** Gets the codes to price with from now on, and the one that was added or removed. */
  onChange(codes: string[], changed: JudgedCodes[number]): void;
}

interface CodeFieldProps extends CodesProps {
  price(codes: string[]): Promise<{ codes: JudgedCodes }>;
}

/** One box for promo codes, referral codes and gift cards: the server tells them apart. */
export function CodeField({ codes, price, onChange }: CodeFieldProps) {
  const t = useText();
  const errorText = useErrorText();

  async function add(typed: string) {
    if (!typed) throw new Objection({ message: t('codes.empty') });
    const wanted = [...goodCodes(codes).filter((code) => code.toLowerCase() !== typed.toLowerCase()), typed];
    const added = (await price(wanted)).codes.at(-1);
    if (added?.problem) throw new Objection({ message: errorText(added.problem) });
    if (added) onChange(wanted, added);
  }

  return <ApplyField name="code" label={t('codes.label')} maxLength={40} clears onApply={add} />;
}

export function AppliedCodes({ codes, onChange }: CodesProps) {
  const t = useText();
  const shell = useShellText();
  const errorText = useErrorText();
  const without = (gone: string) => codes.map(({ code }) => code).filter((code) => code !== gone);

  return (
    <Spoken>
      {codes.map(({ code, kind, problem }) => (
        <Notice
          key={code}
          tone={problem ? 'danger' : 'accent'}
          icon={problem ? undefined : checkIcon}
          action={
            <Button
              look="link"
              aria-label={t('codes.remove', { code })}
              onClick={() => onChange(without(code), { code, kind, problem })}
            >
              {shell('remove')}
            </Button>
          }
        >
          <Text strong>{code.toUpperCase()}</Text>
          <p>{problem ? errorText(problem) : t(`codes.${kind ?? 'promo'}`)}</p>
        </Notice>
      ))}
    </Spoken>
  );
}

/** Stops a checkout whose form holds a code that was typed and not applied, so that nobody pays without it. */
export function useRequireApplied() {
  const t = useText();
  return ({ unapplied }: Record<string, unknown>) => {
    if (unapplied) throw new Objection({ field: String(unapplied), message: t('unapplied') });
  };
}
