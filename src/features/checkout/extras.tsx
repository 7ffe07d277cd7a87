import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { styled } from '../../../styles/stitches';
import type { Order } from '../../blocks/booking-draft/use-quote';
import { useGoToStep, useSelection } from '../../blocks/booking-draft/use-selection';
import { useText } from '../../blocks/checkout/text';
import { PackageUse } from '../../blocks/packages/package-use';
import type { Quote } from '../../contract/checkout';
import { listPeople } from '../../contract/people';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { IconLine } from '../../ui/icon-line';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { peopleIcon } from '../../ui/more-icons';
import { VisitCodeField, VisitCodes } from './codes';
import { CreditsField, IncludedServices } from './membership-use';
import { type Note, NoteField } from './note';
import { Tip } from './tip';

const Links = styled(Row, {
  '&&': { gap: '0 $5' },
  '> button': { flex: '0 1 auto', textAlign: 'start', minHeight: 36, marginBlock: 0, paddingBlock: 0 },
});

interface ExtrasProps {
  readonly order: Order;
  readonly quote: Quote;
  readonly note: Note;
  readonly takesTips: boolean;
}

/** All that is optional. Each is a link until it is pressed or has a value. */
export function Extras({ order, quote, note, takesTips }: ExtrasProps) {
  const t = useText();
  const goTo = useGoToStep();
  const { kind, entries, asksWho, choose, enter } = useSelection();
  const [opened, setOpened] = useState(() => [
    entries.credits && 'credits',
    entries.tip && 'tip',
    entries.hasNote && 'note',
  ]);
  const credits = quote.allowance?.credits;

  const extras: [name: string, link: string, field: ReactNode][] = [
    ['code', t('codes.label'), <VisitCodeField key="code" order={order} quote={quote} />],
    [
      'credits',
      t('membership.spend', { count: credits?.count ?? 0 }),
      !!(credits?.count || order.credits) && <CreditsField order={order} quote={quote} />,
    ],
    ['note', t('note.add'), <NoteField key="note" note={note} isMobile={kind === 'mobile'} />],
    ['tip', t('tip.title'), takesTips && <Tip subtotal={quote.bill.subtotal} />],
  ];
  const offered = extras.filter(([, , field]) => field);

  function open(name: string, form: HTMLFormElement | null) {
    flushSync(() => setOpened([...opened, name]));
    // The link has gone, and the focus must not go with it.
    form?.querySelector<HTMLElement>(`[name=${name}]`)?.focus();
  }

  function choosePeople() {
    choose({ forOthers: true });
    goTo('people');
  }

  return (
    <>
      {asksWho && <People onChange={choosePeople} />}
      {!!quote.packages?.length && (
        <PackageUse
          packages={quote.packages}
          isUsed={order.usePackages}
          onChange={(isUsed) => enter({ skipPackages: !isUsed })}
        />
      )}
      <IncludedServices order={order} quote={quote} />
      <VisitCodes quote={quote} />
      {offered.map(([name, , field]) => opened.includes(name) && <Stack key={name}>{field}</Stack>)}
      <Links wraps>
        {offered.map(
          ([name, link]) =>
            !opened.includes(name) && (
              <Button key={name} look="link" onClick={({ currentTarget }) => open(name, currentTarget.form)}>
                {link}
              </Button>
            ),
        )}
        {!asksWho && (
          <Button look="link" onClick={choosePeople}>
            {t('who.someoneElse')}
          </Button>
        )}
      </Links>
    </>
  );
}

function People({ onChange }: { onChange(): void }) {
  const t = useText();
  const shell = useShellText();
  const { attendees } = useSelection();
  const names = (useQuery(listPeople, {}).data ?? [])
    .filter(({ id }) => attendees.some(({ personId }) => personId === id))
    .map(({ firstName, lastName }) => `${firstName} ${lastName}`);

  return (
    <IconLine
      icon={peopleIcon}
      action={
        <Button look="link" aria-label={t('who.change')} onClick={onChange}>
          {shell('change')}
        </Button>
      }
    >
      <Text strong>{t('who.title')}</Text>
      <Hint>{names.join(', ') || '…'}</Hint>
    </IconLine>
  );
}
