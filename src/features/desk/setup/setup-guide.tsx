import type { ComponentProps } from 'react';
import { type ReactNode, useEffect } from 'react';
import { Redirect } from 'wouter';
import { keepSetupStep } from '../../../contract/desk/first-run';
import type { SetupStep } from '../../../contract/desk/paths';
import { deskPaths, setupSteps } from '../../../contract/desk/paths';
import { getDeskSession } from '../../../contract/desk/sign-in';
import type { WrittenBusiness } from '../../../domain/catalog/business-file';
import { may } from '../../../domain/permissions';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Stack } from '../../../ui/layout';
import { Screen } from '../../../ui/screen';
import { useDesk } from '../context';
import { blankAddress, PlaceAddress } from '../settings/common-fields';
import { TextSetting } from '../settings/kit/fields';
import { NameSetting } from '../settings/kit/items';
import { SettingsForm } from '../settings/kit/settings-form';
import { WordingSetting } from '../settings/kit/wording-setting';
import { BasicFields, LookFields } from '../settings/pages/clinic';
import { CallOuts, PlaceList } from '../settings/pages/places';
import { blankProvider, Licenses, ProviderList, WeeklyHours } from '../settings/pages/providers';
import { StaffSection } from '../settings/pages/staff';
import { SitesSetting } from '../settings/pages/website';
import { useText } from '../settings/text';
import { GuideFrame } from './guide-frame';
import { ReadyStep } from './ready-step';
import { ServicesStep } from './services-step';
import { useStep } from './use-step';

type StepFormProps = Pick<ComponentProps<typeof SettingsForm>, 'startWith' | 'children'>;

function StepForm({ step, ...form }: StepFormProps & { readonly step: SetupStep }) {
  const { screen, next } = useStep(step);
  return <SettingsForm {...screen} {...form} onSaved={next} />;
}

const firstPlace = ({ facilities, callOuts, state }: WrittenBusiness) =>
  facilities?.length || callOuts
    ? {}
    : { facilities: [{ key: 'main', name: '', address: { ...blankAddress(state), state } }] };

function PlaceStep() {
  const t = useText();
  return (
    <StepForm step="place" startWith={firstPlace}>
      <PlaceList>
        <NameSetting label={t('name')} plain />
        <PlaceAddress />
      </PlaceList>
      <CallOuts />
    </StepForm>
  );
}

const firstProvider = (business: WrittenBusiness) =>
  business.providers?.length
    ? {}
    : { providers: [{ key: 'provider', name: '', ...blankProvider(business) }] };

function ProvidersStep() {
  const t = useText();
  return (
    <StepForm step="providers" startWith={firstProvider}>
      <ProviderList>
        <NameSetting label={t('name')} plain />
        <WordingSetting at="title" label={t('providers.title')} />
        <TextSetting at="email" label={t('email')} hint={t('providers.emailHint')} type="email" />
        <Licenses />
        <div>
          <WeeklyHours />
        </div>
      </ProviderList>
    </StepForm>
  );
}

function StaffStep() {
  const { screen, next } = useStep('staff');
  return (
    <Screen prose {...screen} onSubmit={next}>
      <StaffSection />
    </Screen>
  );
}

const steps: Record<SetupStep, ReactNode> = {
  clinic: (
    <StepForm step="clinic">
      <Stack>
        <BasicFields />
      </Stack>
    </StepForm>
  ),
  look: (
    <StepForm step="look">
      <LookFields />
    </StepForm>
  ),
  place: <PlaceStep />,
  services: <ServicesStep />,
  providers: <ProvidersStep />,
  staff: <StaffStep />,
  website: (
    <StepForm step="website">
      <SitesSetting />
    </StepForm>
  ),
  ready: <ReadyStep />,
};

/** Each step saves as a settings page does, so the guide can be left anywhere. */
export function SetupGuide({ step: asked }: { readonly step: string | undefined }) {
  const send = useSend();
  const { staff } = useDesk();
  const step = may(staff, 'settings.change') ? setupSteps.find((each) => each === asked) : undefined;

  useEffect(() => {
    // If it cannot be kept, the guide resumes a step earlier.
    if (step)
      send(keepSetupStep, { step }).then(
        () => refresh(getDeskSession),
        () => {},
      );
  }, [step, send]);

  if (!step) return <Redirect to={deskPaths.day} replace />;
  return <GuideFrame step={step}>{steps[step]}</GuideFrame>;
}
