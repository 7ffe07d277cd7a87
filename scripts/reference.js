const code = (text) => (text ? `\`${text}\`` : '');
const typeOf = ({ type }) => code(type.text.replace(/ \| (null|undefined)$/, ''));

/** Laid out as Biome would, so that formatting the page changes nothing. */
export function table(headings, rows) {
  const cells = [headings, ...rows].map((row) => row.map((cell) => cell.replaceAll('|', '\\|')));
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return cells.map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`).join('\n');
}

const described = (items) => items.map(({ name, description }) => [code(name), description]);

const signatureOf = ({ name, parameters = [] }) =>
  `${name}(${parameters.map((each) => `${each.name}: ${each.type.text}`).join(', ')})`;

/** The text of docs/reference.md, from a custom elements manifest. */
export function referenceOf({ modules: [{ declarations }] }) {
  const tags = declarations.filter(({ tagName }) => tagName);
  const [{ attributes, members, events, cssProperties, cssParts, slots }] = tags;
  const properties = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
  const methods = members.filter(({ kind }) => kind === 'method');

  return `# Reference

<!-- Generated from the custom elements manifest. Edit elements/types/index.d.ts, then \`npm run reference\`. -->

Every tag has the same attributes, methods, events and styling. [The elements](elements.md) explains them, and [Embedding](embedding.md) puts them on a page.

## Tags

${table(
  ['Tag', 'Shows'],
  tags.map(({ tagName, description }) => [code(tagName), description]),
)}

## Attributes

Each is live, and mirrored by a property.

${table(
  ['Attribute', 'Property', 'Type', 'Default', 'Meaning'],
  attributes.map((each) => [
    code(each.name),
    code(each.fieldName),
    typeOf(each),
    code(each.default),
    each.description,
  ]),
)}

## Other properties

${table(
  ['Property', 'Type', 'Holds'],
  properties.map((each) => [code(each.name), typeOf(each), each.description]),
)}

## Methods

${table(
  ['Method', 'Does'],
  methods.map((each) => [code(signatureOf(each)), each.description]),
)}

## Events

Each is a \`CustomEvent\` that bubbles out of the shadow root.

${table(
  ['Event', '`detail`', 'When'],
  events.map(({ name, type, description }) => [code(name), code(/<(.*)>/.exec(type.text)[1]), description]),
)}

## Slots

${table(
  ['Slot', 'Holds'],
  slots.map(({ name, description }) => [code(name) || 'The default', description]),
)}

## Custom properties

${table(['Property', 'Sets'], described(cssProperties))}

## Parts

${table(['Part', 'Is'], described(cssParts))}
`;
}
