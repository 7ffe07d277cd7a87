import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { FormSections } from '../../blocks/form-renderer/form-sections';
import { ScreeningNotice } from '../../blocks/form-renderer/screening-notice';
import { useAnswerProblems } from '../../blocks/form-renderer/use-answer-problems';
import { SignIn } from '../../blocks/sign-in/sign-in';
import { Objection, useSubmit } from '../../blocks/submit/use-submit';
import type { InputOf } from '../../contract/call';
import type { submitForm } from '../../contract/forms';
import type { Answers } from '../../domain/forms/answers';
import { birthDateIn } from '../../domain/forms/prefill';
import type { ResolvedForm } from '../../domain/forms/resolved-form';
import type { Cause, Screening } from '../../domain/forms/screening';
import { whoMaySign } from '../../domain/forms/signer';
import { useClientId } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { Button } from '../../ui/button';
import { Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { ConfirmAnswer } from './confirm-answer';
import { type Signing, SigningSection, useSigningProblems } from './signing-section';
import { useText } from './text';

export type Submission = Pick<
  InputOf<typeof submitForm>,
  'signer' | 'signature' | 'agreesToSignElectronically'
>;

interface FormPagesProps {
  readonly form: ResolvedForm;
  readonly today: string;
  readonly knownBirthDate: string | null | undefined;
  /** The form is the signed-in client's own, and not a dependent's. */
  readonly isOwn: boolean;
  readonly answers: Answers;
  /** The answers that rule the treatment out, and that nobody has yet said were meant. */
  readonly doubts: Cause[];
  /** The last that was meant, and what to say beneath it. */
  readonly confirmed: { questionId: string; notice: ReactNode } | undefined;
  readonly page: number;
  /** Go above the first page, and below every page. */
  readonly header: ReactNode;
  readonly footer: ReactNode;
  readonly onBack: (() => void) | undefined;
  screened(answers: Answers): Screening;
  onPage(page: number): void;
  onAnswers(answers: Answers): void;
  onMeant(cause: Cause): void;
  onSubmit(submission: Submission): Promise<void>;
}

const without = (answers: Answers, causes: Cause[]): Answers =>
  Object.fromEntries(
    Object.entries(answers).filter(([id]) => !causes.some(({ rule }) => rule.when.question === id)),
  );

const isTextBox = (target: EventTarget | null) =>
  target instanceof HTMLInputElement && !['radio', 'checkbox'].includes(target.type);

/** Leads through a form to its signature, on one page or a page a section. A sign-in is asked for last. */
export function FormPages(props: FormPagesProps) {
  const { form, today, knownBirthDate, isOwn, answers, header, footer, onBack, onAnswers, onSubmit } = props;
  const t = useText();
  const shell = useShellText();
  const signedIn = !!useClientId();
  const answerProblems = useAnswerProblems();
  const signingProblems = useSigningProblems();
  const { run, form: attempt } = useSubmit();
  const [signing, setSigning] = useState<Signing>({});
  // Half a date or a weight can rule anyone out, so nothing is asked while it is being typed.
  const [isTyping, setTyping] = useState(false);
  const [retracted, setRetracted] = useState<string[]>([]);
  const fields = useRef<HTMLDivElement>(null);
  const before = useRef(answers);
  const [signingIn, setSigningIn] = useState<'toSave' | 'toResume'>();

  const pages = form.wizard ? form.sections.map((section) => [section]) : [form.sections];
  const { confirmed, onPage: setPage } = props;
  const page = Math.min(props.page, pages.length - 1);
  const sections = pages[page] ?? [];
  const [doubt] = props.doubts;
  const { outcome, findings } = props.screened(without(answers, props.doubts));
  const ruledOut = outcome === 'notEligible';
  const isLast = ruledOut || page === pages.length - 1;
  const birthDate = birthDateIn(form, answers) ?? knownBirthDate;
  const byGuardian = !!birthDate && whoMaySign(form, birthDate, today) === 'guardian';

  const proceed = () =>
    run(async () => {
      if (doubt) return setTyping(false);
      const problems = [
        ...answerProblems(form, answers, today, { sections }),
        ...(isLast ? signingProblems(signing, byGuardian) : []),
      ];
      if (problems.length > 0 && !ruledOut) throw new Objection(...problems);
      if (!isLast) return setPage(page + 1);
      if (!signedIn) return setSigningIn('toSave');
      const { signature, agrees, name = '', relationship = '' } = signing;
      const signer = byGuardian ? { role: 'guardian' as const, name, relationship } : undefined;
      await onSubmit(ruledOut ? {} : { signer, signature, agreesToSignElectronically: agrees });
    });

  const resume = useEffectEvent(() => {
    if (signingIn === 'toSave') void proceed();
    setSigningIn(undefined);
  });
  useEffect(() => {
    if (signedIn) resume();
  }, [signedIn]);

  // A retracted field is made anew, so the dialog has nothing to hand the focus back to.
  useEffect(() => {
    const name = retracted.at(-1);
    const boxes = [...(fields.current?.querySelectorAll('input') ?? [])].filter(
      (box) => box.name.split('.')[0] === name,
    );
    (boxes.find(({ value }) => !value) ?? boxes[0])?.focus();
  }, [retracted]);

  if (signingIn && !signedIn)
    return <SignIn lead={t('signIn.lead')} onBack={() => setSigningIn(undefined)} />;

  function retract(cause: Cause) {
    const { question } = cause.rule.when;
    const earlier = before.current[question];
    const given = answers[question];
    // The other ticks in a list stay, and so does the height beside a weight.
    const isList = typeof earlier === 'object' && 'chosen' in earlier && earlier !== given;
    const isSize = typeof given === 'object' && 'weightUnit' in given;
    const kept = isSize ? { ...given, weight: undefined } : isList && earlier;
    onAnswers({ ...without(answers, [cause]), ...(kept && { [question]: kept }) });
    setRetracted([...retracted, question]);
  }

  const findingsOf = (questionId: string) =>
    findings.filter(({ id }) =>
      form.rules.some((rule) => rule.id === id && rule.when.question === questionId),
    );
  const logIn = (
    <Button look="link" onClick={() => setSigningIn('toResume')}>
      {shell('login')}
    </Button>
  );

  return (
    <Screen
      key={page}
      name="form"
      prose
      title={form.title}
      lead={pages.length > 1 && t('page', { page: page + 1, pages: pages.length })}
      action={ruledOut ? t('sendAnswers') : isLast ? t('sign') : shell('next')}
      onBack={page > 0 ? () => run(() => setPage(page - 1)) : onBack}
      onSubmit={proceed}
      busy={attempt.busy}
      problems={attempt.problems?.filter(({ field }) => !(field === 'signature' && signing.signature))}
    >
      {page === 0 && (signedIn ? header : <Notice action={logIn}>{t('signIn.offer')}</Notice>)}
      {!sections.some(({ questions }) => questions.some(({ id }) => id === confirmed?.questionId)) &&
        confirmed?.notice}
      <Stack
        ref={fields}
        css={{ gap: '$5' }}
        onFocus={({ target }) => setTyping(isTextBox(target))}
        onBlur={({ relatedTarget }) => setTyping(isTextBox(relatedTarget))}
      >
        <FormSections
          retracted={retracted}
          part={form}
          words={form.words}
          {...{ sections, answers, today }}
          onAnswers={(next) => {
            if (!doubt) before.current = answers;
            onAnswers(next);
          }}
          remarkOn={({ id, prefill }) => (
            <>
              {prefill === 'birthDate' && isOwn && byGuardian && <Notice>{t('guardian.ownAccount')}</Notice>}
              <ScreeningNotice findings={findingsOf(id)} />
              {id === confirmed?.questionId && confirmed.notice}
            </>
          )}
        />
      </Stack>
      {doubt && !isTyping && (
        <ConfirmAnswer
          key={doubt.key}
          {...{ form, answers }}
          questionId={doubt.rule.when.question}
          onConfirm={() => props.onMeant(doubt)}
          onChange={() => retract(doubt)}
        />
      )}
      {ruledOut && <Notice>{t('ruledOut')}</Notice>}
      {isLast && !ruledOut && <SigningSection {...{ form, byGuardian, signing }} onChange={setSigning} />}
      {footer}
    </Screen>
  );
}
