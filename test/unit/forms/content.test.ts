import { expect, test } from 'vitest';
import { questionsIn } from '../../../src/domain/forms/resolved-form';
import { formOf } from '../../support/form-texts';

const address = 'addressLine1 city state zip';
const intake = `${address} phone email allergies priorInfusions priorDose receivingElsewhere takesSupplement
  supplementDose heartDisease cancer familyCancer weekly biWeekly monthly otherFrequency`;
const neurotoxin = `bodySize ${address} phone medicationAllergies lastPeriod pregnant physician myastheniaGravis
  eyeDisease autoimmuneDisease visionProblems numbness muscleWeakness nerveDisorder recentSurgery`;
const weightLoss = `${address} phone email occupation bodySize systolic diastolic pulse medications allergies
  previousPrograms weightGain pcos diabetes highCholesterol hypertension childhoodObesity thyroidCancer
  multipleNeoplasia pancreatitis pregnancy obesity heartDisease cancer gastricBypass gastricBand gastricSleeve
  sedentary moderate active`;

test.each(
  Object.entries({
    hipaaConsent: 'confirmByPhone confirmByEmail confirmByText leaveMessages discussWithFamily',
    hipaaAuthorizationform: `periodFrom periodTo allPeriods completeRecord mentalHealth communicableDiseases
      substanceTreatment other recipient purpose expiryDate expiryEvent`,
    hipaaformforphytmedspa: 'contactName contactRelationship',
    ivPatientIntakeForm: `serviceDate physician conditions medications lastExam hypertension angina ankleSwelling
      arrhythmia heartFailure heartAttack abnormalEkg kidneyDisease generalizedEdema bleedingDisorder asthma
      pulmonaryEdema suddenWeightLoss diabetes anxiety g6pd allergies pregnant breastfeeding`,
    ivGoodFaithExam: `eligibility physicianName meyersDose ascorbicAcidDose vitaminB12Dose bComplexDose
      glutathioneDose micDose vitaminDDose biotinDose zincDose toradolDose zantacDose pepcidDose zofranDose
      normalSalineDose halfNormalSalineDose lactatedRingersDose`,
    nadIntakeForm: intake,
    carnitineIntakeForm: `${intake} seizureHistory currentSeizures kidneyDisease warfarin pregnant breastfeeding`,
    informedConsentForNeurotoxin: neurotoxin,
    neurotoxinInjectablesIntake: `${neurotoxin} age medications liverDisease kidneyDisease migraine
      neurologicDisease explanation`,
    questionnaireForNeurotoxinInjections: `history familyNerveDisease pregnant breastfeeding bloodThinners
      aminoglycosides neuromuscularBlockers physicalFindings`,
    fillerMedicalHistory: `${address} phone consentSigned previousFiller complications fillerTypes anaphylaxis
      allergies medications supplements history remarks`,
    mesotherapyConsent: `abdomenSides abdomenFront thighs upperArm chin neck infraorbital buttocks braStrap
      aboveKnee preciseLocation witnessName`,
    toradol: 'history interactions witnessName',
    zofran: 'history interactions witnessName',
    weightlossquestionnaireforphytmedspa: weightLoss,
    semaglutidescreeningtool: `${weightLoss} sodium potassium bun creatinine ldl hdl cholesterol hba1c glucose
      fastingInsulin`,
    aLAConsent: 'platelets hba1c zincLevel copperLevel',
    medicalConsent: 'gender conditions allergies history',
  }),
)('%s asks for each of its fields', (id, fields) => {
  const form = formOf(id);
  const asked = [form, ...form.staffParts]
    .flatMap(questionsIn)
    .flatMap((question) => [question, ...(question.options ?? [])].map((each) => each.id));
  expect(`name birthDate ${fields}`.split(/\s+/).filter((field) => !asked.includes(field))).toEqual([]);
});

const nad = `at least 15 minutes|2 hours or more|1 hour or more|12 hours|more than 3 months|3 days apart|2 days|\
back-to-back|500 mg in a week|1,000 mg in 28 days|last 30 days|under 18`;

test.each(
  Object.entries({
    microneedlineConsent: '30 to 60 minutes|about 24 hours|less than 6 months old',
    dermalFillerConsent: '20 to 30 minutes|6 to 12 months|20 mg/mL',
    polidocanolInjectionInformedConsent: 'above 3 mL|3 mm or less',
    nadInformedConsent: nad,
    'dripbar/nadInformedConsent': nad,
    toradol: 'within 14 days|last 6 hours|15 mg dose|65 and over',
    zofran: 'within 7 days',
    patientAttestation: 'dexamethasone|glucocorticoid in the 14 days',
    informedConsentForNeurotoxin: 'last 6 months',
    semaglutideInformedConsent: `medical director's discretion|telehealth consultation|at least 15 minutes|\
within 5 days|within 12 hours|2 months|about 3%|about 18%`,
    aLAConsent:
      'CBC|at or below 150,000|A1C, zinc and copper|at least 30 minutes|at least 15 minutes|2 hours',
    infusionConsent: 'not pregnant, not breastfeeding and not undergoing chemotherapy',
    covidConsent: 'guardian must sign for a client under 18',
    individualMediaRelease: '18 or older',
    hipaaAuthorizationform: 'may revoke|eligibility for benefits|disclose the information again|a copy',
    returnrefundpolicyforphytmedspa: `within 7 days|7 business days|21st day|next three|24 hours|\
cancel online at any time before the charge|$50, whichever is greater`,
  }),
)('%s states its limits', (id, figures) => {
  const text = JSON.stringify(formOf(id).sections.map(({ body }) => body));
  expect(figures.split('|').filter((figure) => !text.includes(figure))).toEqual([]);
});

test('the refund policy quotes no price, since each clinic sets its own', () => {
  expect(JSON.stringify(formOf('returnrefundpolicyforphytmedspa')).match(/\$\d+/g)).toEqual(['$50']);
});
