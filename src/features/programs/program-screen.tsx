import { useState } from 'react';
import { useLocation } from 'wouter';
import { AccountLines } from '../../blocks/consultation/account-lines';
import { ConsultationRow } from '../../blocks/consultation/consultation-row';
import { NeededForms } from '../../blocks/consultation/needed-forms';
import { OrdersSection } from '../../blocks/program/orders-section';
import { ProgramBadge } from '../../blocks/program/program-badge';
import { ReviewsSection } from '../../blocks/program/reviews-section';
import { StatusMeaning } from '../../blocks/program/status-meaning';
import { Timeline } from '../../blocks/program/timeline';
import { Loaded } from '../../blocks/query/loaded';
import { paths } from '../../contract/paths';
import type { Program } from '../../contract/program-shapes';
import { getProgramReceipt } from '../../contract/programs';
import { virtualPaths } from '../../contract/virtual-paths';
import type { ProgramAction } from '../../domain/programs/vocabulary';
import { useHost } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useGoBack } from '../../runtime/use-go-back';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { Row, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { NextStep } from './next-step';
import { programPaths } from './paths';
import { type DialogAction, isDialogAction, ProgramDialog } from './program-dialog';
import { useProgram } from './program-step';
import { useText } from './text';

export function ProgramScreen({ id }: { readonly id: string }) {
  return (
    <Loaded query={useProgram(id)} screen heights={[56, 160, 320]}>
      {(program) => <Detail program={program} />}
    </Loaded>
  );
}

/** Where an action that has a screen of its own is done. */
function pathOf(
  action: Exclude<ProgramAction, DialogAction>,
  { id, consultation, forms }: Program,
  code: string,
) {
  const page = virtualPaths.program(code, id);
  const unsigned = forms.find(({ status }) => status === 'toSign');
  return (
    {
      preAssess: programPaths.assessment(page),
      reassess: programPaths.assessment(page),
      signForms: unsigned && `${paths.form(unsigned.formId)}?${new URLSearchParams({ back: page })}`,
      bookConsultation: virtualPaths.bookConsultation({ kind: 'program', id }),
      rebookConsultation:
        consultation && virtualPaths.bookConsultation({ kind: 'consultation', id: consultation.id }),
      joinConsultation: consultation && virtualPaths.video(consultation.id),
      order: virtualPaths.orderMedication(id),
      reorder: virtualPaths.orderMedication(id),
      mendPayment: virtualPaths.orderMedication(id),
      bookSession: programPaths.session(page),
    }[action] ?? page
  );
}

/** These have their buttons beside what they change. */
const placed: ProgramAction[] = [
  'signForms',
  'enableAutoRenewal',
  'disableAutoRenewal',
  'changeCard',
  'cancel',
];

function Detail({ program }: { readonly program: Program }) {
  const t = useText();
  const format = useFormat();
  const send = useSend();
  const { code } = useHost();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const [asking, setAsking] = useState<DialogAction>();
  const { actions, next, forms, consultation, message, autoRenewal, account, approval } = program;
  const others = actions.filter((action) => action !== next.step && !placed.includes(action));

  const begin = (action: ProgramAction) =>
    isDialogAction(action) ? setAsking(action) : navigate(pathOf(action, program, code));

  const buttonFor = (action: ProgramAction, look?: 'link') =>
    actions.includes(action) && (
      <Button key={action} look={look} onClick={() => begin(action)}>
        {t(action === 'bookLab' && next.step !== action ? 'lab.change' : `action.${action}`)}
      </Button>
    );

  return (
    <Screen
      name="program"
      title={format.text(program.name)}
      lead={
        <>
          <Row as="span" wraps>
            <ProgramBadge program={program} />
            {program.reference}
          </Row>
          <StatusMeaning program={program} />
        </>
      }
      onBack={() => goBack(virtualPaths.programs)}
    >
      <NextStep program={program} onAction={begin} />
      {others.length > 0 && (
        <Row gap={2} wraps>
          {others.map((action) => buttonFor(action))}
        </Row>
      )}
      {autoRenewal && approval && (autoRenewal.state !== 'off' || actions.includes('enableAutoRenewal')) && (
        <Section title={t('renewal.title')}>
          <Text size="small">
            {t(`renewal.${autoRenewal.state}`, { amount: format.money(autoRenewal.amount) })}
          </Text>
          {autoRenewal.state !== 'disabled' && (
            <Row>{buttonFor(autoRenewal.state === 'on' ? 'disableAutoRenewal' : 'enableAutoRenewal')}</Row>
          )}
        </Section>
      )}
      <Timeline
        program={program}
        extras={{
          forms:
            actions.includes('signForms') || forms.some(({ status }) => status === 'notEligible') ? (
              <NeededForms forms={forms} />
            ) : null,
          consultation: consultation && (
            <ConsultationRow
              consultation={consultation}
              onOpen={() => navigate(virtualPaths.consultation(code, consultation))}
            />
          ),
          decision: message && (
            <Notice>
              <Text strong>{t('fromDoctor')}</Text>
              <Text css={{ whiteSpace: 'pre-line' }}>{message}</Text>
            </Notice>
          ),
        }}
        onSession={(bookingId) => navigate(paths.appointment(bookingId))}
      />
      <OrdersSection program={program} />
      <ReviewsSection
        program={program}
        onRecord={(recordId) =>
          navigate(
            `${paths.formRecord(recordId)}?${new URLSearchParams({ back: virtualPaths.program(code, program.id) })}`,
          )
        }
      />
      {Object.values(account).some(Boolean) && (
        <Section title={t('payment')} action={buttonFor('changeCard', 'link')}>
          <AccountLines account={account} fetchReceipt={() => send(getProgramReceipt, { id: program.id })} />
        </Section>
      )}
      {actions.includes('cancel') && <Row>{buttonFor('cancel')}</Row>}
      {asking && <ProgramDialog action={asking} program={program} onClose={() => setAsking(undefined)} />}
    </Screen>
  );
}
