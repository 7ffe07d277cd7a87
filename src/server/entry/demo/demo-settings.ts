import { type Environment, readSettings, type Settings } from '../../platform/context/settings';
import { SetupError } from '../../platform/setup-error';
import { describeDatabase, occupantOf } from '../setup/connect';

/** The demo keeps its data apart, and never takes over a real clinic's. */
export async function demoSettings(environment: Environment): Promise<Settings> {
  const settings = readSettings(environment, 'data/demo');
  if (['clinic', 'admin'].includes(await occupantOf(settings))) {
    throw new SetupError(
      `The demo would replace the real clinic in ${describeDatabase(settings.database)}. Unset DATA_DIR and DATABASE_URL.`,
    );
  }
  return settings;
}
