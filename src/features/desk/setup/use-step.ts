import { useLocation } from 'wouter';
import type { SetupStep } from '../../../contract/desk/paths';
import { deskPaths, setupSteps } from '../../../contract/desk/paths';
import { useShellText } from '../../../runtime/shell-text';
import { useSetupText } from './text';

/** The props that every step gives its screen, and the way on. */
export function useStep(step: SetupStep) {
  const t = useSetupText();
  const shell = useShellText();
  const [, navigate] = useLocation();
  const [before, after] = [-1, 1].map((by) => setupSteps[setupSteps.indexOf(step) + by]);
  const screen = {
    name: `setup-${step}`,
    title: t(`${step}.title`),
    lead: t(`${step}.lead`),
    action: shell('continue'),
    onBack: before && (() => navigate(deskPaths.setup(before))),
  };
  const next = () => navigate(after ? deskPaths.setup(after) : deskPaths.day);
  return { screen, next };
}
