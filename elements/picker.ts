import { PickerApp } from '../src/app/picker-app';
import { defineView } from './view';

export const View = defineView('wellness-picker-view', PickerApp);
