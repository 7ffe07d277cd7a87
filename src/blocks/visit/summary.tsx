import { useId, useState } from 'react';
import { hairline, medium, styled, wide } from '../../../styles/stitches';
import { useWidget } from '../../runtime/context';
import { formatAddress, useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { Icon, pinIcon } from '../../ui/icon';
import { IconLine } from '../../ui/icon-line';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { calendarIcon, downIcon, personIcon, tagIcon } from '../../ui/more-icons';
import { type Step, type StepName, stepNames } from './steps';
import { useText } from './text';
import { useProviders } from './use-providers';
import { useQuote } from './use-quote';
import { useGoToStep, useSelection } from './use-selection';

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
  cursor: 'pointer',
  '&:focus-visible': { outlineOffset: -2 },
  span: { flex: 1, overflow: 'hidden', textAlign: 'start', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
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
  const goTo = useGoToStep();
  const factsId = useId();
  const { provider: ownProvider } = useWidget();
  const { facility, address, lines, providerId, visit, draft, entries } = useSelection();
  const early = stepNames.indexOf(step) <= stepNames.indexOf('services');
  const listed = useProviders(early && providerId === undefined ? null : visit).data;
  const bill = useQuote(step === 'checkout').quote.data?.bill;
  const time = useTimeFormat(listed?.timeZone);
  const [toggled, setToggled] = useState<{ step: StepName; open: boolean }>();
  const open = toggled?.step === step ? toggled.open : step === 'checkout';

  const travelFee = address ? (entries.travelFee ?? 0) : 0;
  const total = step === 'checkout' ? bill?.total : undefined;
  const sum = format.money(total ?? lines.reduce((all, { price }) => all + price, travelFee));
  const providerName =
    providerId === null
      ? t('anyProvider')
      : (ownProvider ?? listed?.providers.find(({ id }) => id === providerId))?.name;

  const nameOf = ({ service, quantity }: (typeof lines)[number]) =>
    `${quantity > 1 ? `${quantity} × ` : ''}${format.text(service.name)}`;

  function change(label: string, ...targets: StepName[]) {
    const target = targets.find((name) => steps.some((each) => each.name === name));
    if (!target || target === step) return undefined;
    return (
      <Button look="link" aria-label={label} onClick={() => goTo(target)}>
        {shell('change')}
      </Button>
    );
  }

  return (
    <Panel part="summary" early={early}>
      <Toggle
        type="button"
        aria-expanded={open}
        aria-controls={factsId}
        onClick={() => setToggled({ step, open: !open })}
      >
        <span>{open ? t('title') : lines.map(nameOf).join(', ')}</span>
        {sum}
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
          <IconLine icon={tagIcon} action={change(t('change.services'), 'services')}>
            {lines.map((line) => (
              <Text key={line.service.id} strong>
                {nameOf(line)}
              </Text>
            ))}
          </IconLine>
        )}
        {providerName && (
          <IconLine icon={personIcon} action={change(t('change.provider'), 'provider')}>
            <Text strong>{providerName}</Text>
          </IconLine>
        )}
        {draft.start && listed && (
          <IconLine icon={calendarIcon} action={change(t('change.time'), 'time')}>
            <Text strong>{time(draft.start, 'zonedTime')}</Text>
            <Hint>{time(draft.start, 'day')}</Hint>
          </IconLine>
        )}
        {lines.length > 0 && (
          <Row spread css={{ paddingTop: '$3', borderTop: hairline }}>
            <Text strong>{t(total === undefined ? 'subtotal' : 'total')}</Text>
            <Text strong figures>
              {sum}
            </Text>
          </Row>
        )}
      </Facts>
    </Panel>
  );
}
