import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import type { Language } from '../../../../domain/language';

const { resolve } = createRequire(import.meta.url);

export const ink = { text: '#1b2421', muted: '#5c6864', rule: '#dde3e0' };

export interface Cover {
  title: string;
  author: string;
  language: Language;
  createdAt: number;
}

/** A US Letter document with the fonts `regular` and `bold`, which cover Latin, Greek and Cyrillic. */
export async function renderPdf(cover: Cover, draw: (pdf: PDFKit.PDFDocument) => void): Promise<Buffer> {
  // Large, and seldom needed.
  const { default: PdfDocument } = await import('pdfkit');
  const pdf = new PdfDocument({
    size: 'LETTER',
    margin: 56,
    lang: cover.language,
    bufferPages: true,
    displayTitle: true,
    info: { Title: cover.title, Author: cover.author, CreationDate: new Date(cover.createdAt) },
  });
  pdf.registerFont('regular', resolve('@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf'));
  pdf.registerFont('bold', resolve('@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf'));
  pdf.font('regular').fontSize(10).fillColor(ink.text);
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}
