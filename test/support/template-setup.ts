import type { TestProject } from 'vitest/node';
import { createTemplate } from './template-database';

/** Migrates one database for the test servers to copy. Each run makes its own, so it is never out of date. */
export default async function setup(project: TestProject) {
  let template = await createTemplate();
  project.provide('template', template.location);
  project.onTestsRerun(async () => {
    await template.remove();
    template = await createTemplate();
    project.provide('template', template.location);
  });
  return () => template.remove();
}
