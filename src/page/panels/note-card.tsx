import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Note } from '../../interfaces/plugin.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { CREATURES, urlOf } from '../../view/sprites/art.ts';
import styles from '../styles/note.css?inline';
import { useLive } from './live.ts';

/** A picture shows at most this many cells each way. */
const LARGEST_PICTURE = 16;

export function Notes({ notes }: { notes: readonly (() => Note | undefined)[] }): JSX.Element {
  return (
    <>
      <style>{styles}</style>
      {notes.map((note, i) => (
        <NoteCard key={i} read={note} />
      ))}
    </>
  );
}

function NoteCard({ read }: { read: () => Note | undefined }): JSX.Element {
  const note = useLive(() => {
    const { pictures = [], ...words } = read() ?? { text: '' };
    return {
      ...words,
      pictures: pictures.map(({ pattern, caption }) => ({ rows: rowsOf(pattern), caption })),
    };
  });
  const card = useRef<HTMLDivElement>(null);
  // On a small screen the words scroll, and the latest are the ones to read.
  useLayoutEffect(() => {
    const words = card.current?.parentElement;
    if (note?.text && words) words.scrollTop = note.title ? 0 : (card.current?.offsetTop ?? 0);
  }, [note?.text]);
  return (
    <div class="lf-note" ref={card} aria-live="polite" aria-atomic="true" data-testid="note">
      {note?.title && <h3>{note.title}</h3>}
      {note?.pictures.map(({ rows, caption }) => (
        <Picture key={caption} rows={rows} caption={caption} />
      ))}
      {note?.text && <p>{note.text}</p>}
      {note?.spoken && <span class="lf-unseen">{note.spoken}</span>}
    </div>
  );
}

function rowsOf({ cellSet, bounds }: Pattern): boolean[][] {
  const { x = 0, y = 0, width = 1, height = 1 } = bounds ?? {};
  const area = { x, y, width: Math.min(width, LARGEST_PICTURE), height: Math.min(height, LARGEST_PICTURE) };
  const rows = Array.from({ length: area.height }, () => Array<boolean>(area.width).fill(false));
  for (const [column, row] of cellSet.clip(area)) rows[row - y][column - x] = true;
  return rows;
}

function Picture({ rows, caption }: { rows: boolean[][]; caption: string }): JSX.Element {
  const inWords = rows.map(
    (row, y) => `Row ${y + 1}: ${row.map((cell) => (cell ? 'creature' : 'empty')).join(', ')}.`,
  );
  return (
    <figure>
      <div role="img" aria-label={inWords.join(' ')} style={{ '--columns': rows[0].length }}>
        {rows.flat().map((cell, i) => (
          <span key={i}>{cell && <img src={urlOf(CREATURES.content)} alt="" />}</span>
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
