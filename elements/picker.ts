import { PickerApp } from '../src/app/picker/picker-app';
import { defineView } from './view';

export const createView = defineView(PickerApp);
