const OWN_MACHINE = /^(([\w-]+\.)*localhost|127\.0\.0\.1)([:/]|$)/i;

/** A site typed without its scheme is taken to have TLS, unless it is on the typist's own machine. */
export function withScheme(site: string): string {
  if (site.includes('://')) return site;
  return `${OWN_MACHINE.test(site) ? 'http' : 'https'}://${site}`;
}
