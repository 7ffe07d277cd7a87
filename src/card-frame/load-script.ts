const LONGEST_WAIT = 15_000;

/** Says whether a gateway's script arrived. */
export function loadScript(src: string): Promise<boolean> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), { src, charset: 'utf-8' });
    script.addEventListener('load', () => resolve(true));
    script.addEventListener('error', () => resolve(false));
    setTimeout(resolve, LONGEST_WAIT, false);
    document.head.append(script);
  });
}
