import en from '../../../../locales/en/starter-menus.json';
import es from '../../../../locales/es/starter-menus.json';
import fr from '../../../../locales/fr/starter-menus.json';
import pt from '../../../../locales/pt/starter-menus.json';
import type { Written, WrittenBusiness } from '../../../domain/catalog/business-file';

type Service = Written<'services'>;
type Menu = Pick<WrittenBusiness, 'categories' | 'services' | 'facilities' | 'callOuts'>;
type Starter = Pick<Service, 'duration' | 'buffer' | 'forms' | 'priceFrom' | 'unit'> & {
  key: keyof typeof en.services;
  price: number;
};

const drip = { buffer: 15, forms: ['medicalConsent', 'ivPatientIntakeForm', 'infusionConsent'] };
const shot = { duration: 15, forms: ['medicalConsent', 'ivBoosterConsent'] };

/** By the key of their category. The prices are examples, in dollars. */
export const starterMenus = {
  'iv-therapy': [
    { key: 'hydration-drip', duration: 45, price: 129, ...drip },
    { key: 'myers-drip', duration: 60, price: 189, ...drip },
    { key: 'vitamin-c-drip', duration: 60, price: 179, ...drip },
    {
      key: 'nad-drip',
      duration: 120,
      buffer: 15,
      price: 399,
      forms: ['medicalConsent', 'nadIntakeForm', { form: 'nadInformedConsent', validDays: 90 }],
    },
    { key: 'b12-injection', price: 30, ...shot },
  ],
  aesthetics: [
    { key: 'aesthetic-consultation', duration: 30, price: 50 },
    {
      key: 'neurotoxin',
      duration: 30,
      price: 13,
      unit: { en: en.unit, es: es.unit, fr: fr.unit, pt: pt.unit },
      forms: ['medicalConsent', 'neurotoxinInjectablesIntake', 'informedConsentForNeurotoxin'],
    },
    {
      key: 'dermal-filler',
      duration: 60,
      price: 650,
      priceFrom: true,
      forms: ['medicalConsent', 'fillerMedicalHistory', 'dermalFillerConsent'],
    },
    {
      key: 'microneedling',
      duration: 60,
      buffer: 15,
      price: 275,
      forms: ['medicalConsent', 'microneedlineConsent'],
    },
    {
      key: 'prp-facial',
      duration: 75,
      buffer: 15,
      price: 550,
      forms: ['medicalConsent', 'microneedlineConsent', 'prpConsent'],
    },
  ],
  'weight-loss': [
    {
      key: 'weight-loss-visit',
      duration: 45,
      price: 99,
      forms: ['medicalConsent', 'weightlossquestionnaireforphytmedspa', 'informedconsentformforphytmedspa'],
    },
    {
      key: 'semaglutide-visit',
      duration: 15,
      price: 90,
      forms: ['medicalConsent', 'semaglutidescreeningtool', 'semaglutideInformedConsent'],
    },
    { key: 'weight-check-in', duration: 20, price: 45 },
    { key: 'lipotropic-injection', price: 35, ...shot },
  ],
} satisfies Record<string, Starter[]>;

export type MenuName = keyof typeof starterMenus;

/** Clients read a menu in their own language, whichever the desk is in. */
const inEveryLanguage = (read: (texts: typeof en) => string) => ({
  en: read(en),
  es: read(es),
  fr: read(fr),
  pt: read(pt),
});

export const categoryOf = (key: keyof typeof en.categories) => ({
  key,
  name: inEveryLanguage(({ categories }) => categories[key]),
});

export const nameOfStarter = ({ key }: Starter) => inEveryLanguage(({ services }) => services[key].name);

const isFrom = (name: MenuName, { key }: Partial<Service>) =>
  starterMenus[name].some((each) => each.key === key);

export const hasMenu = ({ services = [] }: Menu, name: MenuName): boolean =>
  services.some((each) => isFrom(name, each));

export const hasExamplePrice = ({ key, price, callOutPrice }: Partial<Service>): boolean =>
  Object.values<Starter[]>(starterMenus)
    .flat()
    .some((each) => each.key === key && [price, callOutPrice].includes(each.price));

export function withMenu(
  { categories = [], services = [], facilities = [], callOuts }: Menu,
  name: MenuName,
): Menu {
  const isMobileOnly = !!callOuts && facilities.length === 0;
  const added = starterMenus[name].map((starter: Starter): Service => {
    const { price, ...rest } = starter;
    return {
      ...rest,
      name: nameOfStarter(starter),
      description: inEveryLanguage((texts) => texts.services[starter.key].description),
      category: name,
      ...(!isMobileOnly && { price }),
      ...((isMobileOnly || (callOuts && name === 'iv-therapy')) && { callOutPrice: price }),
    };
  });
  return {
    categories: categories.some(({ key }) => key === name) ? categories : [...categories, categoryOf(name)],
    services: [...services, ...added],
  };
}

/** Its category stays while the clinic has a service of its own in it. */
export function withoutMenu({ categories = [], services = [] }: Menu, name: MenuName): Menu {
  const kept = services.filter((each) => !isFrom(name, each));
  return {
    categories: categories.filter(
      ({ key }) => key !== name || kept.some(({ category }) => category === name),
    ),
    services: kept,
  };
}
