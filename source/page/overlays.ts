/** What the page shows over the terminal: a notice, and a box with one question. */
import { texts } from './messages.js';

export function element<Found extends HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
}

/** With no text, the notice goes. */
export function notify(text?: string, action?: { label: string; run: () => void }): void {
  const button = element('#notice button');
  element('#notice').hidden = text === undefined;
  element('#notice span').textContent = text ?? '';
  button.hidden = !action;
  button.textContent = action?.label ?? '';
  button.onclick = action?.run ?? null;
}

type Question = {
  readonly label: string;
  readonly action: string;
  /** A text to show selected, in place of asking for one. */
  readonly shown?: string;
  readonly isRequired?: boolean;
  /** Called inside the click or the key, where a browser allows copying. */
  readonly onAnswer: (answer: string) => void;
};

export function ask({ label, action, shown, isRequired = false, onAnswer }: Question): void {
  const dialog = element<HTMLDialogElement>('dialog');
  const form = element<HTMLFormElement>('dialog form');
  const field = element<HTMLTextAreaElement>('#answer');
  const cancel = element('dialog [type=button]');
  element('dialog label').textContent = label;
  element('dialog [type=submit]').textContent = action;
  Object.assign(cancel, { hidden: isRequired, textContent: texts.cancel, onclick: () => dialog.close() });
  Object.assign(field, { value: shown ?? '', readOnly: shown !== undefined, rows: shown ? 8 : 1 });
  field.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  };
  form.onsubmit = () => {
    dialog.onclose = null;
    onAnswer(field.value);
  };
  // Esc closes any dialog.
  dialog.onclose = isRequired ? () => dialog.showModal() : null;
  if (!dialog.open) dialog.showModal();
  field.select();
}
