import { TeasersApp } from '../src/app/teasers-app';
import { defineView } from './view';

export const createView = defineView(TeasersApp);
