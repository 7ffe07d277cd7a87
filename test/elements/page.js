export const { server } = document.documentElement.dataset;

export const loadScript = () =>
  new Promise((onload, onerror) => {
    const src = `${server}/embed/wellness.js`;
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });

/** Resolves with the first truthy answer. The test's own timeout ends the wait. */
export async function until(look) {
  while (!look()) await new Promise((resolve) => setTimeout(resolve, 20));
  return look();
}

export const find = (element, selector) => element.shadowRoot.querySelector(selector);
export const titleOf = (element) => find(element, 'h2[tabindex]')?.textContent;
export const shows = (element, title) => until(() => titleOf(element) === title);

/** Clicks the button or choice that has these words. */
export async function press(element, words) {
  const all = () => [...element.shadowRoot.querySelectorAll('button, label')];
  const target = await until(() =>
    all().find((each) => each.textContent.includes(words) && each.checkVisibility()),
  );
  target.click();
  await new Promise((resolve) => setTimeout(resolve));
}

const added = [];

export function add(attributes, tag = 'wellness-booking') {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  document.body.append(element);
  added.push(element);
  return element;
}

export async function open(attributes = { code: 'demo' }) {
  const element = add(attributes);
  await new Promise((resolve) => element.addEventListener('wellness-ready', resolve));
  return element;
}

export async function goToServices(element) {
  await press(element, 'Book a Facility Service');
  await press(element, 'Downtown Clinic');
  await shows(element, 'Choose your services');
}

/** The stores outlive their elements, and signing out is what empties them all. */
export async function cleanUp() {
  for (const element of added.splice(0)) element.remove();
  const last = await open();
  last.signOut();
  await until(() => !localStorage.getItem('wellness:demo')?.includes('facility'));
  added.pop().remove();
}
