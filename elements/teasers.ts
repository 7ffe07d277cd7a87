import { TeasersApp } from '../src/app/teasers/teasers-app';
import { defineView } from './view';

export const createView = defineView(TeasersApp);
