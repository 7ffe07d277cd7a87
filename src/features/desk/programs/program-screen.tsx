import { useState } from 'react';
import { useLocation } from 'wouter';
import { ConsultationRow } from '../../../blocks/consultation/consultation-row';
import { OrdersSection } from '../../../blocks/program/orders-section';
import { ProgramBadge } from '../../../blocks/program/program-badge';
import { ReviewsSection } from '../../../blocks/program/reviews-section';
import { Timeline } from '../../../blocks/program/timeline';
import { Loaded } from '../../../blocks/query/loaded';
import { deskPaths } from '../../../contract/desk/paths';
import { type DeskProgram, type DeskProgramAction, getDeskProgram } from '../../../contract/desk/programs';
import { stepToWord } from '../../../contract/program-shapes';
import { useFormat } from '../../../runtime/format';
import { useDay } from '../../../runtime/use-day';
import { useGoBack } from '../../../runtime/use-go-back';
import { useQuery } from '../../../runtime/use-query';
import { Button } from '../../../ui/button';
import { Hint, Row } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { ChartSection } from '../chart/chart-section';
import { EarlierFindings } from '../chart/findings';
import { ClientSection } from '../clients/client-section';
import { ClientNotices } from '../clients/note-notices';
import { POLL } from '../context';
import { Halves } from '../halves';
import { SaleSection } from '../sale/sale-section';
import { ActDialog } from './act-dialog';
import { useText } from './text';

export function DeskProgramScreen({ id }: { readonly id: string }) {
  return (
    <Loaded query={useQuery(getDeskProgram, { id }, POLL)} screen heights={[56, 44, 320]}>
      {(program) => <Detail program={program} />}
    </Loaded>
  );
}

function Detail({ program }: { readonly program: DeskProgram }) {
  const t = useText();
  const day = useDay();
  const format = useFormat();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const [act, setAct] = useState<DeskProgramAction>();
  const { id, client, next, actions, consultation, autoRenewal, timeZone, isClinician } = program;
  const first = (['answerReview', 'recordLab', 'recordPharmacy', 'markPaid'] as const).find((each) =>
    actions.includes(each),
  );
  const back = new URLSearchParams({ back: deskPaths.program(id) });
  const others = actions.filter((each) => each !== first);

  return (
    <Screen
      name="program"
      title={`${client.name} · ${format.text(program.name)}`}
      lead={
        <Row as="span" wraps>
          <ProgramBadge program={program} />
          {program.reference}
        </Row>
      }
      action={first && t(`acts.${first}.label`)}
      onBack={() => goBack(deskPaths.programs)}
      onSubmit={() => setAct(first)}
    >
      <ClientNotices clientId={client.id} />
      <Notice tone={next.step === 'mendPayment' || next.step === 'onHold' ? 'danger' : 'plain'}>
        {t(`next.${stepToWord(next)}`)}
      </Notice>
      {first === 'answerReview' && <EarlierFindings caseId={id} />}
      {others.length > 0 && (
        <Row gap={2} wraps>
          {others.map((action) => (
            <Button key={action} onClick={() => setAct(action)}>
              {t(`acts.${action}.label`)}
            </Button>
          ))}
        </Row>
      )}
      <Halves>
        <div>
          <Timeline
            {...{ program, timeZone }}
            extras={{
              consultation: consultation && (
                <ConsultationRow
                  {...{ consultation, timeZone }}
                  onOpen={() => navigate(deskPaths.consultation(consultation.id))}
                />
              ),
              refills: autoRenewal && program.orders.length > 0 && (
                <Hint>
                  {t(`renewal.${autoRenewal.state}`)}{' '}
                  {autoRenewal.nextChargeOn &&
                    t('renewal.next', {
                      amount: format.money(autoRenewal.amount),
                      date: day(autoRenewal.nextChargeOn),
                    })}
                </Hint>
              ),
            }}
            onSession={(bookingId) => navigate(deskPaths.booking(bookingId))}
          />
          {isClinician && <ChartSection bookingId={id} />}
        </div>
        <div>
          <ClientSection client={client} />
          <ReviewsSection
            program={program}
            timeZone={timeZone}
            onRecord={
              isClinician ? (recordId) => navigate(`${deskPaths.record(id, recordId)}?${back}`) : undefined
            }
          />
          <OrdersSection program={program} timeZone={timeZone} />
          <SaleSection saleId={id} />
        </div>
      </Halves>
      {act && <ActDialog act={act} program={program} onClose={() => setAct(undefined)} />}
    </Screen>
  );
}
