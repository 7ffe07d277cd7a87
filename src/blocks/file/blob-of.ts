import type { DownloadedFile } from '../../contract/bookings';

export const blobOf = ({ base64, contentType }: DownloadedFile) =>
  new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))], { type: contentType });
