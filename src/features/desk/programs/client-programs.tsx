import { useState } from 'react';
import { useLocation } from 'wouter';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { listVirtualServices } from '../../../contract/consultations';
import { deskPaths } from '../../../contract/desk/paths';
import { startProgramForClient } from '../../../contract/desk/programs';
import type { ProgramOffer } from '../../../contract/program-shapes';
import { may } from '../../../domain/permissions';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { CheckField, SelectField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint } from '../../../ui/layout';
import { labeledOptions } from '../../../ui/options';
import { Section } from '../../../ui/section';
import { useDesk } from '../context';
import { changing } from './changing';
import { ProgramRows } from './program-rows';
import { useText } from './text';

/** A section for a client's page. A business that sells no programs has none. */
export function ClientPrograms({ clientId }: { readonly clientId: string }) {
  const t = useText();
  const mayStart = may(useDesk().staff, 'bookings.change');
  const offers = useQuery(listVirtualServices, {}).data?.programs;
  const [starting, setStarting] = useState(false);
  if (!offers?.length) return null;

  const start = mayStart && (
    <Button look="link" onClick={() => setStarting(true)}>
      {t('start.label')}
    </Button>
  );
  return (
    <Section title={t('title')} action={start}>
      <ProgramRows show="all" clientId={clientId}>
        <Hint>{t('noneForClient')}</Hint>
      </ProgramRows>
      {starting && <StartDialog {...{ clientId, offers }} onClose={() => setStarting(false)} />}
    </Section>
  );
}

interface StartDialogProps {
  readonly clientId: string;
  readonly offers: readonly ProgramOffer[];
  onClose(): void;
}

function StartDialog({ clientId, offers, onClose }: StartDialogProps) {
  const t = useText();
  const format = useFormat();
  const send = useSend();
  const { toast } = useScope();
  const [, navigate] = useLocation();
  const { formFor, field } = useSubmit({ offerId: t('start.program') });

  async function start({ offerId, confirmed }: Record<string, unknown>) {
    if (!confirmed) throw new Objection({ field: 'confirmed', message: t('start.unconfirmed') });
    const { id } = await changing(
      send(startProgramForClient, { clientId, offerId: String(offerId), confirmed: true }),
    );
    toast(t('start.done'));
    navigate(deskPaths.program(id));
  }

  return (
    <FormDialog title={t('start.label')} onClose={onClose} {...formFor(start)}>
      <p>{t('start.text')}</p>
      <SelectField {...field('offerId')}>
        {labeledOptions(offers, ({ name, price }) => `${format.text(name)} · ${format.money(price)}`)}
      </SelectField>
      <CheckField name="confirmed" label={t('start.confirm')} />
    </FormDialog>
  );
}
