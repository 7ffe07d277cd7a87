// The entry of `/embed/builder.js`. Like the desk, the builder is a page of our own and no element.
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { BuilderApp } from '../src/app/builder/builder-app';
import { applyReset } from '../styles/reset';
import { sheet } from '../styles/stitches';

const element = document.getElementById('builder');
if (!element?.dataset.offer) throw new Error('The page has no #builder with an offer.');

document.adoptedStyleSheets = [sheet];
applyReset();
element.style.setProperty('--page-width', '1440px');
createRoot(element).render(createElement(BuilderApp, { element, offer: JSON.parse(element.dataset.offer) }));
