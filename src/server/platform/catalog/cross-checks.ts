import { type Business, CALL_OUTS, type Catalog } from '../../../domain/catalog/business-file';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import { type Finding, finding, type Path } from '../../../domain/findings';
import { builtInForm } from '../../../domain/forms/library/built-in-forms';
import type { Share } from '../../../domain/pricing/order';
import { stateOfZip } from '../../../domain/us-states';
import { mailMistakes } from './mail-texts';

type Named = [name: string, path: Path];

const keysOf = (items: readonly { key: string }[]) => items.map(({ key }) => key);

const keysAt = (items: readonly { key: string }[], ...path: Path) =>
  items.map(({ key }, index): Named => [key, [...path, index, 'key']]);

function repeats(names: Named[]): Finding[] {
  return names
    .filter(([name], index) => names.findIndex(([other]) => other === name) < index)
    .map(([name, path]) => finding('repeated', path, { name }));
}

function strangers(names: Named[], known: string[], what: string): Finding[] {
  const choices = known.length > 0 ? `Use one of: ${known.join(', ')}.` : 'Add it first.';
  return names
    .filter(([name]) => !known.includes(name))
    .map(([name, path]) => finding('unknown', path, { what, name, choices }));
}

const listed = (keys: string[] | undefined, ...path: Path) =>
  (keys ?? []).map((key, index): Named => [key, [...path, 'services', index]]);

const includedIn = ({ services }: Business['packages'][number], at: number) =>
  services.map(({ service }, index): Named => [service, ['packages', at, 'services', index, 'service']]);

function serviceMentions({ providers, plans, packages, rewardClub }: Business): Named[] {
  return [
    ...packages.flatMap(includedIn),
    ...providers.flatMap((provider, index) => listed(provider.services, 'providers', index)),
    ...plans.flatMap((plan, index) =>
      listed(
        plan.services.map(({ service }) => service),
        'plans',
        index,
      ),
    ),
    ...listed(rewardClub?.services, 'rewardClub'),
  ];
}

function* serviceMistakes({ services, categories }: Business): Generator<Finding> {
  const known = keysOf(categories);
  for (const [index, service] of services.entries()) {
    const path = ['services', index];
    if (service.addOn === (service.category !== undefined)) {
      yield finding('categoryOrAddOn', [...path, 'category']);
    }
    if (service.category) yield* strangers([[service.category, [...path, 'category']]], known, 'category');
    if (service.price === undefined && service.callOutPrice === undefined) {
      yield finding('noPrice', [...path, 'price']);
    }
    const addOns = keysOf(services.filter(({ addOn }) => addOn));
    for (const [place, key] of service.addOns?.entries() ?? []) {
      if (service.addOn || !addOns.includes(key))
        yield finding(service.addOn ? 'nestedAddOn' : 'notAddOn', [...path, 'addOns', place], { name: key });
    }
    if (!service.addOn && service.duration === 0) {
      yield finding('noDuration', [...path, 'duration']);
    }
  }
}

function* depositAndTaxMistakes(business: Business): Generator<Finding> {
  const { payments, services } = business;
  const takesMoney = (deposit: Share | undefined) => Object.values(deposit ?? {}).some(Boolean);
  if (!payments.gateway) {
    if (takesMoney(payments.deposit)) yield finding('needsCards', ['payments', 'deposit']);
    if (payments.cardOnFile) yield finding('needsCards', ['payments', 'cardOnFile']);
    for (const [index, { deposit }] of services.entries())
      if (takesMoney(deposit)) yield finding('needsCards', ['services', index, 'deposit']);
  }
  if (hasTaxRate(business)) return;
  for (const list of ['services', 'retail'] as const) {
    for (const [index, { taxable }] of business[list].entries())
      if (taxable) yield finding('noTaxRate', [list, index, 'taxable']);
  }
}

export const hasTaxRate = ({ taxPercent, facilities }: Business): boolean =>
  taxPercent !== undefined || facilities.some((facility) => facility.taxPercent !== undefined);

function* resourceMistakes({ facilities, services }: Business): Generator<Finding> {
  for (const [at, { resources }] of facilities.entries())
    yield* repeats(keysAt(resources, 'facilities', at, 'resources'));
  const known = new Set(facilities.flatMap(({ resources }) => keysOf(resources)));
  const needed = services.flatMap(({ needs }, at) =>
    needs.map((key, index): Named => [key, ['services', at, 'needs', index]]),
  );
  yield* strangers(needed, [...known], 'resource');
}

function* formMistakes(business: Business): Generator<Finding> {
  const lists = (['services', 'consultations', 'programs'] as const).flatMap((name) =>
    business[name].map(({ forms }, at) =>
      forms.map(({ form }, index): Named => [form, [name, at, 'forms', index]]),
    ),
  );
  const assessments = business.programs.flatMap((program, at) =>
    (['assessment', 'reassessment'] as const).map((name): Named => [program[name], ['programs', at, name]]),
  );
  yield* lists.flatMap(repeats);
  for (const [id, path] of [...lists.flat(), ...assessments]) {
    if (builtInForm(id) || business.forms.own.some((own) => own.id === id)) continue;
    yield finding('unknownForm', path, { name: id });
  }
}

function* consultationMistakes(business: Business): Generator<Finding> {
  const { consultations, programs, providers, services, facilities } = business;
  const doctors = providers.filter(({ hours }) => Object.hasOwn(hours, VIRTUAL));
  const mentions = (['services', 'programs'] as const).flatMap((name) =>
    business[name].flatMap(({ consultation }, at): Named[] =>
      consultation ? [[consultation, [name, at, 'consultation']]] : [],
    ),
  );
  yield* strangers(mentions, keysOf(consultations), 'consultation');

  for (const [at, { doctors: listed = [] }] of consultations.entries()) {
    const named = listed.map((key, index): Named => [key, ['consultations', at, 'doctors', index]]);
    yield* strangers(named, keysOf(providers), 'provider');
  }
  for (const doctor of doctors.filter(({ email }) => !email)) {
    yield finding('doctorEmail', ['providers', providers.indexOf(doctor), 'email']);
  }
  for (const [at, { sessions, labs }] of programs.entries()) {
    yield* repeats(keysAt(labs?.places ?? [], 'programs', at, 'labs', 'places'));
    if (!sessions) continue;
    const atFacility = services.filter(({ addOn, price }) => !addOn && price !== undefined);
    yield* strangers(
      [[sessions.service, ['programs', at, 'sessions', 'service']]],
      keysOf(atFacility),
      'service',
    );
  }
  const namesake = facilities.findIndex(({ key }) => key === VIRTUAL);
  if (namesake >= 0)
    yield finding('reservedKey', ['facilities', namesake, 'key'], { name: VIRTUAL, what: 'consultations' });
}

function* businessMistakes(business: Business): Generator<Finding> {
  const { facilities, providers, services, callOuts, payments } = business;
  for (const name of [
    'facilities',
    'categories',
    'providers',
    'plans',
    'packages',
    'consultations',
    'programs',
  ] as const) {
    yield* repeats(keysAt(business[name], name));
  }
  // Both are lines of one bill.
  yield* repeats([...keysAt(services, 'services'), ...keysAt(business.retail, 'retail')]);
  yield* repeats(business.webhooks.map(({ url }, index): Named => [url, ['webhooks', index, 'url']]));
  yield* repeats(keysAt(payments.hostedCheckouts, 'payments', 'hostedCheckouts'));
  yield* repeats(
    (['promoCodes', 'giftCards'] as const).flatMap((name) =>
      business[name].map(({ code }, index): Named => [code, [name, index, 'code']]),
    ),
  );

  yield* business.packages.map(includedIn).flatMap(repeats);
  yield* serviceMistakes(business);
  yield* depositAndTaxMistakes(business);
  yield* resourceMistakes(business);
  yield* formMistakes(business);
  yield* mailMistakes(business);
  yield* consultationMistakes(business);
  yield* strangers(
    business.promoCodes.flatMap((promo, index) => listed(promo.services, 'promoCodes', index)),
    keysOf([...services, ...business.consultations, ...business.programs]),
    'service',
  );
  yield* strangers(serviceMentions(business), keysOf(services), 'service');
  yield* strangers(
    providers.flatMap(({ hours }, index) =>
      Object.keys(hours).map((place): Named => [place, ['providers', index, 'hours', place]]),
    ),
    [
      ...keysOf(facilities),
      ...(callOuts ? [CALL_OUTS] : []),
      ...(business.consultations.length > 0 ? [VIRTUAL] : []),
    ],
    'place',
  );

  if (callOuts && !stateOfZip(callOuts.baseZip)) yield finding('unknownZip', ['callOuts', 'baseZip']);
  if (callOuts && callOuts.radiusMiles === undefined && callOuts.zips.length === 0) {
    yield finding('noArea', ['callOuts']);
  }
  if (!payments.gateway && !payments.atVisit && payments.hostedCheckouts.length === 0) {
    yield finding('noWayToPay', ['payments']);
  }
  if (business.plans.length > 0 && !payments.gateway) {
    yield finding('plansNeedGateway', ['plans']);
  }
}

function* affiliateMistakes({ affiliates, businesses }: Catalog): Generator<Finding> {
  const given = (name: 'email' | 'promoCode') =>
    affiliates.flatMap(({ [name]: value }, at): Named[] =>
      value ? [[value, ['affiliates', at, name]]] : [],
    );
  const promoCodes = businesses.flatMap((business) => business.promoCodes.map(({ code }) => code));
  yield* repeats(keysAt(affiliates, 'affiliates'));
  yield* repeats(given('email'));
  yield* strangers(given('promoCode'), [...new Set(promoCodes)], 'promo code');
}

/** What is wrong between the parts of a file whose every part has the right shape. */
export function crossCheck(catalog: Catalog): Finding[] {
  const { organization, businesses } = catalog;
  const widgetCodes = businesses.flatMap(({ code, providers }, at): Named[] => [
    [code, ['businesses', at, 'code']],
    ...providers.flatMap(({ widgetCode }, index): Named[] =>
      widgetCode ? [[widgetCode, ['businesses', at, 'providers', index, 'widgetCode']]] : [],
    ),
  ]);
  if (organization) widgetCodes.unshift([organization.code, ['organization', 'code']]);

  return [
    ...repeats(widgetCodes),
    ...affiliateMistakes(catalog),
    ...businesses.flatMap((business, at) =>
      [...businessMistakes(business)].map((each) => ({ ...each, path: ['businesses', at, ...each.path] })),
    ),
  ];
}
