import { getDocument } from 'unpdf/pdfjs';

/** Phones run out of canvas memory. The download has the rest. */
const MOST_PAGES = 10;
const PAGE_WIDTH = 1200;

/** Draws a PDF's first pages, each on a canvas that `addCanvas` gives, and returns how many it left out. */
export async function drawPdf(
  file: Blob,
  addCanvas: () => HTMLCanvasElement,
  signal: AbortSignal,
): Promise<number> {
  const loading = getDocument({ data: await file.arrayBuffer(), isEvalSupported: false, verbosity: 0 });
  try {
    const pdf = await loading.promise;
    for (let number = 1; number <= Math.min(pdf.numPages, MOST_PAGES) && !signal.aborted; number++) {
      const page = await pdf.getPage(number);
      const { width, height } = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({ scale: Math.min(PAGE_WIDTH / width, (2 * PAGE_WIDTH) / height) });
      const canvas = Object.assign(addCanvas(), { width: viewport.width, height: viewport.height });
      await page.render({ canvas, viewport }).promise;
    }
    return Math.max(0, pdf.numPages - MOST_PAGES);
  } finally {
    await loading.destroy();
  }
}
