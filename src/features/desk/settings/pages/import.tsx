import { useState } from 'react';
import * as v from 'valibot';
import { type ImportKind, importKinds } from '../../../../contract/desk/imports';
import { readStored, writeStored } from '../../../../runtime/storage';
import { SelectField } from '../../../../ui/field';
import { labeledOptions } from '../../../../ui/options';
import { Screen } from '../../../../ui/screen';
import { useDesk } from '../../context';
import { ImportFlow } from '../../imports/import-flow';
import { useText } from '../../imports/text';

const KIND = 'import kind';

export function ImportPage() {
  const t = useText();
  const { business } = useDesk();
  // So that a reload comes back to the import that is under way.
  const [kind, setKind] = useState(
    () => readStored('sessionStorage', KIND, v.picklist(importKinds)) ?? 'services',
  );

  function choose(next: ImportKind) {
    writeStored('sessionStorage', KIND, next);
    setKind(next);
  }

  return (
    <Screen name="settings" prose title={t('title')} lead={t('lead')}>
      <SelectField
        name="kind"
        label={t('kind')}
        value={kind}
        onChange={({ target }) => choose(target.value as ImportKind)}
      >
        {labeledOptions(importKinds, (each) => t(`kinds.${each}.name`))}
      </SelectField>
      <ImportFlow key={`${business.code} ${kind}`} kind={kind} />
    </Screen>
  );
}
