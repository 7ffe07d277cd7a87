import { onThread } from '../../threads';
import { type Cover, renderPdf } from './document';
import { type Look, penFor } from './pen';

type Row = [label: string, value: string];

/** A receipt, worded and ready to draw. */
export interface ReceiptSheet {
  fileName: string;
  cover: Cover;
  color: string;
  contact: string;
  facts: Row[];
  lines: Row[];
  workings: Row[];
  total: Row;
  payments: Row[];
}

export const receiptPdf = onThread('receipt', async (sheet: ReceiptSheet) => {
  const { fileName, cover } = sheet;
  const content = await renderPdf(cover, (pdf) => {
    const { letterhead, write, gap, fact, pair, rule, width } = penFor(pdf);
    const amounts = (rows: Row[], look: Look = {}) => {
      for (const [label, amount] of rows)
        pair(label, amount, width - 110, [look, { ...look, align: 'right' }]);
    };

    letterhead(cover.author, sheet.color, sheet.contact);
    write(cover.title, { font: 'bold', size: 15 });
    gap(10);
    for (const [label, value] of sheet.facts) fact(label, value);
    rule();
    amounts(sheet.lines);
    rule();
    amounts(sheet.workings);
    amounts([sheet.total], { font: 'bold', size: 12 });
    rule();
    amounts(sheet.payments);
  });
  return { fileName, contentType: 'application/pdf', base64: content.toString('base64') };
});
