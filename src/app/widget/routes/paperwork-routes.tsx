import { Route, Switch, useSearchParams } from 'wouter';
import { laterPaths } from '../../../contract/later-paths';
import { paths } from '../../../contract/paths';
import { MEDICAL_CONSENT } from '../../../domain/forms/standing';
import { AddDocuments } from '../../../features/documents/add-documents';
import { DocumentList } from '../../../features/documents/document-list';
import { DocumentScreen } from '../../../features/documents/document-screen';
import { FormRecordRoute, FormRoute } from '../../../features/forms/form-routes';
import { Procedures } from '../../../features/forms/procedures';
import { RecordList } from '../../../features/forms/record-list';
import { ForClients } from './sign-in-routes';

/** Forms and documents. Anyone may begin a form of their own; all else is for a client who is signed in. */
export function PaperworkRoutes() {
  const isForDependent = useSearchParams()[0].has('person');
  const form = (formId: string) =>
    isForDependent ? (
      <ForClients>
        <FormRoute formId={formId} />
      </ForClients>
    ) : (
      <FormRoute formId={formId} />
    );

  return (
    <Switch>
      {/* One form's id has a slash in it. */}
      <Route<{ '*': string }> path={paths.form('*')}>{(params) => form(params['*'])}</Route>
      <Route path={paths.medicalForm}>{form(MEDICAL_CONSENT)}</Route>
      <Route>
        <ForClients>
          <Route<{ id: string }> path={paths.formRecord(':id')}>
            {({ id }) => <FormRecordRoute key={id} id={id} />}
          </Route>
          <Route<{ id: string }> path={laterPaths.procedures(':id')}>
            {({ id }) => <Procedures key={id} id={id} />}
          </Route>
          <Route<{ id: string }> path={paths.document(':id')}>
            {({ id }) => <DocumentScreen key={id} id={id} />}
          </Route>
          <Route path={laterPaths.addDocuments} component={AddDocuments} />
          <Route path={paths.documents}>
            <DocumentList>
              <RecordList />
            </DocumentList>
          </Route>
        </ForClients>
      </Route>
    </Switch>
  );
}
