import { useState } from 'react';
import { useLocation } from 'wouter';
import { ProviderChoices } from '../../blocks/provider-choices/provider-choices';
import { Loaded } from '../../blocks/query/loaded';
import { type About, listDoctors } from '../../contract/consultations';
import { virtualPaths } from '../../contract/virtual-paths';
import { useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { useText } from './text';
import { ANY_DOCTOR, useChoices } from './use-choices';

interface DoctorStepProps {
  readonly about: About;
  readonly state: string;
  readonly fee: string | false;
}

export function DoctorStep({ fee, ...where }: DoctorStepProps) {
  const t = useText();
  const shell = useShellText();
  const { phone } = useWidget().business;
  const [, navigate] = useLocation();
  const { choose, pathWith, undo } = useChoices();
  const query = useQuery(listDoctors, where);
  const [chosen, setChosen] = useState<string | null>(null);

  return (
    <Screen
      name="consultation-doctor"
      title={t('doctor.title')}
      lead={fee}
      action={query.data?.doctors.length !== 0 && shell('next')}
      onBack={() => undo('mode')}
      onSubmit={() => choose({ doctor: chosen ?? ANY_DOCTOR })}
    >
      <Loaded query={query} heights={[98, 112, 112]}>
        {({ doctors }) =>
          doctors.length === 0 ? (
            <Notice>{t('doctor.none', { phone })}</Notice>
          ) : (
            <ProviderChoices
              label={t('doctor.title')}
              anyLabel={t('doctor.any')}
              providers={doctors}
              chosen={chosen}
              onPick={setChosen}
              onProfile={(id) => navigate(pathWith({}, virtualPaths.doctor(id)))}
            />
          )
        }
      </Loaded>
    </Screen>
  );
}
