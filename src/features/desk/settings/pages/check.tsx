import { useState } from 'react';
import { Link } from 'wouter';
import { readForm, useSubmit } from '../../../../blocks/submit/use-submit';
import { sendTestMail } from '../../../../contract/desk/checks';
import { deskPaths } from '../../../../contract/desk/paths';
import type { CheckResult } from '../../../../domain/checks';
import { useSend } from '../../../../runtime/use-send';
import { Button } from '../../../../ui/button';
import { TextField } from '../../../../ui/field';
import { Hint, Row } from '../../../../ui/layout';
import { Screen } from '../../../../ui/screen';
import { Section } from '../../../../ui/section';
import { BusinessReport, ServerReport } from '../../checks/check-report';
import { ResultCard, ResultRows } from '../../checks/result-list';
import { useCheckText } from '../../checks/text';
import { useDesk } from '../../context';
import { useExamplePrices } from '../../setup/use-example-prices';
import { useText } from '../text';

export function CheckPage() {
  const t = useCheckText();
  const send = useSend();
  const { staff, business } = useDesk();
  const examplePrices = useExamplePrices();
  const [round, setRound] = useState(0);
  const [mailed, setMailed] = useState<CheckResult[]>();
  const { form, formFor, field } = useSubmit({ to: t('mail.to') });

  async function mail(values: object) {
    setMailed(undefined);
    setMailed((await send(sendTestMail, readForm(sendTestMail.input, values))).results);
  }

  return (
    <Screen name="settings" prose title={useText()('pages.check')} lead={t('lead')} {...formFor(mail)}>
      <Row gap={4} wraps css={{ fontSize: '$small' }}>
        <Button onClick={() => setRound(round + 1)}>{t('again')}</Button>
        <Link href={deskPaths.setup(staff.setupStep ?? 'clinic')}>{t('guide')}</Link>
      </Row>
      <Section title={business.name}>
        <BusinessReport key={round}>{examplePrices}</BusinessReport>
      </Section>
      {staff.overseesAll && (
        <>
          <Section title={t('server')}>
            <Hint>{t('serverHint')}</Hint>
            <ServerReport key={round} />
          </Section>
          <Section title={t('mail.title')}>
            <TextField {...field('to')} type="email" defaultValue={staff.email} />
            <Button type="submit" busy={form.busy} css={{ alignSelf: 'flex-start' }}>
              {t('mail.send')}
            </Button>
            <div role="status">
              {mailed && (
                <ResultCard as="ul">
                  <ResultRows results={mailed} />
                </ResultCard>
              )}
            </div>
          </Section>
        </>
      )}
    </Screen>
  );
}
