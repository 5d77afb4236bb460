import type { Surface } from '../../page/surface.ts';
import { openFile, type OpeningNeeds } from './open-file.ts';

/** Opens any file that is chosen with the input that this returns, or is dropped on a playfield that `takesDrops`. */
export function listenToFiles(
  { root, signal }: Surface,
  needs: OpeningNeeds,
  takesDrops: boolean,
): HTMLInputElement {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  input.dataset.testid = 'open-file';
  const onChoice = (): void => {
    const file = input.files?.[0];
    // So that choosing the same file again is a change too.
    input.value = '';
    if (file) void openFile(needs, file);
  };
  input.addEventListener('change', onChoice, { signal });

  const onDrag = (event: DragEvent): void => {
    if (!takesDrops || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    root.classList.toggle('lf-dropping', event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void openFile(needs, file);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    root.addEventListener(type, onDrag, { signal });
  return root.appendChild(input);
}
