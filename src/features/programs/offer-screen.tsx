import type { ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { styled } from '../../../styles/stitches';
import { AmountList } from '../../blocks/bill/bill-table';
import { Loaded } from '../../blocks/query/loaded';
import { listVirtualServices } from '../../contract/consultations';
import { paths } from '../../contract/paths';
import type { ProgramOffer } from '../../contract/program-shapes';
import { virtualPaths } from '../../contract/virtual-paths';
import { useFormat } from '../../runtime/format';
import { useGoBack } from '../../runtime/use-go-back';
import { useQuery } from '../../runtime/use-query';
import { Emblem } from '../../ui/alert-screen';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { programPaths } from './paths';
import { useText } from './text';

const Numeral = styled(Emblem, { width: 24, height: 24, fontSize: '$small', fontWeight: 600 });

export function WithOffer({
  id,
  children,
}: {
  readonly id: string;
  children(offer: ProgramOffer): ReactNode;
}) {
  return (
    <Loaded query={useQuery(listVirtualServices, {})} screen heights={[56, 220, 120]}>
      {({ programs }) => {
        const offer = programs.find((each) => each.id === id);
        return offer ? children(offer) : <Redirect to={paths.notFound} replace />;
      }}
    </Loaded>
  );
}

/** What a program is, how it goes and what it costs, before anything is asked of the client. */
export function OfferScreen({ offer }: { readonly offer: ProgramOffer }) {
  const t = useText();
  const format = useFormat();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const { id, kind, labs, shipping, price, consultationFee, serviceFee } = offer;
  const steps = [
    'assessment' as const,
    ...(labs === 'before' ? (['labs'] as const) : []),
    'consultation' as const,
    ...(labs === 'after' ? (['labs'] as const) : []),
    ...(shipping ? (['shipped', 'refills'] as const) : (['inClinic'] as const)),
  ];
  const prices = [
    { label: t('bill.consultationFee'), amount: consultationFee },
    { label: t(`offer.price.${kind}`), amount: price },
    { label: t(`offer.serviceFee.${kind}`), amount: serviceFee },
  ];

  return (
    <Screen
      name="program-offer"
      prose
      title={format.text(offer.name)}
      lead={format.text(offer.description)}
      action={t('offer.start')}
      onBack={() => goBack(virtualPaths.services)}
      onSubmit={() => navigate(programPaths.preAssessment(id))}
    >
      <Section title={t('offer.how')}>
        <Stack as="ol" css={{ margin: 0, padding: 0 }}>
          {steps.map((step, index) => (
            <Row key={step} as="li" top>
              <Numeral aria-hidden="true">{index + 1}</Numeral>
              <div>
                <Text strong>{t(`offer.steps.${step}.title`)}</Text>
                <Hint>
                  {t(`offer.steps.${step}.text`, {
                    count: (step === 'shipped' ? shipping?.deliveryDays : shipping?.refillDays) ?? 0,
                  })}
                </Hint>
              </div>
            </Row>
          ))}
        </Stack>
      </Section>
      <Section title={t('offer.cost')}>
        <AmountList entries={prices.filter(({ amount }) => amount > 0)} />
        {consultationFee > 0 && <Hint>{t('offer.feeTerms')}</Hint>}
      </Section>
    </Screen>
  );
}
