import * as v from 'valibot';

const INCHES_PER_CM = 0.393701;
const POUNDS_PER_KG = 2.20462;
const INCHES_PER_FOOT = 12;

const measure = v.optional(v.pipe(v.number(), v.finite()));

/** A height in `in` is the whole height, feet included. */
export const bodySize = v.strictObject({
  height: measure,
  heightUnit: v.picklist(['in', 'cm']),
  weight: measure,
  weightUnit: v.picklist(['lb', 'kg']),
});

export type BodySize = v.InferOutput<typeof bodySize>;
type HeightUnit = BodySize['heightUnit'];
type WeightUnit = BodySize['weightUnit'];

const rounded = (value: number, decimals: number) => Number(value.toFixed(decimals));

export function convertHeight(height: number, from: HeightUnit, to: HeightUnit): number {
  if (from === to) return height;
  return rounded(to === 'in' ? height * INCHES_PER_CM : height / INCHES_PER_CM, 2);
}

export function convertWeight(weight: number, from: WeightUnit, to: WeightUnit): number {
  if (from === to) return weight;
  return rounded(to === 'lb' ? weight * POUNDS_PER_KG : weight / POUNDS_PER_KG, 2);
}

export function feetAndInches(height: number): { feet: number; inches: number } {
  const total = rounded(height, 1);
  return { feet: Math.floor(total / INCHES_PER_FOOT), inches: rounded(total % INCHES_PER_FOOT, 1) };
}

export const totalInches = (feet: number, inches: number): number => feet * INCHES_PER_FOOT + inches;

// These ranges are wide on purpose: they catch a wrong unit or a slipped digit, and judge nobody.

export function heightInCm({ height = 0, heightUnit }: BodySize): number | undefined {
  const cm = convertHeight(height, heightUnit, 'cm');
  return cm >= 40 && cm <= 275 ? cm : undefined;
}

export function weightInKg({ weight = 0, weightUnit }: BodySize): number | undefined {
  const kg = convertWeight(weight, weightUnit, 'kg');
  return kg >= 2 && kg <= 650 ? kg : undefined;
}

/** To one decimal, which is the figure that the client sees and that rules compare. None if no body has it. */
export function bmiOf(size: BodySize): number | undefined {
  const cm = heightInCm(size);
  const kg = weightInKg(size);
  const bmi = cm && kg ? rounded(kg / (cm / 100) ** 2, 1) : 0;
  return bmi >= 8 && bmi <= 250 ? bmi : undefined;
}
