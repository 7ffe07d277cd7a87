import type { Brand } from './card-number';

const mark = (brand: Brand, name: string, fill: string, drawing: string) =>
  `<svg data-brand="${brand}" role="img" aria-label="${name}" viewBox="0 0 30 20" width="30" height="20"
    font-family="Arial, Helvetica, sans-serif" font-weight="700" text-anchor="middle">
    <rect x=".5" y=".5" width="29" height="19" rx="3" fill="${fill}" stroke="#8884"/>${drawing}
  </svg>`;

export const brandMarks = [
  mark(
    'Visa',
    'Visa',
    '#fff',
    '<text x="14.6" y="13.2" font-size="9" font-style="italic" fill="#1434cb">VISA</text>',
  ),
  mark(
    'MasterCard',
    'MasterCard',
    '#24262b',
    `<circle cx="11.5" cy="10" r="5.5" fill="#eb001b"/><circle cx="18.5" cy="10" r="5.5" fill="#f79e1b"/>
    <path d="M15 5.76a5.5 5.5 0 0 1 0 8.48 5.5 5.5 0 0 1 0-8.48" fill="#ff5f00"/>`,
  ),
  mark(
    'AmericanExpress',
    'American Express',
    '#016fd0',
    '<text x="15" y="12.8" font-size="7.8" fill="#fff">AMEX</text>',
  ),
  mark(
    'Discover',
    'Discover',
    '#fff',
    `<text x="15" y="9.6" font-size="5.2" fill="#231f20">DISCOVER</text>
    <path d="M9 19q14-2 20-8v5.5a2.5 2.5 0 0 1-2.5 2.5z" fill="#f58220"/>`,
  ),
].join('');
