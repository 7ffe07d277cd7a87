import { ink } from './document';

export interface Look {
  font?: 'regular' | 'bold';
  size?: number;
  color?: string;
  align?: 'left' | 'right';
}

const GUTTER = 14;

/** The font has no glyph for a tab or another control character. */
const printable = (text: string) =>
  text
    .normalize()
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n]/gu, ' ');

/** Writes down a page from the top, starting a new one when it must. */
export function penFor(pdf: PDFKit.PDFDocument) {
  const { left, right, bottom } = pdf.page.margins;
  const fullWidth = pdf.page.width - left - right;

  function optionsFor(look: Look, width: number): PDFKit.Mixins.TextOptions {
    const { font = 'regular', size = 10, color = ink.text, align = 'left' } = look;
    pdf.font(font).fontSize(size).fillColor(color);
    // Inter would redraw "->" as an arrow, and the x of "2x3" as a times sign. pdfkit's types lack this form.
    const features = { calt: false } as unknown as PDFKit.Mixins.OpenTypeFeatures[];
    return { width, align, features, lineGap: 2 };
  }

  const heightOf = (text: string, look: Look = {}, width = fullWidth) =>
    pdf.heightOfString(printable(text), optionsFor(look, width));

  /** Starts a new page unless this much fits on the present one. */
  function keep(height: number) {
    if (pdf.y + height > pdf.page.maxY()) pdf.addPage();
  }

  function gap(height: number) {
    pdf.y += height;
  }

  function write(text: string, look: Look = {}, indent = 0, width = fullWidth - indent) {
    pdf.text(printable(text), left + indent, pdf.y, optionsFor(look, width));
  }

  /** Two cells side by side, the second starting at `split`. They must fit on one page. */
  function pair(first: string, second: string, split: number, looks: [Look, Look]) {
    const [firstWidth, secondWidth] = [split - GUTTER, fullWidth - split];
    const height = Math.max(heightOf(first, looks[0], firstWidth), heightOf(second, looks[1], secondWidth));
    keep(height + 1);
    const { y } = pdf;
    write(first, looks[0], 0, firstWidth);
    pdf.y = y;
    write(second, looks[1], split);
    pdf.y = y + height + 5;
  }

  return {
    left,
    width: fullWidth,
    heightOf,
    keep,
    gap,
    write,
    pair,
    fact: (label: string, value: string, look: Look = {}) =>
      pair(label, value, 130, [{ color: ink.muted }, look]),

    bullet(text: string) {
      keep(30);
      const { y } = pdf;
      write('•', { color: ink.muted }, 4);
      pdf.y = y;
      write(text, {}, GUTTER + 2);
    },

    /** A line across the page, with `space` above and below it. */
    rule(space = 8) {
      const y = pdf.y + space - 5;
      pdf
        .moveTo(left, y)
        .lineTo(left + fullWidth, y)
        .lineWidth(0.75)
        .stroke(ink.rule);
      pdf.y = y + space + 2;
    },

    letterhead(name: string, color: string, contact: string) {
      pdf.rect(0, 0, pdf.page.width, 10).fill(color);
      write(name, { font: 'bold', size: 20 });
      write(contact, { color: ink.muted });
      gap(26);
    },

    /** Call it last, when the pages can be counted. */
    footers(note: string, numbering: (page: number, pages: number) => string) {
      const { count } = pdf.bufferedPageRange();
      for (let page = 0; page < count; page++) {
        pdf.switchToPage(page);
        // Text below the margin would otherwise start another page.
        pdf.page.margins.bottom = 0;
        const look = { size: 8, color: ink.muted };
        pdf.y = pdf.page.height - bottom + 18;
        pair(note, numbering(page + 1, count), fullWidth - 90, [look, { ...look, align: 'right' }]);
      }
    },
  };
}

export type Pen = ReturnType<typeof penFor>;
