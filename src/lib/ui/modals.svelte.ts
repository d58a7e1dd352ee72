import { SvelteSet } from 'svelte/reactivity';
import { untrack } from 'svelte';

const dialogs = new SvelteSet<HTMLDialogElement>();

/** The uppermost modal dialog. All that is outside it is dimmed, silent and out of reach. */
export const topModal = (): HTMLDialogElement | undefined => [...dialogs].at(-1);

/** Dialogs that mount together attach from the inside out, and must open from the outside in. */
function open(dialog: HTMLDialogElement | null | undefined): void {
  if (!dialog || dialog.open) return;
  open(dialog.parentElement?.closest('dialog'));
  dialog.showModal();
  dialog.focus();
  dialogs.add(dialog);
}

/** An attachment that shows a dialog over everything else. */
export function showModal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  untrack(() => open(dialog));
  return () => {
    dialogs.delete(dialog);
    opener?.focus({ preventScroll: true });
  };
}
