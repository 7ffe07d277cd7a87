import { languages } from '../src/domain/language';
import { typedValue } from '../src/runtime/page-hints';

const textAttributes = [
  'code',
  'api',
  'theme',
  'service-id',
  'facility-id',
  'promo-code',
  'category-id',
  'form',
  'consultation-id',
  'routing',
  'display',
];
export const mirroredAttributes = [...textAttributes, 'no-header', 'isolated'];

export const propertyOf = (attribute: string) =>
  attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

const oneOf = (...values: string[]): Rule => [RegExp(`^(${values.join('|')})$`), values.join(', ')];

type Rule = [valid: RegExp, advice: string];

const rules: Record<string, Rule> = {
  theme: oneOf('light', 'dark', 'auto'),
  routing: oneOf('memory', 'hash'),
  display: oneOf('inline', 'popup'),
  lang: [RegExp(`^(${languages.join('|')})([-_]|$)`, 'i'), languages.join(', ')],
  api: [/^(https?:\/)?\//i, 'an address that starts with https://, http:// or /'],
};

/** An attribute's value. One that is empty or wrong counts as missing, so that its default applies. */
export function readAttribute(element: Element, name: string): string {
  const value = typedValue(element, name);
  return rules[name]?.[0].test(value) === false ? '' : value;
}

export function reportIfWrong(element: Element, name: string): void {
  const value = typedValue(element, name);
  if (value && !readAttribute(element, name))
    console.error(`<${element.localName}>: ${name}="${value}" is not valid. Use: ${rules[name]?.[1]}.`);
}

/** Gives each attribute a camelCase property. */
export function mirrorAttributes(prototype: Element): void {
  for (const attribute of mirroredAttributes) {
    const isText = textAttributes.includes(attribute);
    Object.defineProperty(prototype, propertyOf(attribute), {
      get(this: Element) {
        return isText ? this.getAttribute(attribute) : this.hasAttribute(attribute);
      },
      set(this: Element, value: unknown) {
        if (value === null || value === undefined || value === false) this.removeAttribute(attribute);
        else this.setAttribute(attribute, isText ? String(value) : '');
      },
    });
  }
}

/** The server's address, with no trailing slash. */
export const apiOf = (element: Element, usual: string) =>
  (readAttribute(element, 'api') || usual).replace(/\/+$/, '');
