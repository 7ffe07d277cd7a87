import { useLocation, useSearchParams } from 'wouter';
import type { About } from '../../contract/consultations';
import { virtualPaths } from '../../contract/virtual-paths';
import { consultationModes } from '../../domain/consultation';
import { useGoBack } from '../../runtime/use-go-back';

const aboutKinds = ['offer', 'booking', 'program', 'consultation'] as const;

export const ANY_DOCTOR = 'any';

type Choice = 'state' | 'mode' | 'doctor' | 'start' | 'person';

/** A consultation in the making lives in the route, so that it outlasts a detour to a form or a profile. */
export function useChoices() {
  const [query] = useSearchParams();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const kind = aboutKinds.find((each) => each === query.get('about'));
  const id = query.get('id');
  const doctor = query.get('doctor');

  /** The same choices with some changed, or with `null` undone. */
  function pathWith(change: Partial<Record<Choice, string | null>>, path: string = virtualPaths.services) {
    const next = new URLSearchParams(query);
    for (const [name, value] of Object.entries(change)) {
      if (value === null) next.delete(name);
      else next.set(name, value);
    }
    return `${path}?${next}`;
  }

  return {
    about: (kind && id ? { kind, id } : undefined) satisfies About | undefined,
    state: query.get('state'),
    mode: consultationModes.find((each) => each === query.get('mode')),
    doctor,
    doctorId: doctor && doctor !== ANY_DOCTOR ? doctor : undefined,
    start: Number(query.get('start')) || undefined,
    /** A dependent's id. It is chosen on the last step, and so is not a step to go back to. */
    personId: query.get('person') ?? undefined,
    setPerson: (person: string | null) => navigate(pathWith({ person }), { replace: true }),
    pathWith,
    choose: (change: Partial<Record<Choice, string | null>>) => navigate(pathWith(change)),
    undo: (choice: Choice) => goBack(pathWith({ [choice]: null })),
  };
}

export const viewerZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
