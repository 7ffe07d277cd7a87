import type { ReactNode } from 'react';
import { CardDialog } from '../../blocks/payment/card-dialog';
import { Objection, readForm, useSubmit } from '../../blocks/submit/use-submit';
import type { Program } from '../../contract/program-shapes';
import {
  askDoctor,
  bookLab,
  cancelProgram,
  changeProgramCard,
  confirmDelivery,
  disableAutoRenewal,
  enableAutoRenewal,
} from '../../contract/programs';
import type { ProgramAction } from '../../domain/programs/vocabulary';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useSend } from '../../runtime/use-send';
import { CheckField, TextAreaField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Hint } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { changing } from './changing';
import { LabFields, lastLabDay } from './lab-fields';
import { useText } from './text';

const dialogActions = [
  'bookLab',
  'checkIn',
  'requestUpgrade',
  'confirmDelivery',
  'enableAutoRenewal',
  'disableAutoRenewal',
  'changeCard',
  'cancel',
] as const;

export type DialogAction = (typeof dialogActions)[number];

export const isDialogAction = (action: ProgramAction): action is DialogAction =>
  dialogActions.some((each) => each === action);

interface ProgramDialogProps {
  readonly action: DialogAction;
  readonly program: Program;
  onClose(): void;
}

interface Act {
  body?: ReactNode;
  go(values: Record<string, unknown>): Promise<Program>;
}

/** Says what an action will do and asks for what it needs, then does it. */
export function ProgramDialog({ action, program, onClose }: ProgramDialogProps) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { money } = useFormat();
  const { toast } = useScope();
  const { business } = useWidget();
  const { formFor, field } = useSubmit({
    note: t('ask.note'),
    placeId: t('lab.place'),
    date: t('lab.date'),
  });
  const { id: programId, offer, autoRenewal, account, refundIfCancelled } = program;
  const title = t(`action.${action}`);
  const text = <p>{t(`dialog.${action}.text`)}</p>;

  async function finish(change: Promise<Program>) {
    await changing(change);
    toast(t(`dialog.${action}.done`));
  }

  if (action === 'changeCard') {
    const change = (cardId: string) => finish(send(changeProgramCard, { programId, cardId }));
    return (
      <CardDialog
        title={title}
        action={shell('save')}
        current={account.card?.id}
        onCard={change}
        onClose={onClose}
      >
        {text}
      </CardDialog>
    );
  }

  const ask = (kind: 'checkIn' | 'upgrade'): Act => ({
    body: (
      <>
        <TextAreaField {...field('note')} />
        <Hint>{t('ask.emergency')}</Hint>
      </>
    ),
    go: ({ note }) => send(askDoctor, readForm(askDoctor.input, { programId, kind, note })),
  });

  const expectedAmount = autoRenewal?.amount ?? 0;
  const consent = t('renewal.consent', {
    business: business.name,
    amount: money(expectedAmount),
    days: offer.shipping?.refillDays ?? 0,
    refills: offer.shipping?.refills ?? 0,
  });

  const acts: Record<typeof action, Act> = {
    bookLab: {
      body: <LabFields program={program} />,
      go({ placeId, date }) {
        const day = String(date);
        if (day < program.today || day > lastLabDay(program))
          throw new Objection({ field: 'date', message: t('lab.badDate') });
        return send(bookLab, readForm(bookLab.input, { programId, placeId, date }));
      },
    },
    checkIn: ask('checkIn'),
    requestUpgrade: ask('upgrade'),
    confirmDelivery: { go: () => send(confirmDelivery, { programId }) },
    enableAutoRenewal: {
      // A changed amount is a new sentence, which has to be agreed to anew.
      body: <CheckField key={consent} name="consent" label={consent} />,
      go(values) {
        if (!values.consent) throw new Objection({ field: 'consent', message: t('renewal.unticked') });
        return send(enableAutoRenewal, { programId, expectedAmount, consent });
      },
    },
    disableAutoRenewal: { go: () => send(disableAutoRenewal, { programId }) },
    cancel: {
      body: (account.paid > 0 || account.authorized > 0) && (
        <Notice>
          {refundIfCancelled > 0
            ? t('cancel.refund', { amount: money(refundIfCancelled) })
            : t('cancel.noRefund')}{' '}
          {account.authorized > 0 && t('cancel.release', { amount: money(account.authorized) })}
        </Notice>
      ),
      go: () => send(cancelProgram, { programId }),
    },
  };

  const submit = async (values: Record<string, unknown>) => {
    await finish(acts[action].go(values));
    onClose();
  };

  return (
    <FormDialog
      title={title}
      action={action === 'checkIn' || action === 'requestUpgrade' ? t('ask.send') : title}
      dismiss={shell('back')}
      onClose={onClose}
      {...formFor(submit)}
    >
      {text}
      {acts[action].body}
    </FormDialog>
  );
}
