// The part of `game` that says what is seen and heard. None of it changes the state.
import { checkLook, listOf, type Looks } from '../../interfaces/looks.ts';
import { checkParts } from '../../interfaces/parts.ts';
import type { Game } from '../../interfaces/plugin.ts';
import { checkOptions, refuse } from '../../life/arguments.ts';
import { checkPattern } from '../../life/cells/pattern.ts';
import type { LookOf } from './registry.ts';
import type { Setup } from './setup.ts';

type LookMethod =
  `style${'Creatures' | 'Board'}` | `add${'Layer' | 'Status' | 'Note' | 'Help' | 'Effect' | 'Sound'}`;

export function lookDeclarations(
  setup: Setup,
): Pick<Game, LookMethod | 'showGhost' | 'follow' | 'preload' | 'hide' | `on${'Scene' | 'Draw'}`> {
  const { plugin, guards, claim } = setup;
  const { effects } = setup.simulation;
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
    onDraw(drawing) {
      const guarded = guards.view('onDraw', drawing);
      registry.drawings.push((draw, view) => guarded((look, x, y) => draw(checked(setup, look), x, y), view));
    },
    showGhost(choose) {
      claim('ghost');
      registry.ghost = guards.view('showGhost', () => {
        const pattern = choose();
        if (pattern) checkPattern('the ghost', pattern);
        return pattern;
      });
    },
    follow(target, options = {}) {
      claim('camera');
      checkOptions('follow', options, ['cellsAcross']);
      const { cellsAcross } = options;
      const width = guards.view('follow', (aspect: number) => {
        const cells = typeof cellsAcross === 'function' ? cellsAcross(aspect) : cellsAcross;
        return cells !== undefined && Number.isFinite(cells) && cells >= 1
          ? cells
          : refuse('cellsAcross', cells, 'a number from 1 up');
      });
      registry.follow = {
        target: guards.view('follow', target),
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
      return (...args) =>
        effects.ask({ plugin, visual, call: [play, ...args], play: () => guarded(...args) });
    },
    addSound(url, options = {}) {
      checkOptions('addSound', options, ['loop', 'volume']);
      const { loop = false, volume = 1 } = options;
      if (typeof url !== 'string') refuse('sound', url, "a sound file's URL");
      if (!(volume >= 0 && volume <= 1)) refuse('volume', volume, 'a number from 0 to 1');
      const sound = { url, plugin: plugin.name, loop, volume };
      registry.sounds.push(sound);
      registry.hasSound = true;
      const ask = (action: 'play' | 'stop') => (): void => {
        const call = [action === 'play' ? sound : url];
        if (loop) effects.loops.set(url, action === 'play');
        else
          effects.ask({
            plugin,
            visual: action === 'stop',
            call,
            play: (speaker) => speaker?.[action](sound),
          });
      };
      return Object.assign(ask('play'), { stop: ask('stop') });
    },
    onScene: (hook) => registry.sceneHooks.push(guards.view('onScene', hook)),
  };
}

export function guardLook(setup: Setup, where: string, lookOf: LookOf): LookOf {
  return setup.guards.view(where, (entity) => checked(setup, lookOf(entity)));
}

/** Checks each look that a plugin gives, and notes whose its sprite is, in case that cannot be loaded. */
function checked<Given extends Looks | undefined>(setup: Setup, looks: Given): Given {
  for (const look of listOf(looks)) {
    checkLook(look);
    if (look.sprite) noteSprite(setup, look.sprite);
  }
  return looks;
}

function noteSprite({ stage: { registry }, plugin }: Setup, sprite: string): void {
  if (typeof sprite !== 'string') refuse('sprite', sprite, "an image's URL, or SVG text");
  if (!registry.sprites.has(sprite)) registry.sprites.set(sprite, plugin.name);
}
