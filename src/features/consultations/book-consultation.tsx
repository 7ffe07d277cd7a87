import { WithAccountDetails } from '../../blocks/account/with-account-details';
import { Loaded } from '../../blocks/query/loaded';
import { SignIn } from '../../blocks/sign-in/sign-in';
import { type About, describeConsultation } from '../../contract/consultations';
import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import { useClientId, useHost } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useGoBack } from '../../runtime/use-go-back';
import { useQuery } from '../../runtime/use-query';
import { DoctorStep } from './doctor-step';
import type { AddPerson } from './patient-field';
import { SummaryStep } from './summary-step';
import { useText } from './text';
import { TimeStep } from './time-step';
import { useChoices } from './use-choices';
import { WhereStep } from './where-step';

/** Books or moves a consultation of any kind. It shows the first step whose choice is missing. */
export function BookConsultation({
  about,
  AddPerson,
}: {
  readonly about: About;
  readonly AddPerson: AddPerson;
}) {
  const t = useText();
  const { money } = useFormat();
  const { code } = useHost();
  const signedIn = !!useClientId();
  const goBack = useGoBack();
  const { state, mode, doctor, start, undo } = useChoices();
  const mayAsk = signedIn || about.kind === 'offer';
  const query = useQuery(describeConsultation, mayAsk ? { about } : null, { keepPreviousData: true });

  const origin = {
    offer: virtualPaths.services,
    booking: paths.appointment(about.id),
    program: virtualPaths.program(code, about.id),
    consultation: virtualPaths.consultation(code, { type: 'service', id: about.id }),
  }[about.kind];
  const undoLast = () => undo(mode === 'video' ? 'start' : 'mode');

  if (!mayAsk) return <SignIn />;
  return (
    <Loaded query={query} screen heights={[56, 69, 86, 86]}>
      {(offer) => {
        // One that is being moved has been paid for.
        const fee =
          about.kind !== 'consultation' && offer.fee > 0 && t('fee', { fee: money(offer.fee, 'tag') });
        if (!state || !mode) return <WhereStep offer={offer} fee={fee} onBack={() => goBack(origin)} />;
        if (mode === 'video' && !doctor) return <DoctorStep {...{ about, state, fee }} />;
        if (mode === 'video' && !start) return <TimeStep {...{ about, state, offer, fee }} />;
        if (!signedIn) return <SignIn lead={t('signInLead')} onBack={undoLast} />;
        return (
          <WithAccountDetails onBack={undoLast}>
            <SummaryStep {...{ about, state, offer, AddPerson }} onBack={undoLast} />
          </WithAccountDetails>
        );
      }}
    </Loaded>
  );
}
