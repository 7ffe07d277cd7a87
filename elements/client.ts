import { ClientApp } from '../src/app/client-app';
import { defineView } from './view';

export const View = defineView('wellness-client-view', ClientApp);
