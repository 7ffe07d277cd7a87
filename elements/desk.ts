// The entry of `/embed/desk.js`. The desk is a page of our own and no element, and is built apart from them.
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { DeskApp } from '../src/app/desk/desk-app';
import { applyReset } from '../styles/reset';
import { sheet } from '../styles/stitches';

const element = document.getElementById('desk');
if (!element) throw new Error('The page has no #desk.');

document.adoptedStyleSheets = [sheet];
applyReset();
element.style.setProperty('--page-width', '1360px');
createRoot(element).render(createElement(DeskApp, { element }));
