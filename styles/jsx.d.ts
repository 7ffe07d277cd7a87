import type { JSX as ReactJSX } from 'react';

// Stitches' types expect the global JSX namespace that React 19 no longer declares.
declare global {
  namespace JSX {
    type Element = ReactJSX.Element;
    type IntrinsicElements = ReactJSX.IntrinsicElements;
  }
}
