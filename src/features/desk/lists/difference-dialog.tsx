import { useState } from 'react';
import { GoButton } from '../../../blocks/navigation/go-button';
import { Loaded } from '../../../blocks/query/loaded';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { listActionItems } from '../../../contract/desk/action-items';
import {
  type DifferenceKind,
  getDifference,
  type PossibleDebt,
  resolveDifference,
} from '../../../contract/desk/gateway-differences';
import { deskPaths } from '../../../contract/desk/paths';
import type { SaleKindName } from '../../../domain/balance';
import { useFormat } from '../../../runtime/format';
import { refresh, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Card, Choice } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { POLL, useClinicTime } from '../context';
import { useText } from '../text';

const pages: Partial<Record<SaleKindName, (id: string) => string>> = {
  visit: deskPaths.booking,
  consultation: deskPaths.consultation,
  program: deskPaths.program,
};

const NONE = 'none';

interface DifferenceDialogProps {
  readonly differenceId: string;
  readonly kind: DifferenceKind;
  /** Whose it is, and how much. */
  readonly facts: string;
  onClose(): void;
}

/** Asks what a transaction that the restored books lack was for. */
export function DifferenceDialog({ differenceId, kind, facts, onClose }: DifferenceDialogProps) {
  const t = useText();
  const format = useFormat();
  const time = useClinicTime();
  const send = useSend();
  const { formFor } = useSubmit();
  const query = useQuery(getDifference, { differenceId }, POLL);
  const [picked, pick] = useState<string>();

  const title = t(`actionItems.kind.${kind}`);
  const debts = query.data?.debts ?? [];
  const fitting = debts.filter(({ fits }) => fits);
  const others = debts.filter(({ fits }) => !fits);
  const isRelease = kind === 'gatewayReleased';
  // Leaving a payment out may have it made again, so that is chosen for nobody while a debt could be its own.
  const obvious = isRelease || debts.length === 0 ? NONE : fitting.length === 1 ? fitting[0]?.id : undefined;
  const chosen = picked ?? obvious;

  const nameOf = ({ kind: debt, name, start }: PossibleDebt) =>
    [t(`differences.debt.${debt}`, { name: format.text(name) }), start && time(start, 'moment')]
      .filter(Boolean)
      .join(' · ');

  async function resolve() {
    if (!chosen) throw new Objection({ field: 'debt', message: t('differences.choose') });
    await send(resolveDifference, { differenceId, saleId: chosen === NONE ? null : chosen });
    await refresh(listActionItems);
  }

  if (!query.data) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Loaded query={query} heights={[48, 72]}>
          {() => null}
        </Loaded>
      </Dialog>
    );
  }

  return (
    <FormDialog title={title} action={t('differences.resolve')} onClose={onClose} {...formFor(resolve)}>
      <Text strong>{facts}</Text>
      {fitting.length === 0 && (
        <p>{t(debts.length > 0 ? `differences.first.${kind}` : 'differences.lost')}</p>
      )}
      {fitting.length === 0 && others.length > 0 && (
        <Stack as="ul" gap={2}>
          {others.map((debt) => {
            const page = pages[debt.kind]?.(debt.id);
            return (
              <Card as="li" padded key={debt.id}>
                <Row>
                  <Text css={{ flex: 1 }}>{nameOf(debt)}</Text>
                  {page && <GoButton to={page}>{t('actionItems.open')}</GoButton>}
                </Row>
              </Card>
            );
          })}
        </Stack>
      )}
      {!isRelease && debts.length > 0 && (
        <Stack gap={2} role="radiogroup" aria-label={title}>
          {fitting.map((debt) => (
            <Choice key={debt.id} name="debt" checked={chosen === debt.id} onChange={() => pick(debt.id)}>
              <Stack gap={0}>
                <Text strong>{nameOf(debt)}</Text>
                <Hint>{t('differences.record')}</Hint>
              </Stack>
            </Choice>
          ))}
          <Choice name="debt" checked={chosen === NONE} onChange={() => pick(NONE)}>
            <Stack gap={0}>
              <Text strong>{t('differences.leaveOut')}</Text>
              <Hint>{t('differences.leaveOutText')}</Hint>
            </Stack>
          </Choice>
        </Stack>
      )}
      {debts.length > 0 && <Hint>{t('differences.paused')}</Hint>}
    </FormDialog>
  );
}
