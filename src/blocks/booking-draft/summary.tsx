import { useId, useState } from 'react';
import type texts from '../../../locales/en/visit.json';
import { hairline, medium, styled, wide } from '../../../styles/stitches';
import type { Bill } from '../../domain/pricing/bill';
import { hasEstimate } from '../../domain/pricing/bill';
import { useWidget } from '../../runtime/context';
import { formatAddress, useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { defineText } from '../../runtime/text';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { Icon, pinIcon } from '../../ui/icon';
import { IconLine } from '../../ui/icon-line';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { calendarIcon, downIcon, personIcon, tagIcon } from '../../ui/more-icons';
import { estimateOf } from './estimate';
import { type Step, type StepName, stepNames } from './steps';
import { usePriceTag } from './use-price-tag';
import { useProviders } from './use-providers';
import { useGoToStep, useSelection } from './use-selection';

const useText = defineText<typeof texts>(
  'visit',
  (language) => import(`../../../locales/${language}/visit.json`),
);

const Panel = styled('section', {
  borderBottom: hairline,
  background: '$wash',
  // Above a screen, it would push the list down under the thumb that picks from it.
  variants: { early: { true: { display: 'none' } } },
  [wide]: { '&&': { display: 'block', background: 'none' } },
});

const Toggle = styled('button', {
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  width: '100%',
  minHeight: 48,
  padding: '0 $4',
  border: 0,
  background: 'none',
  fontSize: '$small',
  fontWeight: 500,
  lineHeight: 1.3,
  cursor: 'pointer',
  '&:focus-visible': { outlineOffset: -2 },
  span: { flex: 1, paddingBlock: '$1', textAlign: 'start' },
  small: { display: 'block', color: '$muted', fontSize: 'inherit', fontWeight: 400 },
  '&[aria-expanded=true] svg': { rotate: '180deg' },
  [medium]: { paddingInline: '$8' },
  [wide]: { display: 'none' },
});

const Facts = styled(Stack, {
  padding: '$2 $4 $4',
  h2: { display: 'none' },
  variants: { closed: { true: { display: 'none' } } },
  [medium]: { paddingInline: '$8' },
  [wide]: { '&&': { display: 'flex', padding: '$6 $5' }, h2: { display: 'block' } },
});

/** The booking so far, with a way back to each choice. Where there is no side panel it folds into one row. */
export function Summary({ steps, step }: { readonly steps: readonly Step[]; readonly step: StepName }) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const priceTag = usePriceTag((price) => t('from', { price }));
  const goTo = useGoToStep();
  const factsId = useId();
  const widget = useWidget();
  const selection = useSelection();
  const { given, facility, address, travelFee, lines, providerId, visit, draft, choose } = selection;
  const early = stepNames.indexOf(step) <= stepNames.indexOf('services');
  const listed = useProviders(early && !draft.start ? null : visit).data;
  const time = useTimeFormat(listed?.timeZone);
  const [toggled, setToggled] = useState<{ step: StepName; open: boolean }>();
  const open = toggled?.step === step && toggled.open;

  // The checkout has the bill itself.
  const bill = step === 'checkout' || lines.length === 0 ? undefined : estimateOf(widget, selection);
  const saving = bill?.discounts.find(({ stage }) => stage === 'group')?.amount;
  const providerName = providerId
    ? (widget.provider ?? listed?.providers.find(({ id }) => id === providerId))?.name
    : draft.start && t('anyProvider');
  const when = draft.start && listed && time(draft.start, 'moment');

  const nameOf = ({ service, quantity }: (typeof lines)[number]) =>
    `${quantity > 1 ? `${quantity} × ` : ''}${format.text(service.name)}`;

  const link = (label: string, onClick: () => void) => (
    <Button look="link" aria-label={label} onClick={onClick}>
      {shell('change')}
    </Button>
  );

  function change(label: string, ...targets: StepName[]) {
    const target = targets.find((name) => steps.some((each) => each.name === name));
    return target && target !== step && link(label, () => goTo(target));
  }

  function openMenu() {
    choose({ givenServiceId: undefined, kind: selection.kind, facilityId: facility?.id });
    goTo('services');
  }

  return (
    <Panel part="summary" early={early}>
      <Toggle
        type="button"
        aria-expanded={open}
        aria-controls={factsId}
        onClick={() => setToggled({ step, open: !open })}
      >
        <span>
          {open ? t('title') : lines.map(nameOf).join(', ')}
          {!open && when && <small>{when}</small>}
        </span>
        {bill && <Total bill={bill} />}
        <Icon path={downIcon} size={18} />
      </Toggle>
      <Facts id={factsId} closed={!open}>
        <h2>{t('title')}</h2>
        {(facility || address) && (
          <IconLine icon={pinIcon} action={change(t('change.place'), 'address', 'facility', 'kind')}>
            <Text strong>{facility?.name ?? t('atYourAddress')}</Text>
            <Hint>{facility ? formatAddress(facility.address) : address && formatAddress(address)}</Hint>
            {travelFee > 0 && <Hint>{t('travelFee', { amount: format.money(travelFee, 'tag') })}</Hint>}
          </IconLine>
        )}
        {lines.length > 0 && (
          <IconLine
            icon={tagIcon}
            action={given ? link(t('change.services'), openMenu) : change(t('change.services'), 'services')}
          >
            {lines.map((line) => (
              <Text key={line.service.id} strong>
                {nameOf(line)}
                {(line.service.unit || line.service.priceFrom) && (
                  <Hint as="span" css={{ display: 'block', fontWeight: 400 }}>
                    {priceTag(line.service, [line.unitPrice])}
                  </Hint>
                )}
              </Text>
            ))}
          </IconLine>
        )}
        {providerName && (
          <IconLine icon={personIcon} action={change(t('change.provider'), 'time')}>
            <Text strong>{providerName}</Text>
          </IconLine>
        )}
        {draft.start && listed && (
          <IconLine icon={calendarIcon} action={change(t('change.time'), 'time')}>
            <Text strong>{time(draft.start, 'zonedTime')}</Text>
            <Hint>{time(draft.start, 'day')}</Hint>
          </IconLine>
        )}
        {bill && (
          <Stack gap={1} css={{ paddingTop: '$3', borderTop: hairline }}>
            <Row spread>
              <Text strong>{t('subtotal')}</Text>
              <Text strong figures>
                <Total bill={bill} />
              </Text>
            </Row>
            {saving && <Hint>{t('groupSaving', { amount: format.money(saving) })}</Hint>}
            {bill.tax && <Hint>{t('withTax', { amount: format.money(bill.tax) })}</Hint>}
            {hasEstimate(bill) && <Hint>{t('estimate')}</Hint>}
          </Stack>
        )}
      </Facts>
    </Panel>
  );
}

function Total({ bill }: { readonly bill: Bill }) {
  const t = useText();
  const price = useFormat().money(bill.total);
  return hasEstimate(bill) ? t('from', { price }) : price;
}

export function RunningTotal() {
  return <Total bill={estimateOf(useWidget(), useSelection())} />;
}
