import { type KeyboardEvent, Suspense, useState } from 'react';
import { FormSections } from '../../../../blocks/form-renderer/form-sections';
import { FormText } from '../../../../blocks/form-renderer/form-text';
import { ScreeningNotice } from '../../../../blocks/form-renderer/screening-notice';
import { dateAt } from '../../../../domain/availability/wall-clock';
import type { Answers } from '../../../../domain/forms/answers';
import { soundAnswers } from '../../../../domain/forms/check-answers';
import { type FormDraft, showable } from '../../../../domain/forms/form-draft';
import { resolveFormWith } from '../../../../domain/forms/resolve-form';
import type { ResolvedForm } from '../../../../domain/forms/resolved-form';
import { screen } from '../../../../domain/forms/screening';
import { Button } from '../../../../ui/button';
import { Card } from '../../../../ui/choice';
import { Hint, Row, Stack, Text } from '../../../../ui/layout';
import { Section } from '../../../../ui/section';
import { Skeleton } from '../../../../ui/skeleton';
import { useDesk } from '../../context';
import { useDraft, useDraftBusiness } from '../kit/draft';
import { LanguageTabs } from './language-tabs';
import { type BuiltInTexts, textUnder } from './library';
import { useText } from './text';

/** The preview lies inside the settings' own form, which Enter would save. */
function ignoreEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** A form's pages as a client gets them, and then each part for staff. */
function Pages({ form }: { readonly form: ResolvedForm }) {
  const t = useText();
  const today = dateAt(Date.now(), useDesk().business.timeZone);
  const [given, setGiven] = useState<Record<string, Answers>>({});
  const [wanted, setPage] = useState(0);

  const forClient = form.wizard ? form.sections.map((section) => [section]) : [form.sections];
  const pages = [...forClient.map((sections) => ({ role: null, sections })), ...form.staffParts];
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const { role = null, sections = [] } = pages[page] ?? {};
  const answers = given[role ?? 'client'] ?? {};
  const { findings } = screen(form, soundAnswers(form, given.client ?? {}, today), today);
  const findingsOf = (questionId: string) =>
    findings.filter(({ id }) =>
      form.rules.some((rule) => rule.id === id && rule.when.question === questionId),
    );

  return (
    <Card css={{ padding: '$4' }} onKeyDown={ignoreEnter}>
      <Stack key={role} css={{ gap: '$5' }}>
        <Text size="large" strong lang={form.language}>
          {form.title}
        </Text>
        {role && <Hint>{t(`preview.${role}`)}</Hint>}
        <FormSections
          part={role ? { sections } : form}
          words={form.words}
          {...{ sections, answers, today }}
          onAnswers={(next) => setGiven({ ...given, [role ?? 'client']: next })}
          remarkOn={({ id }) => !role && <ScreeningNotice findings={findingsOf(id)} />}
        />
        {page === forClient.length - 1 && (
          <Section title={t('preview.signing')}>
            <FormText blocks={form.signing.disclosure} small />
            <Text size="small">{form.signing.consent}</Text>
            <Hint>{form.signing.intent}</Hint>
          </Section>
        )}
        {pages.length > 1 && (
          <Row spread wraps>
            <Hint role="status">{t('preview.page', { page: page + 1, pages: pages.length })}</Hint>
            <Row gap={2}>
              {page > 0 && <Button onClick={() => setPage(page - 1)}>{t('preview.previous')}</Button>}
              {page < pages.length - 1 && (
                <Button onClick={() => setPage(page + 1)}>{t('preview.next')}</Button>
              )}
            </Row>
          </Row>
        )}
      </Stack>
    </Card>
  );
}

interface PreviewProps {
  readonly id: string;
  readonly texts: BuiltInTexts;
  /** Left out for a built-in form. */
  readonly own?: FormDraft;
}

/** A form as it has been edited so far, through the renderer that clients get. */
export function FormPreview({ id, texts, own }: PreviewProps) {
  const t = useText();
  const { tab: language } = useDraft();
  const { name: businessName = '', forms: { wording = {} } = {} } = useDraftBusiness();
  const forms = { wording, own: own ? [showable(own, t('unwritten'))] : [] };
  const form = resolveFormWith((key) => textUnder(texts, key), id, { language, businessName, forms });
  return (
    <Section title={t('preview.title')}>
      <Hint>{t('preview.hint')}</Hint>
      <LanguageTabs label={t('preview.language')} />
      <Suspense fallback={<Skeleton heights={[220]} />}>{form && <Pages form={form} />}</Suspense>
    </Section>
  );
}
