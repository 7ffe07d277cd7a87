import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { formatTime } from '../../../domain/format-time';
import { answerText } from '../../../domain/forms/answer-text';
import type { Question } from '../../../domain/forms/question';
import type { Block } from '../../../domain/forms/resolved-form';
import { SIGNATURE_BOX, type Signature } from '../../../domain/forms/signature';
import { visibleQuestions } from '../../../domain/forms/visibility';
import { ink, renderPdf } from '../../platform/adapters/pdf/document';
import { type Pen, penFor } from '../../platform/adapters/pdf/pen';
import type { RecordContent } from '../../platform/db/form-tables';
import { contactLine, momentOf } from '../../platform/mail/wording';
import { onThread } from '../../platform/threads';
import { type Translate, translator } from '../../platform/translations';
import type { SignedPart } from './parts';

const SIGNATURE_SCALE = 0.42;
const SIGNATURE_HEIGHT = SIGNATURE_BOX.height * SIGNATURE_SCALE;
const ANSWER_WIDTH = 160;

const small = { size: 8.5, color: ink.muted };

function writeHeading(pen: Pen, heading: string): void {
  pen.gap(12);
  pen.keep(72);
  pen.write(heading, { font: 'bold', size: 12 });
  pen.gap(6);
}

function writeBlocks(pen: Pen, blocks: Block[]): void {
  for (const block of blocks) {
    if (block.kind === 'paragraph') pen.write(block.text);
    for (const item of block.kind === 'list' ? block.items : []) {
      pen.bullet(item);
      pen.gap(2);
    }
    pen.gap(6);
  }
}

/** What was shown with a question. "None of these" means nothing without the list. */
const noteOn = (question: Question) =>
  [question.hint, question.kind === 'checklist' && question.options.map(({ label }) => label).join('; ')]
    .filter(Boolean)
    .join('\n');

function writeAnswer(pen: Pen, label: string, answer: string, note = ''): void {
  const bold = { font: 'bold' } as const;
  const split = pen.width - ANSWER_WIDTH;
  pen.keep(note ? 64 : 0);
  if (pen.heightOf(answer, bold, ANSWER_WIDTH) < 50 && pen.heightOf(label, {}, split) < 200) {
    pen.pair(label, answer, split, [{}, bold]);
  } else {
    pen.keep(48);
    pen.write(label);
    pen.gap(3);
    pen.write(answer, bold, 16);
    pen.gap(5);
  }
  if (note) {
    pen.gap(-3);
    pen.write(note, small);
    pen.gap(5);
  }
  pen.rule(4);
}

function writeSections(pen: Pen, { form, answers, createdAt, timeZone }: RecordContent): void {
  const asked = visibleQuestions(form, answers, dateAt(createdAt, timeZone));
  for (const { heading, body, questions } of form.sections) {
    const shown = questions.filter((question) => asked.includes(question));
    if (body.length + shown.length > 0) writeHeading(pen, heading);
    writeBlocks(pen, body);
    for (const question of shown) {
      writeAnswer(pen, question.label, answerText(question, answers[question.id], form), noteOn(question));
    }
  }
}

function drawSignature(pdf: PDFKit.PDFDocument, pen: Pen, signature: Signature): void {
  if (signature.method === 'typed') {
    pen.gap(14);
    pen.write(signature.name, { size: 22 });
    pen.gap(8);
    return;
  }
  pdf.save().translate(pen.left, pdf.y).scale(SIGNATURE_SCALE);
  for (const [first, ...rest] of signature.strokes) {
    if (!first) continue;
    pdf.moveTo(...first);
    // A line to where it starts is how a dot shows.
    for (const point of [first, ...rest]) pdf.lineTo(...point);
  }
  pdf.lineWidth(3).lineCap('round').lineJoin('round').stroke(ink.text).restore();
  pen.gap(SIGNATURE_HEIGHT + 6);
}

function writeSigning(pdf: PDFKit.PDFDocument, pen: Pen, t: Translate, content: RecordContent): void {
  const { form, signing, patient, createdAt, timeZone } = content;
  if (!signing) return;
  const { signer, signature } = signing;
  writeHeading(pen, t('signingElectronically'));
  writeBlocks(pen, form.signing.disclosure);
  writeAnswer(pen, form.signing.consent, form.words.yes);

  pen.keep(SIGNATURE_HEIGHT + 150);
  writeHeading(pen, t('signature'));
  drawSignature(pdf, pen, signature);
  pen.rule(4);
  pen.write(form.signing.intent, { color: ink.muted });
  pen.gap(8);
  pen.fact(t('signedBy'), signer.role === 'guardian' ? t('guardian', signer) : patient.name);
  pen.fact(t('method'), t(`methods.${signature.method}`));
  pen.fact(t('signed'), momentOf(createdAt, timeZone, form.language));
}

function writeStaffParts(
  pdf: PDFKit.PDFDocument,
  pen: Pen,
  t: Translate,
  record: RecordContent,
  parts: SignedPart[],
): void {
  const { form, timeZone } = record;
  for (const { role, sections } of form.staffParts) {
    const part = parts.find(({ content }) => content.role === role);
    if (!part) continue;
    const { id, answers, signature, signer, createdAt } = part.content;
    writeSections(pen, { ...record, form: { ...form, sections }, answers, createdAt });
    pen.keep(SIGNATURE_HEIGHT + 170);
    writeHeading(pen, t(`staffSignatures.${role}`));
    drawSignature(pdf, pen, signature);
    pen.rule(4);
    pen.fact(t('signedBy'), signer.name);
    pen.fact(t('method'), t(`methods.${signature.method}`));
    pen.fact(t('signed'), momentOf(createdAt, timeZone, form.language));
    pen.fact(t('recordId'), `${id}, ${role}.json`);
    pen.fact('SHA-256', part.hash, { size: 8.5 });
  }
}

function writeEvidence(pen: Pen, t: Translate, content: RecordContent, hash: string): void {
  const { id, form, account, createdAt, timeZone, replaces } = content;
  pen.keep(190);
  writeHeading(pen, t('record'));
  pen.fact(t('recordId'), id);
  pen.fact(t('form'), t('edition', { id: form.id, version: form.version }));
  pen.fact(t('serverTime'), new Date(createdAt).toISOString());
  pen.fact(t('account'), t('accountFrom', account));
  if (replaces) {
    const date = formatTime(replaces.createdAt, timeZone, form.language, 'date');
    pen.fact(t('replaces'), `${replaces.id}, ${date}, ${t(`outcomes.${replaces.outcome}`)}`);
  }
  pen.fact('SHA-256', hash, { size: 8.5 });
  pen.write(t('checking'), small);
}

function attach(pdf: PDFKit.PDFDocument, name: string, content: { createdAt: number }): void {
  const made = new Date(content.createdAt);
  const attachment = { name, type: 'application/json', creationDate: made, modifiedDate: made };
  pdf.file(Buffer.from(JSON.stringify(content)), attachment);
}

/** A record in the language that it was filled in. The data that its hash is of rides along as an attachment. */
function pdfOfRecord(
  business: Business,
  content: RecordContent,
  hash: string,
  parts: SignedPart[],
): Promise<Buffer> {
  const { id, form, patient, screening, signing, createdAt, timeZone } = content;
  const { title, language } = form;
  const t = translator(language, 'form-record');

  return renderPdf({ title, author: content.business.name, language, createdAt }, (pdf) => {
    const pen = penFor(pdf);
    pen.letterhead(content.business.name, business.color, contactLine(business));
    pen.write(title, { font: 'bold', size: 15 });
    pen.gap(10);
    pen.fact(t('patient'), patient.name);
    pen.fact(t(signing ? 'signed' : 'notSigned'), momentOf(createdAt, timeZone, language));
    if (form.rules.length > 0) {
      const outcome = t(`outcomes.${screening.outcome}`);
      pen.fact(t('screening'), outcome, { font: 'bold' });
      for (const { reason } of screening.findings) pen.fact('', reason);
    }
    pen.rule();

    writeSections(pen, content);
    writeSigning(pdf, pen, t, content);
    writeStaffParts(pdf, pen, t, content, parts);
    writeEvidence(pen, t, content, hash);
    pen.footers(`${patient.name}  ·  ${id}`, (page, pages) => t('page', { page, pages }));

    attach(pdf, 'record.json', content);
    for (const part of parts) attach(pdf, `${part.content.role}.json`, part.content);
  });
}

/** In base64. */
export const recordPdf = onThread('record', async (record: Parameters<typeof pdfOfRecord>) =>
  (await pdfOfRecord(...record)).toString('base64'),
);
