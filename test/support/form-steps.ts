// What a client does with a form in the browser.
import { getForm } from '../../src/contract/forms';
import { questionsIn } from '../../src/domain/forms/resolved-form';
import { validAnswers } from './form-answers';
import { press } from './screen';

/** Runs in the page, because a round trip for each of some five hundred answers would take minutes. */
async function enterAnswers(form, entries) {
  const rendered = () => new Promise((resolve) => setTimeout(resolve));
  const named = (name) => [...form.querySelectorAll(`[name="${name}"]`)];
  async function type(name, value) {
    const [control] = named(name);
    if (value === undefined || !control) return;
    // React ignores a value that is set through the element's own property.
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(control), 'value').set.call(control, String(value));
    control.dispatchEvent(new Event('input', { bubbles: true }));
    await rendered();
  }
  async function tick(name, index) {
    if (!named(name)[index].checked) named(name)[index].click();
    await rendered();
  }

  for (const [{ id, kind, options }, answer] of entries) {
    const place = (option) => options.findIndex((each) => each.id === option);
    if (kind === 'text' || kind === 'number') await type(id, answer);
    if (kind === 'acknowledgment') await tick(id, 0);
    if (kind === 'yesNo') await tick(id, answer.yes ? 0 : 1);
    if (kind === 'choice') await tick(id, place(answer));
    for (const option of answer.chosen ?? []) await tick(id, place(option));
    await type(`${id}:details`, answer.details ?? answer.other);
    const boxes =
      kind === 'date' ? ['year', 'month', 'day'].map((part, index) => [part, answer.split('-')[index]]) : [];
    if (kind === 'bodySize')
      boxes.push(['ft', Math.floor(answer.height / 12)], ['in', answer.height % 12], ['lb', answer.weight]);
    for (const [box, value] of boxes) await type(`${id}.${box}`, value);
  }
}

/** Answers the form on screen, up to its last page, as an adult who trips no rule unless `given` does. */
export async function fillIn(page, server, formId: string, given = {}) {
  const { form, today } = await server.call(getForm, { formId, language: 'en' });
  const answers = validAnswers(form, today, given);
  const pages = form.wizard ? form.sections.map((section) => [section]) : [form.sections];
  for (const [index, sections] of pages.entries()) {
    if (index > 0) await press(page, 'Next');
    await page.getByRole('group', { name: sections[0].heading }).first().waitFor();
    const entries = questionsIn({ sections }).flatMap((question) =>
      question.id in answers ? [[question, answers[question.id]]] : [],
    );
    await page.locator('form').evaluate(enterAnswers, entries);
  }
  return { form, answers };
}

export const agreeToSign = (page) => page.getByLabel('I agree to sign this form').check();

export async function typeSignature(page, name = 'Alex Example') {
  await agreeToSign(page);
  await press(page, 'Add Signature');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Type' }).check();
  await dialog.getByLabel('Full name').fill(name);
  await press(dialog, 'Save');
}

/** Draws a stroke through points given as shares of the pad's width and height. */
export async function drawStroke(page, ...points: number[][]) {
  const { x, y, width, height } = await page.locator('[part=signature]').boundingBox();
  for (const [index, [across, down]] of points.entries()) {
    await page.mouse.move(x + across * width, y + down * height, { steps: index === 0 ? 1 : 6 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
