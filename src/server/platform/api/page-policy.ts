import { createHash } from 'node:crypto';
import { raw } from 'hono/html';
import type { Business } from '../../../domain/catalog/business-file';

export const fontSubsets = {
  'latin-ext': 'U+0100-02FF,U+1E00-1EFF,U+20A0-20C0',
  latin: 'U+0000-00FF,U+0131,U+0152-0153,U+02BB-02BC,U+2000-206F,U+20AC,U+2122,U+2212',
};

/** Declares Inter, on a page of our own. */
export const fontFaces = Object.entries(fontSubsets)
  .map(
    ([subset, range]) =>
      `@font-face{font-family:Inter;font-weight:100 900;font-display:optional;src:url(/fonts/inter-${subset}.woff2) format("woff2");unicode-range:${range}}`,
  )
  .join('');

const style = `${fontFaces}body{margin:0;font-family:Inter,system-ui,sans-serif}`;

/** All the styling that a page of ours has outside its script. */
export const styleTag = raw(`<style>${style}</style>`);

export function securityPolicy(changes: Record<string, string>): string {
  const directives = {
    'default-src': "'none'",
    'script-src': "'self'",
    'connect-src': "'self'",
    'style-src': `'sha256-${createHash('sha256').update(style).digest('base64')}'`,
    'img-src': "'self' data: https:",
    'media-src': "'self' blob: mediastream:",
    'font-src': "'self'",
    'frame-src': "'self'",
    'base-uri': "'none'",
    'form-action': "'none'",
    'frame-ancestors': "'self'",
    ...changes,
  };
  return Object.entries(directives)
    .map((directive) => directive.join(' '))
    .join('; ');
}

export const isOrigin = (text: string) => /^https?:\/\/[\w.:[\]-]+$/.test(text) && URL.canParse(text);

/**
 * Stricter than `URL`, whose hosts may hold `*` and `;`, which mean something in a policy. A policy cannot
 * name an IPv6 address either.
 */
export const PLAIN_ORIGIN = /^https?:\/\/[\w.-]+(:\d{1,5})?$/;

/** The `frame-ancestors` that admit our own pages and these businesses' sites. */
export function ancestorsOf(businesses: Business[]): string {
  const origins = new Set(businesses.flatMap(({ allowedOrigins }) => allowedOrigins));
  return origins.has('*')
    ? '*'
    : ["'self'", ...[...origins].filter((each) => PLAIN_ORIGIN.test(each))].join(' ');
}

/** For a video call, and for finding the client's ZIP code. No frame inside the page gets them. */
export const PERMISSIONS_POLICY = 'camera=(self), microphone=(self), geolocation=(self)';
