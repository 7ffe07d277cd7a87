import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { apiReference } from '../../scripts/api-reference';
import { businessFileReference, schemaSource } from '../../scripts/business-file';
import { checkBusinessFile } from '../../src/server/platform/catalog/read-business-file';

test('the API reference is current: if not, run `npm run reference`', async () => {
  await expect(await apiReference()).toMatchFileSnapshot('../../docs/api-reference.md');
});

test("the business file's reference is current: if not, run `npm run reference`", async () => {
  await expect(businessFileReference()).toMatchFileSnapshot('../../docs/business-file.md');
});

test('keys of the business file that have no comment are named', () => {
  const source = schemaSource().replace(/\/\*\*[^/]*\*\/\s*(?=(baseZip|upToMiles):)/g, '');
  expect(() => businessFileReference(source)).toThrow(
    'businesses.callOuts.baseZip, businesses.callOuts.bands.upToMiles',
  );
});

test("the example in the business file's reference has no mistake", () => {
  const [, example] = /```yaml\n(.+?)```/s.exec(businessFileReference());
  expect(checkBusinessFile(parse(example), '.').document.businesses).toHaveLength(1);
});
