import { ClientApp } from '../src/app/widget/client-app';
import { defineView } from './view';

export const createView = defineView(ClientApp);
