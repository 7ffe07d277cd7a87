import { LEAVE_OUT, type Question } from '../../../../contract/desk/imports';
import { shiftsOn } from '../../../../domain/availability/hours';
import type { Business, Facility, Provider, Service } from '../../../../domain/catalog/business-file';
import { textIn } from '../../../../domain/language';
import type { ImportJob } from '../importer';
import type { Field } from './layout';
import { itemNamed, type Named, personNamed, squeezed } from './names';
import type { Start } from './row-times';

/** Undefined while its question is open. */
export type Answered<T> = T | typeof LEAVE_OUT | undefined;

export const isSettled = <T>(answer: Answered<T>): answer is T =>
  answer !== undefined && answer !== LEAVE_OUT;

const theOnly = <T>(items: readonly T[]) => (items.length === 1 ? items[0] : undefined);

/** Which of the business's own things each name in a file stands for. What cannot be told is asked. */
export function nameResolver(job: Pick<ImportJob<Field>, 'choices' | 'ask'>, business: Business) {
  const { services, providers, facilities, language } = business;
  const idOf = (kind: string, name: string) => `${kind}:${squeezed(name) || name}`;
  // One question covers every spelling of a name, and an answer overrules a match.
  const asked = new Map(
    Object.keys(job.choices.answers ?? {}).map((key) => {
      const [kind = '', name = ''] = key.split(/:(.*)/s);
      return [idOf(kind, name), name];
    }),
  );

  function resolve<T extends Named>(
    kind: Question['kind'],
    written: string,
    items: readonly T[],
    match?: T,
  ): Answered<T> {
    const id = idOf(kind, written);
    if (match && !asked.has(id)) return match;
    const name = asked.get(id) ?? written;
    if (name) asked.set(id, name);
    const options = items.map((item) => ({ value: item.key, label: textIn(item.name, language) }));
    const answer = job.ask({ kind, name, options });
    return answer === LEAVE_OUT ? answer : items.find(({ key }) => key === answer);
  }

  function byName<T extends Named>(items: readonly T[], find: typeof itemNamed<T>) {
    const found = new Map<string, T | undefined>();
    return (name: string) => (found.has(name) ? found : found.set(name, find(items, name))).get(name);
  }
  const [serviceNamed, providerNamed, placeNamed] = [
    byName(services, itemNamed),
    byName(providers, personNamed),
    byName(facilities, itemNamed),
  ];

  /** Where the provider works, or else works at that hour. */
  function workplaceOf({ hours }: Provider, { day, minutes }: Start) {
    const theirs = facilities.filter(({ key }) => Object.hasOwn(hours, key));
    const isOpen = ({ key }: Facility) =>
      shiftsOn({ weekly: hours[key] ?? [] }, day).some(
        ({ opens, closes }) => opens <= minutes && minutes < closes,
      );
    return theOnly(facilities) ?? theOnly(theirs) ?? theOnly(theirs.filter(isOpen));
  }

  return {
    service: (name: string): Answered<Service> => resolve('service', name, services, serviceNamed(name)),

    provider: (name: string): Answered<Provider> =>
      resolve('provider', name, providers, name ? providerNamed(name) : theOnly(providers)),

    place(name: string, provider: Answered<Provider>, start: Start): Answered<Facility> {
      if (name)
        return resolve(
          'place',
          name,
          facilities,
          placeNamed(name) ??
            (itemNamed([{ key: business.code, name: business.name }], name) && theOnly(facilities)),
        );
      return isSettled(provider)
        ? (workplaceOf(provider, start) ?? resolve('place', '', facilities))
        : undefined;
    },

    /** Some systems write the client's zone beside a time that is on the clinic's clock. */
    clock(name: string, home: string): Answered<'file' | 'place'> {
      const clocks = [
        { key: 'place', name: home },
        { key: 'file', name },
      ] as const;
      const answer = resolve('zone', name, clocks);
      return isSettled(answer) ? answer.key : answer;
    },
  };
}
