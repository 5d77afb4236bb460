import { Download, Pencil, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readSaveText, writeSaveText } from '../../formats/save/save-text.ts';
import { messageOf } from '../../life/arguments.ts';
import { formatCount } from '../../life/limits.ts';
import { titleOf } from '../../session/title.ts';
import { givenNames } from '../board-names.ts';
import { Field, Form } from '../dialogs/form.tsx';
import { openDialog } from '../dialogs/modal.tsx';
import { download, nameFor } from '../downloads.ts';
import type { Page } from '../page.ts';
import { Button } from '../panels/buttons.tsx';
import { addIcons, Icon } from '../panels/icons.tsx';
import { useListener } from '../panels/live.ts';
import type { Autosaver } from './autosaver.ts';
import { fromShelf } from './opening.ts';
import type { Entry, Shelf, Write } from './shelf.ts';
import type { Site } from './site.ts';
import type { Works } from './works.ts';
import styles from './my-boards.css?inline';

interface Needs {
  readonly shelf: Shelf;
  readonly works: Works;
  readonly autosaver: Autosaver;
  readonly open: (entry: Entry) => void;
  readonly rename: (id: string, name: string) => Promise<void>;
}

/** This many rows have their pictures from the first frame. */
const FIRST_SCREEN = 24;

addIcons({ rename: Pencil, download: Download, remove: Trash2 });

const when = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** Lists every board and game on the shelf, newest first. */
export async function openMyBoards(
  page: Page,
  site: Site,
  works: Works,
  autosaver: Autosaver,
): Promise<void> {
  const { runner, surface, boards, dialogs, messages } = page;
  async function openEntry({ id, name, game }: Entry): Promise<void> {
    if (game !== site.game) return site.switchTo?.(game, { entry: id });
    await autosaver.flush();
    const { snapshot, work } = await fromShelf({ ...site, simulation: runner.simulation }, id);
    works.adopt(snapshot, work);
    if (!(await boards.replace('restore', snapshot))) return;
    site.shelf.askToLast();
    runner.pause();
    surface.focusBoard();
    messages.inform(`Opened ${name}.`);
  }
  function open(entry: Entry): void {
    dialogs.close();
    messages.attempt(() => openEntry(entry));
  }
  async function rename(id: string, name: string): Promise<void> {
    await site.shelf.rename(id, name);
    if (id === works.shown.entry) givenNames.set(runner.simulation.provenance.board, name);
    site.shelf.askToLast();
  }
  await autosaver.flush();
  const content = (
    <MyBoards
      shelf={site.shelf}
      works={works}
      autosaver={autosaver}
      open={open}
      rename={rename}
      first={await site.shelf.list()}
    />
  );
  openDialog(dialogs, { title: 'My boards', wide: true, content });
}

function MyBoards({ shelf, works, autosaver, open, rename, first }: Needs & { first: Entry[] }): JSX.Element {
  const [entries, setEntries] = useState(first);
  /** What can be brought back, latest last. */
  const [deleted, setDeleted] = useState<Write[]>([]);
  const [renaming, setRenaming] = useState<string | undefined>(undefined);
  const [problem, setProblem] = useState('');
  const heading = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => showPicturesInView(list.current, entries), [entries, renaming]);

  /** Does something to the shelf, and shows it as it then is. */
  function change(action: () => Promise<unknown>): void {
    setProblem('');
    action()
      .then(async () => setEntries(await shelf.list()))
      .catch((error: unknown) => setProblem(messageOf(error)));
  }
  const actions: Actions = {
    open,
    startRenaming: setRenaming,
    rename: (id, name) => change(() => rename(id, name)),
    download: ({ id, name, named, generation }) =>
      change(async () => {
        const kept = await shelf.read(id);
        if (!kept) throw new Error(`${name} has been deleted in another tab.`);
        download(
          nameFor(name, generation, 'json'),
          named ? withName(kept.save, name) : kept.save,
          'application/json',
        );
      }),
    remove: ({ id }) =>
      change(async () => {
        await autosaver.flush();
        autosaver.forget(id);
        const write = await shelf.remove(id);
        if (write) setDeleted((earlier) => [...earlier, write]);
        heading.current?.focus({ preventScroll: true });
      }),
  };
  const latest = deleted.at(-1);
  const bringBack = (write: Write): void =>
    change(async () => {
      const id = await shelf.write(write);
      setDeleted((earlier) => earlier.filter((each) => each !== write));
      if (id === works.shown.entry) autosaver.keep();
      heading.current?.focus({ preventScroll: true });
    });

  const count = `${formatCount(entries.length)} kept in this browser. Download one to take it elsewhere.`;
  const summary =
    entries.length > 0 ? count : 'Whatever you draw, open or play is kept here, in this browser.';
  return (
    <>
      <style>{styles}</style>
      <div class="lf-shelf-head" ref={heading} tabIndex={-1}>
        <p role="status">{problem || (latest ? `Deleted ${latest.entry.name}.` : summary)}</p>
        {latest && (
          <Button class="lf-primary" onPress={() => bringBack(latest)}>
            Undo
          </Button>
        )}
      </div>
      <ul class="lf-shelf" ref={list}>
        {entries.map((entry) => (
          <li key={entry.id}>
            {entry.id === renaming ? (
              <Renaming entry={entry} actions={actions} />
            ) : (
              <Row entry={entry} isOpen={entry.id === works.shown.entry} actions={actions} />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

/** The same save, with a name in it. A damaged one is left as it is. */
function withName(save: string, name: string): string {
  const { contents, isIntact } = readSaveText(save);
  const { plugins, pluginVersions, board, start } = contents;
  const about = { comments: [], ...contents.about, name };
  return isIntact ? writeSaveText({ plugins, pluginVersions, about, board, start }) : save;
}

/** A browser reads a `data:` picture at once, even a lazy one, and hundreds of them would hold up the list. */
function showPicturesInView(list: HTMLElement | null, entries: readonly Entry[]): () => void {
  const rows = Array.from(list?.children ?? []);
  const show = (row: Element): void =>
    row.querySelector('img')?.setAttribute('src', entries[rows.indexOf(row)].thumbnail);
  const sight = new IntersectionObserver((seen) =>
    seen.forEach((each) => each.isIntersecting && show(each.target)),
  );
  rows.forEach((row, i) => (i < FIRST_SCREEN ? show(row) : sight.observe(row)));
  return () => sight.disconnect();
}

interface Actions {
  open(entry: Entry): void;
  startRenaming(id: string | undefined): void;
  rename(id: string, name: string): void;
  download(entry: Entry): void;
  remove(entry: Entry): void;
}

function Row({ entry, isOpen, actions }: { entry: Entry; isOpen: boolean; actions: Actions }): JSX.Element {
  const { id, name, game, generation, time } = entry;
  const kind = game !== null && titleOf(game) !== name ? `${titleOf(game)}, generation` : 'Generation';
  const small = (verb: string, icon: string, onPress: () => void): JSX.Element => (
    <Button class="lf-plain" title={verb} aria-label={`${verb} ${name}`} onPress={onPress}>
      <Icon name={icon} />
    </Button>
  );
  return (
    <>
      <Button
        data-testid="shelf-entry"
        aria-current={isOpen || undefined}
        onPress={() => actions.open(entry)}
      >
        <img alt="" />
        <span>
          <strong>{name}</strong>
          <span>
            {kind} {formatCount(generation)}
          </span>
          <time dateTime={new Date(time).toISOString()}>{when.format(time)}</time>
        </span>
      </Button>
      <span class="lf-group">
        {small('Rename', 'rename', () => actions.startRenaming(id))}
        {small('Download', 'download', () => actions.download(entry))}
        {small('Delete', 'remove', () => actions.remove(entry))}
      </span>
    </>
  );
}

function Renaming({ entry, actions }: { entry: Entry; actions: Actions }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = holder.current?.parentElement;
    row?.querySelector('input')?.select();
    row?.querySelector('input')?.focus();
    // The row's buttons are back once this render is over.
    return () =>
      queueMicrotask(() => document.activeElement === document.body && row?.querySelector('button')?.focus());
  }, []);
  function submit(typed: (name: string) => string): void {
    const name = typed('name').trim();
    if (name === '') throw new Error('A board needs a name.');
    actions.rename(entry.id, name);
    actions.startRenaming(undefined);
  }
  const cancelOnEscape = useListener((event) => {
    if ((event as KeyboardEvent).key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    actions.startRenaming(undefined);
  });
  return (
    <div ref={holder} onKeyDown={cancelOnEscape}>
      <Form action="Rename" submit={submit}>
        <Field label="Name" name="name" maxLength={80} defaultValue={entry.name} />
      </Form>
    </div>
  );
}
