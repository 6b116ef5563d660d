export { ActionButton, ActionDialog, ActionForm, type Secret, SecretChoice } from './action-form.tsx';
export { useActions } from './context.ts';
