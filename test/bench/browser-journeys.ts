// What a client presses: its name, its selector, and then what is typed or which step it leads to.

const NEXT = '[part~=primary]';

/** `shows` is what tells that the step is usable. */
const step = (name: string, shows: string) => ({ name, shows });

const toClinic = [
  ['to the locations', '[part~=choice]', step('facility', '[part~=choice]')],
  ['to the services', '[part~=choice]', step('services', '[part~=service]')],
];

const toTimes = (service: string) => [
  ['pick a service', `[part~=service]:has-text("${service}")`],
  ['to the times', NEXT, step('time', '[part~=time]')],
];

const toSignIn = [
  ['pick a day', '[part~=day] >> nth=3'],
  ['to the sign-in', '[part~=time]', step('sign-in', '[type=email]')],
  ['type an email', '[type=email]', 'client@example.com'],
  ['ask for the password', 'button:has-text("with a password")'],
  ['type a password', '[type=password]', 'wellness-demo'],
];

const toCheckout = ['to the checkout', NEXT, step('checkout', 'iframe')];
const toPeople = ['to the people', NEXT, step('people', 'select[name]')];

export const journeys = {
  'A plain booking': [
    ...toClinic,
    ...toTimes('Myers'),
    ...toSignIn,
    toCheckout,
    ['pick a way to pay', 'label:has-text("Pay at the visit")'],
    ['accept the requirements', '[name=requirements]'],
    ['to the confirmation', NEXT, step('confirmation', 'h2')],
  ],
  'A visit at home': [
    ['to the address', '[part~=choice]:has-text("Mobile")', step('address', '[name=zip]')],
    ['type a street', '[name=line1]', '1100 Congress Ave'],
    ['type a city', '[name=city]', 'Austin'],
    ['type a state', '[name=state]', 'TX'],
    ['type a ZIP code', '[name=zip]', '78701'],
    ['to the services', NEXT, step('services', '[part~=service]')],
    ...toTimes('Myers'),
  ],
  'A service with a form to sign later': [
    ...toClinic,
    ...toTimes('Athletic'),
    ...toSignIn,
    toPeople,
    toCheckout,
  ],
  'A service with a medical consent': [
    ...toClinic,
    ...toTimes('NAD'),
    ...toSignIn,
    toPeople,
    ['to the consent', NEXT, step('form', '[name=name]')],
  ],
};
