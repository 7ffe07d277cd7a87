import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';

export function pdfOf(pages: number) {
  const pdf = new PDFDocument({ autoFirstPage: false });
  for (let number = 1; number <= pages; number++)
    pdf.addPage().fontSize(40).text(`Fictional lab result, page ${number}`);
  pdf.end();
  return buffer(pdf);
}
