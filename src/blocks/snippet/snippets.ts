import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import { type Embed, isSmall, styleOf } from './embed';

/** Besides what HTML minds, brackets end a shortcode. JSX and Vue read these references as HTML does. */
const escaped = (value: string) => value.replace(/[&"<>[\]\\\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const written = (attributes: Embed['attributes']) =>
  Object.entries(attributes).map(([name, value]) => (value === true ? name : `${name}="${escaped(value)}"`));

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

const tag = ({ element }: Embed, attributes: string[]) => [
  `<wellness-${element}`,
  ...indented(attributes),
  `></wellness-${element}>`,
];

const inlineStyle = (embed: Embed) => written(styleOf(embed) ? { style: styleOf(embed) } : {});

/** With it, a phone's Back gesture goes back a step. */
const routing = ({ element }: Embed) => (isSmall(element) ? [] : ['routing="hash"']);

/** Until the script has come, the tag has no height, and what is below it would jump. */
const keepRoom = ({ element, attributes }: Embed) =>
  attributes.display === 'popup' || isSmall(element)
    ? []
    : [`<style>wellness-${element}:not(:defined){display:block;height:640px}</style>`];

/** Told what an inline booking shows first, the server sends that step with the script. */
function scriptUrl({ element, attributes }: Embed) {
  const url = `${attributes.api}/embed/wellness.js`;
  if (element !== 'booking' || attributes.display === 'popup' || attributes.isolated) return url;
  const query = new URLSearchParams();
  for (const name of ['code', 'theme', 'service-id', 'facility-id', 'no-header']) {
    const value = attributes[name];
    if (value && (name !== 'theme' || value === 'dark')) query.set(name, value === true ? '' : value);
  }
  return `${url}?${query}`;
}

/** `:where` has no weight, so the site's own CSS wins, as it could not over a `style` attribute. */
function look(embed: Embed) {
  const code = String(embed.attributes.code).replace(
    /[^\w~+/=-]/gu,
    (mark) => `\\${mark.codePointAt(0)?.toString(16)} `,
  );
  // An RSVP's code is another on every page.
  const which = `wellness-${embed.element}${embed.element === 'rsvp' ? '' : `[code="${code}"]`}`;
  return styleOf(embed) ? [`<style>:where(${which}) { ${styleOf(embed)} }</style>`] : [];
}

const html = (embed: Embed) => [
  `<script src="${escaped(scriptUrl(embed))}" async></script>`,
  ...keepRoom(embed),
  ...look(embed),
  ...tag(embed, [...written(embed.attributes), ...routing(embed)]),
];

function wordpress(embed: Embed) {
  const { element, attributes, properties } = embed;
  return [
    `[${['wellness', ...written({ element, ...attributes }), ...routing(embed), ...written(properties)].join(' ')}]`,
  ];
}

function react(embed: Embed) {
  const look = Object.entries(embed.properties).map(
    ([name, value]) => `"--wellness-${name}": ${JSON.stringify(value)},`,
  );
  const style = look.length > 0 ? ['style={{', ...indented(look), '}}'] : [];
  return [
    'import "wellness-widget/react";',
    '',
    'export function Wellness() {',
    ...indented([
      'return (',
      ...indented(tag(embed, [...written(embed.attributes), ...routing(embed), ...style])),
      ');',
    ]),
    '}',
  ];
}

const vue = (embed: Embed) => [
  '<script setup>',
  'import "wellness-widget/vue";',
  '</script>',
  '',
  '<template>',
  ...indented(tag(embed, [...written(embed.attributes), ...routing(embed), ...inlineStyle(embed)])),
  '</template>',
];

function link({ element, attributes }: Embed) {
  const read = (name: string) => String(attributes[name] ?? '');
  const [code, service] = [read('code'), read('service-id')];
  const path = {
    booking: paths.business(code),
    services: paths.business(code),
    'next-available': paths.business(code),
    appointments: paths.appointments,
    shop: paths.shop,
    consultation: service
      ? virtualPaths.bookConsultation({ kind: 'offer', id: service })
      : virtualPaths.services,
    form: paths.form(encodeURIComponent(read('form'))),
    'state-picker': paths.statePicker(code),
    rsvp: paths.rsvp(code),
  }[element];

  const url = new URL(read('api') + path);
  const isBooking = element === 'booking' || isSmall(element);
  if (isBooking && service) url.searchParams.set('serviceids', service);
  if (!isBooking && element !== 'state-picker' && element !== 'rsvp') url.searchParams.set('code', code);
  return [url.href];
}

const writers = { html, wordpress, react, vue, link };

export type Format = keyof typeof writers;
export const formats = Object.keys(writers) as Format[];

export const snippetOf = (format: Format, embed: Embed) => writers[format](embed).join('\n');

/** The choices that a link cannot carry, by the names of their controls. */
export function lostInLink({ attributes, properties }: Embed) {
  const chosen = {
    category: attributes['category-id'],
    color: properties.accent,
    radius: properties.radius,
    font: properties.font,
    theme: attributes.theme,
    language: attributes.lang,
    display: attributes.display,
    noHeader: attributes['no-header'],
  };
  return (Object.keys(chosen) as (keyof typeof chosen)[]).filter((name) => chosen[name]);
}
