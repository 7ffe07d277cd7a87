import { useMemo, useRef } from 'react';
import { ApiError } from '../../client/api-error';
import { findZip } from '../../contract/availability';
import type { TypedAddress } from '../../contract/inputs';
import { useWidget } from '../../runtime/context';
import { useScope } from '../../runtime/scope';
import { useLanguage } from '../../runtime/text';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { FieldRow, TextField } from '../../ui/field';
import { Icon } from '../../ui/icon';
import { locateIcon } from '../../ui/more-icons';
import { useTask } from '../submit/use-task';
import { googleMaps } from './google-maps';
import { type LocationFailure, position } from './position';
import { StreetField } from './street-field';
import { useText } from './text';
import { useAddressLabels } from './use-address-labels';

const GOOGLE_PATIENCE = 5000;

interface AddressFieldsProps {
  readonly address: Partial<TypedAddress> | undefined;
  onLocationFailure(failure: LocationFailure): void;
}

/** The fields of a US address, which "Use my location" and Google's suggestions fill in. */
export function AddressFields({ address, onLocationFailure }: AddressFieldsProps) {
  const t = useText();
  const labels = useAddressLabels();
  const language = useLanguage();
  const send = useSend();
  const { toast } = useScope();
  const { mapsKey } = useWidget();
  const task = useTask();
  const placeId = useRef<HTMLInputElement>(null);
  const maps = useMemo(() => (mapsKey ? googleMaps(mapsKey, language) : undefined), [mapsKey, language]);

  function fill(found: Partial<TypedAddress>) {
    for (const [name, value] of Object.entries(found)) {
      const control = placeId.current?.form?.elements.namedItem(name);
      // Google seldom knows the apartment, and the client may have typed it already.
      if (control instanceof HTMLInputElement && (value || name !== 'line2')) control.value = value;
    }
    // As typing would, for a form that keeps what is in its fields.
    placeId.current?.dispatchEvent(new Event('input', { bubbles: true }));
  }

  /** The place id stands for what Google filled in, not for what the client makes of it. */
  const forgetPlace = () => fill({ placeId: '' });

  async function locate() {
    const here = await position();
    if (typeof here === 'string') return onLocationFailure(here);
    const { latitude, longitude } = here;
    const giveUp = new Promise<undefined>((resolve) => maps && setTimeout(resolve, GOOGLE_PATIENCE));
    const exact =
      maps && (await Promise.race([maps.addressAt(latitude, longitude).catch(() => undefined), giveUp]));
    try {
      fill(exact?.zip ? exact : await send(findZip, { latitude, longitude }));
      toast(t(exact?.zip ? 'foundAddress' : 'foundZip'));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'area.zipNotFound')) throw error;
      onLocationFailure('zipNotFound');
    }
  }

  const field = (name: keyof typeof labels) => ({ name, label: labels[name], defaultValue: address?.[name] });

  return (
    <>
      <Button css={{ alignSelf: 'flex-start' }} busy={task.busy} onClick={() => task.run(locate)}>
        {!task.busy && <Icon path={locateIcon} size={18} />}
        {t('useLocation')}
      </Button>
      <input ref={placeId} hidden readOnly name="placeId" defaultValue={address?.placeId} />
      <div onInput={forgetPlace}>
        <StreetField {...field('line1')} maps={maps} onPick={fill} />
      </div>
      <TextField {...field('line2')} optional autoComplete="address-line2" />
      <TextField {...field('city')} autoComplete="address-level2" onInput={forgetPlace} />
      <FieldRow>
        <TextField {...field('state')} autoComplete="address-level1" placeholder="TX" />
        <TextField {...field('zip')} autoComplete="postal-code" inputMode="numeric" onInput={forgetPlace} />
      </FieldRow>
    </>
  );
}
