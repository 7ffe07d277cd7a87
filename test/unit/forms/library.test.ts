import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { answerText } from '../../../src/domain/forms/answer-text';
import { formAnswers } from '../../../src/domain/forms/answers';
import { checkAnswers } from '../../../src/domain/forms/check-answers';
import { mistakesIn } from '../../../src/domain/forms/form-mistakes';
import { builtInForms } from '../../../src/domain/forms/library/built-in-forms';
import { wordForm } from '../../../src/domain/forms/outline';
import { birthDateIn } from '../../../src/domain/forms/prefill';
import { questionsIn, resolvedForm } from '../../../src/domain/forms/resolved-form';
import { screen } from '../../../src/domain/forms/screening';
import { whoMaySign } from '../../../src/domain/forms/signer';
import { validAnswers } from '../../support/form-answers';
import { formLanguages, formOf, textFolder, textsIn } from '../../support/form-texts';

const today = '2027-06-15';
const ids = builtInForms.map(({ id }) => id);

const filesIn = (language) => readdirSync(textFolder(language)).map((name) => name.replace('.json', ''));

/** Every text of a language, as `[file/key, text]`. */
const entriesIn = (language) =>
  filesIn(language).flatMap((file) =>
    Object.entries(textsIn(language)(file)).flatMap(([group, entry]) =>
      typeof entry === 'string'
        ? [[`${file}/${group}`, entry]]
        : Object.entries(entry).map(([name, text]) => [`${file}/${group}.${name}`, text]),
    ),
  );

test('the public ids are all there', () => {
  const published = `consentForImages hipaaConsent individualMediaRelease hipaaAuthorizationform
    nadInformedConsent nadIntakeForm carnitineIntakeForm ivBoosterConsent covidConsent scleroTherapyConsent
    polidocanolInjectionInformedConsent infusionConsent microneedlineConsent prpConsent dermalFillerConsent
    patientAttestation informedConsentForNeurotoxin neurotoxinInjectablesIntake mesotherapyConsent
    questionnaireForNeurotoxinInjections zofran ivPatientIntakeForm ivGoodFaithExam fillerMedicalHistory
    toradol dripbar/nadInformedConsent semaglutideInformedConsent semaglutidescreeningtool coQ10ScreeningTool
    aLAConsent IVPepcidScreeningToolForm weightlossquestionnaireforphytmedspa informedconsentformforphytmedspa
    hipaaformforphytmedspa returnrefundpolicyforphytmedspa medicalConsent
    weightLossAssessment generalAssessment programReassessment`;
  expect(ids.toSorted()).toEqual(published.split(/\s+/).sort());
});

test.each(builtInForms)('$id repeats no id, and each of its conditions can hold', (outline) => {
  expect(mistakesIn(wordForm(outline, (key) => key))).toEqual([]);
});

describe.each(formLanguages)('in %s', (language) => {
  test.each(ids)('%s resolves, and an eligible adult can fill it in and read it back', (id) => {
    const form = formOf(id, { language });
    expect(v.parse(resolvedForm, JSON.parse(JSON.stringify(form)))).toEqual(form);
    expect(JSON.stringify([form.title, form.sections, form.rules])).not.toMatch(/\{\{|dripbar|phyt/i);

    for (const part of [form, ...form.staffParts]) {
      const answers = v.parse(formAnswers, validAnswers(part, today));
      expect(checkAnswers(part, answers, today)).toEqual({ answers, faults: [] });
      for (const question of questionsIn(part).filter((each) => each.id in answers)) {
        expect(answerText(question, answers[question.id], form)).not.toBeOneOf(['', form.words.unanswered]);
      }
    }
    const answers = validAnswers(form, today);
    expect(screen(form, answers, today)).toEqual({ outcome: 'eligible', findings: [] });
    expect(whoMaySign(form, birthDateIn(form, answers), today)).toBe('client');
  });

  test('every text is shown by some form', () => {
    const marked = (file) =>
      Object.fromEntries(
        Object.entries(textsIn(language)(file)).map(([group, entry]) => [
          group,
          typeof entry === 'string'
            ? `<${file}/${group}>`
            : Object.fromEntries(Object.keys(entry).map((name) => [name, `<${file}/${group}.${name}>`])),
        ]),
      );
    const shown = JSON.stringify(ids.map((id) => formOf(id, { language, readTexts: marked })));
    expect(entriesIn(language).filter(([key]) => !shown.includes(`<${key}>`))).toEqual([]);
  });

  test('no text is blank, and each has the paragraphs and bullets of the English', () => {
    const layout = (entries) =>
      Object.fromEntries(
        entries.map(([key, text]) => [key, [text].flat().map((line) => line.startsWith('- '))]),
      );
    const entries = entriesIn(language);
    expect(layout(entries)).toEqual(layout(entriesIn('en')));
    expect(entries.filter(([, text]) => [text].flat().some((line) => line.trim() === ''))).toEqual([]);
  });
});

test.each(builtInForms)('$id has a title and a text of its own', ({ file }) => {
  const { title, texts } = textsIn('en')(file);
  const others = builtInForms.filter((form) => form.file !== file).map((form) => textsIn('en')(form.file));
  const prose = (sections) => Object.values(sections).map((lines) => lines.join(' '));

  expect(prose(texts).join(' ').split(' ').length).toBeGreaterThan(150);
  expect(others.map((other) => other.title)).not.toContain(title);
  expect(others.flatMap((other) => prose(other.texts)).filter((text) => prose(texts).includes(text))).toEqual(
    [],
  );
});
