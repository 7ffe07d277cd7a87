import { ClientApp } from '../src/app/client-app';
import { defineView } from './view';

export const createView = defineView(ClientApp);
