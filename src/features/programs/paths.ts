import { virtualPaths } from '../../contract/virtual-paths';

/** The screens under a program's offer and under its page, to which nothing else links. */
export const programPaths = {
  preAssessment: (offerId: string) => `${virtualPaths.programOffer(offerId)}/pre-assessment`,
  assessment: (programPath: string) => `${programPath}/assessment`,
  session: (programPath: string) => `${programPath}/session`,
};
