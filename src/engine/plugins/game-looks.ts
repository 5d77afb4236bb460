// The part of `game` that says what is seen and heard. None of it changes the state.
import { checkParts } from '../../interfaces/parts.ts';
import type { Game, Look } from '../../interfaces/plugin.ts';
import { checkOptions, refuse } from '../../life/arguments.ts';
import { checkPattern } from '../../life/cells/pattern.ts';
import type { LookOf } from './registry.ts';
import type { Setup } from './setup.ts';

type LookMethod = `style${'Creatures' | 'Board'}` | `add${'Layer' | 'Status' | 'Note' | 'Help' | 'Effect'}`;

export function lookDeclarations(
  setup: Setup,
): Pick<Game, LookMethod | 'showGhost' | 'follow' | 'preload' | 'hide' | 'onScene'> {
  const { simulation, guards, claim } = setup;
  const { registry } = setup.stage;
  return {
    styleCreatures: (look) => registry.creatureLooks.push(guardLook(setup, 'styleCreatures', look)),
    styleBoard(look) {
      checkOptions('styleBoard', look, ['color', 'grid']);
      registry.boardLook = { ...registry.boardLook, ...look };
    },
    addLayer(depth, look) {
      if (!Object.hasOwn(registry.layers, depth)) refuse('depth', depth, 'under or over');
      registry.layers[depth].push(guardLook(setup, 'a layer', look));
    },
    showGhost(choose) {
      claim('ghost');
      registry.ghost = guards.view('showGhost', () => {
        const pattern = choose();
        if (pattern) checkPattern('the ghost', pattern);
        return pattern;
      });
    },
    follow(actor, options = {}) {
      claim('camera');
      checkOptions('follow', options, ['cellsAcross']);
      const { cellsAcross } = options;
      const width = guards.view('follow', () => {
        const cells = typeof cellsAcross === 'function' ? cellsAcross() : cellsAcross;
        return cells !== undefined && Number.isFinite(cells) && cells >= 1
          ? cells
          : refuse('cellsAcross', cells, 'a number from 1 up');
      });
      registry.follow = {
        actor: guards.view('follow', actor),
        cellsAcross: cellsAcross === undefined ? undefined : width,
      };
    },
    preload: (...sprites) => sprites.forEach((sprite) => noteSprite(setup, sprite)),
    addStatus: (label, value) =>
      registry.statusLines.push({ label, value: guards.view(`the status "${label}"`, value) }),
    addNote: (write) =>
      registry.notes.push(
        guards.view('a note', () => {
          const note = write();
          if (note && typeof note.text !== 'string') refuse('note', note, 'an object, as in { text: "Go!" }');
          for (const { pattern } of note?.pictures ?? []) checkPattern('a picture', pattern);
          return note;
        }),
      ),
    hide(...parts) {
      checkParts(parts, 'hide');
      registry.hidden.push(...parts);
    },
    addHelp: (...paragraphs) => registry.help.push(...paragraphs),
    addEffect(play, options = {}) {
      checkOptions('addEffect', options, ['visual']);
      const { visual = false } = options;
      const guarded = guards.view('an effect', play);
      registry.hasSound ||= !visual;
      return (...args) => simulation.effects.ask({ visual, play: () => guarded(...args) });
    },
    onScene: (hook) => registry.sceneHooks.push(guards.view('onScene', hook)),
  };
}

/** Checks each look that a plugin gives, and notes whose its sprite is, in case that cannot be loaded. */
export function guardLook(setup: Setup, where: string, lookOf: LookOf): LookOf {
  return setup.guards.view(where, (entity) => {
    const look = lookOf(entity);
    if (look?.sheet) checkSheet(look);
    if (look?.sprite) noteSprite(setup, look.sprite);
    return look;
  });
}

function noteSprite({ stage: { registry }, plugin }: Setup, sprite: string): void {
  if (typeof sprite !== 'string') refuse('sprite', sprite, "an image's URL, or SVG text");
  if (!registry.sprites.has(sprite)) registry.sprites.set(sprite, plugin.name);
}

function checkSheet({ sprite, sheet, frames = [] }: Look): void {
  const { columns = 0, rows = 1 } = sheet ?? {};
  if (!sprite) refuse('sprite of a sheet', sprite, "an image's URL, or SVG text");
  if (![columns, rows].every((count) => Number.isInteger(count) && count >= 1))
    throw new RangeError('A sheet needs whole numbers of columns and rows, as in { columns: 4 }.');
  const missing = frames.find((frame) => !Number.isInteger(frame) || frame < 0 || frame >= columns * rows);
  if (missing !== undefined) refuse('frame', missing, `a whole number from 0 to ${columns * rows - 1}`);
}
