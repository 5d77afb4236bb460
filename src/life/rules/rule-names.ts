/** Rules by name. The last four cannot be run, and are here so that a refusal can name their family. */
const NAMED_RULES = new Map([
  ['life', 'B3/S23'],
  ['conway', 'B3/S23'],
  ['conwayslife', 'B3/S23'],
  ['gameoflife', 'B3/S23'],
  ['conwaysgameoflife', 'B3/S23'],
  ['highlife', 'B36/S23'],
  ['daynight', 'B3678/S34678'],
  ['dayandnight', 'B3678/S34678'],
  ['seeds', 'B2/S'],
  ['lifewithoutdeath', 'B3/S012345678'],
  ['maze', 'B3/S12345'],
  ['2x2', 'B36/S125'],
  ['morley', 'B368/S245'],
  ['move', 'B368/S245'],
  ['diamoeba', 'B35678/S5678'],
  ['replicator', 'B1357/S1357'],
  ['briansbrain', '/2/3'],
  ['starwars', '345/2/4'],
  ['justfriends', 'B2-a/S12'],
  ['tlife', 'B3/S2-i34q'],
]);

/** The rule that a name stands for, whatever its case, spaces and punctuation. */
export function ruleNamed(name: string): string | undefined {
  return NAMED_RULES.get(name.toLowerCase().replace(/[\s'’&_-]/g, ''));
}
