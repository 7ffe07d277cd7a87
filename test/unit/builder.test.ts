import fc from 'fast-check';
import { Window } from 'happy-dom';
import { expect, test } from 'vitest';
import { elements } from '../../src/blocks/snippet/embed';
import { lostInLink, snippetOf } from '../../src/blocks/snippet/snippets';
import { readChoices, writeChoices } from '../../src/features/builder/choices';
import { embedOf } from '../../src/features/builder/embed';
import { seedOr } from '../support/seeds';

const entry = (code) => ({ code, name: code, color: '#17c191' });
const offer = {
  api: 'https://book.example.com',
  businesses: [entry('north'), entry('south')],
  parent: entry('group'),
  unknownCode: null,
  forms: [{ id: 'intake', title: 'Intake' }],
};
const embedFor = (query) => embedOf(readChoices(query, offer), offer.api);
const everything =
  'code=south&service=drip&color=35d&radius=0&font=Source Sans 3&theme=dark&language=fr&display=popup&isolated=true&noHeader=true';

test('every format carries the choices, and names the server', () => {
  const embed = embedFor(everything);
  const words = (format) => snippetOf(format, embed).replace(/\s+/g, ' ');
  const attributes =
    'code="south" api="https://book.example.com" service-id="drip" lang="fr" theme="dark" display="popup" isolated no-header';
  const look =
    "--wellness-accent: #3355dd; --wellness-radius: 0px; --wellness-font: 'Source Sans 3', sans-serif";

  expect(words('html')).toBe(
    `<script src="https://book.example.com/embed/wellness.js" async></script> <style>:where(wellness-booking[code="south"]) { ${look} }</style> <wellness-booking ${attributes} routing="hash" ></wellness-booking>`,
  );
  expect(snippetOf('html', { ...embed, attributes: { code: 'a"</style>' } })).toContain(
    '[code="a\\22 \\3c /style\\3e "]',
  );
  const { display: _, ...inline } = embed.attributes;
  expect(snippetOf('html', { ...embed, attributes: inline })).toContain(
    '<style>wellness-booking:not(:defined){display:block;height:640px}</style>',
  );
  expect(words('wordpress')).toBe(
    `[wellness element="booking" ${attributes} routing="hash" accent="#3355dd" radius="0px" font="'Source Sans 3', sans-serif"]`,
  );
  expect(words('vue')).toContain(`<wellness-booking ${attributes} routing="hash" style="${look}" >`);
  expect(words('react')).toContain(
    `<wellness-booking ${attributes} routing="hash" style={{ "--wellness-accent": "#3355dd",`,
  );
  expect(words('link')).toBe('https://book.example.com/widget-business/south?serviceids=drip');
  expect(lostInLink(embed)).toEqual(['color', 'radius', 'font', 'theme', 'language', 'display', 'noHeader']);
});

test('whatever is typed reaches the page as one attribute, and cannot end a shortcode', () => {
  const { document } = new Window();
  const unit = fc.constantFrom(...'"\'<>&[]\\;#=/ {}ampé');
  const survives = fc.property(fc.string({ unit, minLength: 1 }), (typed) => {
    const form = `a${typed}z`;
    const embed = embedFor(new URLSearchParams({ element: 'form', form, font: `${typed};` }));
    document.body.innerHTML = snippetOf('html', embed).replace(/^<script.*\n<style.*\n/, '');
    const [element, ...others] = document.body.querySelectorAll('*');
    expect(others).toEqual([]);
    expect(element.getAttributeNames()).toEqual(['code', 'api', 'form', 'routing']);
    expect(element.getAttribute('form')).toBe(form);
    expect(snippetOf('wordpress', embed)).toMatch(/^\[wellness( [\w-]+="[^"[\]<]*")+\]$/);
  });
  fc.assert(survives, { seed: seedOr(1), numRuns: 200 });
});

test('an address brings its choices back, and what is wrong in it has its default', () => {
  const choices = readChoices(everything, offer);
  expect(readChoices(writeChoices(choices, offer), offer)).toEqual(choices);
  expect(readChoices('element=x&color=red&radius=99&theme=x&language=de&isolated=0', offer)).toEqual(
    readChoices('', offer),
  );
  expect(readChoices('code=South', offer).code).toBe('south');
  expect(readChoices('code=Group', offer)).toMatchObject({ element: 'state-picker', code: 'north' });
  expect(readChoices('element=state-picker', { ...offer, parent: null }).element).toBe('booking');
});

test('every tag has a snippet, a menu has its category, and an RSVP the token of a pasted link', () => {
  expect(elements).toHaveLength(9);
  for (const element of elements)
    expect(snippetOf('html', embedFor(`element=${element}`))).toContain(`</wellness-${element}>`);

  const menu = embedFor('element=services&category=drips');
  expect(snippetOf('wordpress', menu)).toContain('category-id="drips"');
  expect(lostInLink(menu)).toEqual(['category']);
  expect(embedFor('category=drips').attributes).not.toHaveProperty('category-id');

  const query = 'element=rsvp&rsvp=https://book.example.com/rsvp/north.a-B_1';
  expect(snippetOf('link', embedFor(query))).toBe('https://book.example.com/rsvp/north.a-B_1');
  expect(writeChoices(readChoices(query, offer), offer)).not.toContain('a-B_1');
});
