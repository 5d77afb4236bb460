// Shows a tree of live values. Only open branches are read, and those a page at a time.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../life/arguments.ts';
import { formatCount } from '../../life/limits.ts';
import { Button } from '../../page/panels/buttons.tsx';
import { useLive } from '../../page/panels/live.ts';
import type { Inspection } from './inspection.ts';
import type { Branch, Leaf, Node } from './nodes.ts';

const PAGE = 25;
/** Near the top of a tree, a branch with no more children than this begins open. */
const SMALL = 12;

interface Props<Kind> {
  readonly inspection: Inspection;
  /** The node as it is now. */
  readonly find: () => Kind | undefined;
}

/** `at` names the branch among all trees, and `opens` is how many levels below it begin open. */
export function Children({
  inspection,
  find,
  at,
  opens,
}: Props<Branch> & { at: string; opens: number }): JSX.Element {
  const [wanted, setFirst] = useState(0);
  const {
    size = 0,
    first = 0,
    rows = [],
  } = useLive(() => {
    const node = find();
    const from = node && wanted < node.size ? wanted : 0;
    return (
      node && {
        size: node.size,
        first: from,
        rows: node.children(from, from + PAGE).map(([name, child]) => rowOf(name, child)),
      }
    );
  }) ?? {};
  return (
    <ul>
      {rows.map((row, i) => {
        function findChild(): Node | undefined {
          const [[name, child] = []] = find()?.children(first + i, first + i + 1) ?? [];
          return name === row.name ? child : undefined;
        }
        return 'size' in row ? (
          <Fold
            key={row.name}
            {...row}
            inspection={inspection}
            find={() => asBranch(findChild())}
            at={`${at}/${row.name}`}
            opens={opens}
          />
        ) : (
          <Field key={row.name} {...row} inspection={inspection} find={() => asLeaf(findChild())} />
        );
      })}
      {size > PAGE && (
        <li class="lf-pages">
          <Button disabled={first === 0} aria-label="Previous page" onPress={() => setFirst(first - PAGE)}>
            ‹
          </Button>
          {formatCount(first + 1)}–{formatCount(first + rows.length)} of {formatCount(size)}
          <Button
            disabled={first + PAGE >= size}
            aria-label="Next page"
            onPress={() => setFirst(first + PAGE)}
          >
            ›
          </Button>
        </li>
      )}
    </ul>
  );
}

const asBranch = (node?: Node): Branch | undefined => (node && 'size' in node ? node : undefined);
const asLeaf = (node?: Node): Leaf | undefined => (node && 'value' in node ? node : undefined);

type FoldRow = { name: string; size: number; actor?: number };
type FieldRow = { name: string; path: string; shown: string; isFixed: boolean };

function rowOf(name: string, node: Node): FoldRow | FieldRow {
  if ('size' in node) return { name, size: node.size, actor: node.actor };
  const { path, value, prepare } = node;
  const shown = typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(7)) : value;
  return { name, path, shown: String(shown), isFixed: !prepare };
}

function Fold({
  name,
  size,
  actor,
  ...props
}: Props<Branch> & FoldRow & { at: string; opens: number }): JSX.Element {
  const { inspection, at, opens } = props;
  // A branch must not fold by itself as it grows.
  const [beginsOpen] = useState(opens > 0 && size <= SMALL);
  const isOpen = useLive(() => inspection.view.unfolded[at] ?? beginsOpen);
  function toggle(): void {
    const { unfolded, selection } = inspection.view;
    inspection.show({
      unfolded: { ...unfolded, [at]: !isOpen },
      selection: actor === undefined ? selection : { actor },
    });
  }
  return (
    <li>
      <Button class="lf-fold-row" aria-expanded={isOpen} onPress={toggle}>
        <span>{name}</span>
        {actor === undefined && <small>({formatCount(size)})</small>}
      </Button>
      {isOpen && <Children {...props} opens={actor === undefined ? opens - 1 : 1} />}
    </li>
  );
}

function Field({ inspection, find, name, path, shown, isFixed }: Props<Leaf> & FieldRow): JSX.Element {
  /** What the box holds from when it gets the focus, so that the value does not change under the caret. */
  const [draft, setDraft] = useState<{ text: string; isTyped: boolean }>();
  const [problem, setProblem] = useState('');
  function finish(keeps: boolean): void {
    try {
      if (keeps && draft?.isTyped) inspection.edit(find, draft.text);
      setProblem('');
    } catch (error) {
      setProblem(messageOf(error));
    }
    setDraft(undefined);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key === 'Escape') finish(event.key === 'Enter');
  }
  return (
    <li>
      <label>
        <span>{name}</span>
        <input
          aria-label={path}
          aria-invalid={problem !== '' || undefined}
          readOnly={isFixed}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={draft?.text ?? shown}
          onFocus={() => setDraft({ text: shown, isTyped: false })}
          onInput={(event) => setDraft({ text: event.currentTarget.value, isTyped: true })}
          onBlur={() => finish(true)}
          onKeyDown={onKeyDown}
        />
      </label>
      {problem && <p role="alert">{problem}</p>}
    </li>
  );
}
