import { useLocation } from 'wouter';
import { deskPaths } from '../../../contract/desk/paths';
import { useShellText } from '../../../runtime/shell-text';
import { NewBusinessForm } from '../settings/pages/businesses';
import { GuideFrame } from './guide-frame';
import { useSetupText } from './text';

/** The guide's first step, on a server that has no business yet. */
export function FirstBusiness() {
  const t = useSetupText();
  const shell = useShellText();
  const [, navigate] = useLocation();
  return (
    <GuideFrame step="clinic" isFirst>
      <NewBusinessForm
        title={t('clinic.title')}
        lead={t('clinic.lead')}
        action={shell('continue')}
        onAdded={() => navigate(deskPaths.setup('look'), { replace: true })}
      />
    </GuideFrame>
  );
}
