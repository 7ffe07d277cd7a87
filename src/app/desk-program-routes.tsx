import { Redirect, Route, Switch } from 'wouter';
import { deskPaths } from '../contract/desk/paths';
import { DeskProgramScreen } from '../features/desk/programs/program-screen';
import { ProgramsScreen } from '../features/desk/programs/programs-screen';

export function DeskProgramRoutes() {
  return (
    <Switch>
      <Route path={deskPaths.programs} component={ProgramsScreen} />
      <Route<{ id: string }> path={deskPaths.program(':id')}>
        {({ id }) => <DeskProgramScreen id={id} />}
      </Route>
      <Route>
        <Redirect to={deskPaths.programs} replace />
      </Route>
    </Switch>
  );
}
