/** Whether a request comes from a page of this server, or from no page at all. */
export function isFromOwnPage({ headers, publicUrl }: { headers: Headers; publicUrl: string }): boolean {
  const origin = headers.get('Origin');
  // The browser's own word covers our page under another name, such as localhost.
  return (
    origin === null || origin === new URL(publicUrl).origin || headers.get('Sec-Fetch-Site') === 'same-origin'
  );
}
