/** Rules by name. Several names for one rule are parted by commas. */
const NAMED_RULES = {
  'life, conway, conwayslife, gameoflife, conwaysgameoflife': 'B3/S23',
  highlife: 'B36/S23',
  drylife: 'B37/S23',
  pedestrianlife: 'B38/S23',
  eightlife: 'B3/S238',
  honeylife: 'B38/S238',
  'daynight, dayandnight': 'B3678/S34678',
  seeds: 'B2/S',
  lifewithoutdeath: 'B3/S012345678',
  maze: 'B3/S12345',
  mazectric: 'B3/S1234',
  '2x2': 'B36/S125',
  '34life': 'B34/S34',
  'morley, move': 'B368/S245',
  diamoeba: 'B35678/S5678',
  replicator: 'B1357/S1357',
  coral: 'B3/S45678',
  anneal: 'B4678/S35678',
  gnarl: 'B1/S1',
  longlife: 'B345/S5',
  'serviettes, persianrug': 'B234/S',
  antilife: 'B0123478/S01234678',
  justfriends: 'B2-a/S12',
  tlife: 'B3/S2-i34q',
  briansbrain: '/2/3',
  starwars: '345/2/4',
  frogs: '12/34/3',
  banners: '2367/3457/5',
  bloomerang: '234/34678/24',
  bombers: '345/24/25',
  caterpillars: '124567/378/4',
  cooties: '23/2/8',
  faders: '2/2/25',
  fireworks: '2/13/21',
  lava: '12345/45678/8',
  lines: '012345/458/3',
  spirals: '2/234/5',
  sticks: '3456/2/6',
  swirl: '23/34/8',
  transers: '345/26/5',
  worms: '3467/25/6',
  xtasy: '1456/2356/16',
};

const RULES = new Map(
  Object.entries(NAMED_RULES).flatMap(([names, rule]) => names.split(', ').map((name) => [name, rule])),
);

/** The rule that a name stands for, whatever its case and whatever joins its words. `Conway--` is another name than `Conway`. */
export function ruleNamed(name: string): string | undefined {
  return RULES.get(name.toLowerCase().replace(/(?<=[a-z\d])[\s'’&_-]+(?=[a-z\d])/g, ''));
}
