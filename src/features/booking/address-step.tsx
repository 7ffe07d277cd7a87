import { Activity, useState } from 'react';
import { OwnAddressFields } from '../../blocks/address/own-address-fields';
import type { LocationFailure } from '../../blocks/address/position';
import { useAddressLabels } from '../../blocks/address/use-address-labels';
import { useText as useFirstText } from '../../blocks/booking-draft/booking-text';
import { useText } from '../../blocks/booking-draft/later-text';
import type { StepProps } from '../../blocks/booking-draft/steps';
import { useGoToStep, useSelection } from '../../blocks/booking-draft/use-selection';
import { Objection, readForm, useSubmit } from '../../blocks/submit/use-submit';
import { failureCode } from '../../client/api-error';
import { checkServiceArea } from '../../contract/availability';
import { typedAddress } from '../../contract/inputs';
import { useHost, useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useSend } from '../../runtime/use-send';
import { useTyped } from '../../runtime/use-typed';
import { AlertScreen } from '../../ui/alert-screen';
import { Button } from '../../ui/button';
import { Screen } from '../../ui/screen';

type Obstacle = LocationFailure | 'notServed';

export function AddressStep({ onBack, onNext }: StepProps) {
  const t = useText();
  const first = useFirstText();
  const shell = useShellText();
  const send = useSend();
  const goTo = useGoToStep();
  const labels = useAddressLabels();
  const { prefill } = useHost();
  const { kinds, business } = useWidget();
  const { address, enter, changeVisit } = useSelection();
  const { run, form } = useSubmit(labels, { 'area.zipNotFound': 'zip' });
  const { typed: unsent, keep, onInput } = useTyped('line1', 'line2', 'city', 'state', 'zip', 'placeId');
  const [obstacle, setObstacle] = useState<Obstacle>();

  const check = (values: object) =>
    run(async () => {
      const typed = readForm(typedAddress, values);
      keep(typed);
      const area = await send(checkServiceArea, { zip: typed.zip }).catch((error) => {
        if (failureCode(error) !== 'area.notServed') throw error;
      });
      if (!area) return setObstacle('notServed');
      if (area.state !== typed.state) {
        throw new Objection({
          field: 'state',
          message: t('address.otherState', { zip: typed.zip, state: area.state }),
        });
      }
      if (address && address.zip !== typed.zip) changeVisit({});
      enter({ address: typed, travelFee: area.travelFee });
      onNext();
    });

  function visitFacility() {
    changeVisit({ kind: 'facility' });
    goTo('facility');
  }

  return (
    <>
      {obstacle && (
        <AlertScreen
          title={t(`address.${obstacle}.title`)}
          text={t(`address.${obstacle}.text`, { phone: business.phone })}
          action={t(obstacle === 'notServed' ? 'address.change' : 'address.type')}
          onAction={() => setObstacle(undefined)}
        >
          {obstacle === 'notServed' && kinds.includes('facility') && (
            <Button onClick={visitFacility}>{first('kind.facility')}</Button>
          )}
        </AlertScreen>
      )}
      {/* Hidden and not removed, so that what was typed is still there afterwards. */}
      <Activity mode={obstacle ? 'hidden' : 'visible'}>
        <Screen
          name="address"
          narrow
          title={t('address.title')}
          lead={t('address.lead')}
          action={shell('next')}
          onBack={onBack}
          onSubmit={check}
          onInput={onInput}
          {...form}
        >
          <OwnAddressFields
            address={{ ...(address ?? prefill.address), ...unsent }}
            onLocationFailure={setObstacle}
          />
        </Screen>
      </Activity>
    </>
  );
}
