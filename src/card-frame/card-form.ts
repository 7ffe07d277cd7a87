import { formatAsTyped } from './as-typed';
import { brandMarks } from './brand-marks';
import { brandOf, digitsOf, securityCodeLength } from './card-number';
import { type Fault, type FieldName, fieldNames, type Typed } from './read-card';
import { type Wording, wordings } from './wording';

const autocomplete: Record<FieldName, AutoFill> = {
  number: 'cc-number',
  expiry: 'cc-exp',
  securityCode: 'cc-csc',
  zip: 'billing postal-code',
  street: 'billing address-line1',
};

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: Node[]
) {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  created.append(...children);
  return created;
}

function createField(name: FieldName) {
  const label = element('label', { for: name });
  const input = element('input', {
    id: name,
    name,
    autocomplete: autocomplete[name],
    inputmode: name === 'street' ? 'text' : 'numeric',
    spellcheck: 'false',
    'aria-required': 'true',
    'aria-describedby': `${name}-fault`,
  });
  const box = element('div', { class: 'box' }, input);
  const fault = element('p', { id: `${name}-fault`, class: 'fault' });
  if (name !== 'street') formatAsTyped(input, name);
  return { label, input, box, fault, root: element('div', { class: `field ${name}` }, label, box, fault) };
}

const eachField = <Value>(valueFor: (name: FieldName) => Value) =>
  Object.fromEntries(fieldNames.map((name) => [name, valueFor(name)])) as Record<FieldName, Value>;

export function createCardForm(asksStreet: boolean, on: { enter(): void; draw(): void }) {
  const asked = fieldNames.filter((name) => asksStreet || name !== 'street');
  const fields = eachField(createField);
  const brands = element('span', { class: 'brands' });
  brands.innerHTML = brandMarks;
  fields.number.box.append(brands);
  fields.number.input.placeholder = '1234 1234 1234 1234';
  const form = element('form', { novalidate: '' }, ...asked.map((name) => fields[name].root));
  const alert = element('p', { role: 'alert' });

  let wording = wordings.en;
  let faults: Fault[] = [];

  function faultText(field: FieldName | undefined): string {
    const fault = faults.find((each) => each.field === field);
    return fault ? wording.faults[fault.message].replace('{{code}}', fault.code ?? '') : '';
  }

  function draw(): void {
    const brand = brandOf(digitsOf(fields.number.input.value));
    for (const mark of brands.querySelectorAll('svg'))
      mark.classList.toggle('typed', mark.dataset.brand === brand);
    fields.expiry.input.placeholder = wording.placeholders.expiry;
    fields.securityCode.input.placeholder = wording.placeholders.securityCode.replace(
      '{{digits}}',
      String(securityCodeLength(brand)),
    );
    for (const name of fieldNames) {
      const { label, input, fault } = fields[name];
      label.textContent = wording.labels[name];
      fault.textContent = faultText(name);
      if (fault.textContent) input.setAttribute('aria-invalid', 'true');
      else input.removeAttribute('aria-invalid');
    }
    alert.textContent = faultText(undefined);
    on.draw();
  }

  for (const name of fieldNames) {
    fields[name].input.addEventListener('input', () => {
      faults = faults.filter(({ field }) => field && field !== name);
      draw();
    });
  }
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && !event.repeat && !event.isComposing) on.enter();
  });

  return {
    /** Shows the form, or changes its language. */
    show(next: Wording): void {
      wording = next;
      if (!form.isConnected) document.body.append(form, alert);
      draw();
    },
    /** Read from the boxes themselves, since a password manager may fill them and fire no event. */
    typed: (): Typed => Object.fromEntries(asked.map((name) => [name, fields[name].input.value])),
    showFaults(found: Fault[]): void {
      faults = found;
      draw();
      const first = fieldNames.find((name) => faults.some(({ field }) => field === name));
      if (first) fields[first].input.focus();
    },
  };
}
