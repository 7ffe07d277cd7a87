interface UploadOptions {
  headers: Record<string, string | undefined>;
  signal: AbortSignal | undefined;
  /** With the share that has been sent, from 0 to 1. */
  onProgress: ((share: number) => void) | undefined;
}

/** How long an upload may stand still. As a whole it has no limit, since a phone's uplink can be very slow. */
const PATIENCE = 45_000;

/** Posts fields and files. `fetch` cannot report an upload's progress in most browsers. */
export function upload(
  url: string,
  fields: object,
  { headers, signal, onProgress }: UploadOptions,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    let timer = setTimeout(abort, PATIENCE);

    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(timer);
      timer = setTimeout(abort, PATIENCE);
      onProgress?.(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      if (request.status === 0) reject(new Error('The upload was cut off.'));
      else resolve(new Response(request.responseText || null, { status: request.status }));
    };
    signal?.addEventListener('abort', abort);

    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) if (value !== undefined) body.append(name, value);
    request.open('POST', url);
    for (const [name, value] of Object.entries(headers)) if (value) request.setRequestHeader(name, value);
    request.send(body);
  });
}
