import { CALL_OUTS } from '../../../../domain/catalog/business-file';
import { withValue } from '../../../../domain/catalog/paths';
import { VIRTUAL } from '../../../../domain/catalog/virtual-care';
import type { Edit } from './stored-drafts';

/** Providers' hours go with their place, though only on saving, so that a change of mind loses nothing. */
export function withoutStrayHours<Sent extends Edit>(edit: Sent): Sent {
  const { facilities = [], callOuts, consultations = [], providers = [] } = edit.settings.business ?? {};
  const places = [
    ...facilities.map(({ key }) => key),
    callOuts && CALL_OUTS,
    consultations.length > 0 && VIRTUAL,
  ];
  return providers
    .flatMap(({ hours = {} }, at) =>
      Object.keys(hours)
        .filter((place) => !places.includes(place))
        .map((place) => ['settings', 'business', 'providers', at, 'hours', place]),
    )
    .reduce((pruned, path) => withValue(pruned, path, undefined), edit);
}
