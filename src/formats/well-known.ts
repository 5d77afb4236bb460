// The cells and the discoverers are facts taken from LifeWiki, https://conwaylife.com/wiki.

/** A classic pattern of Conway's Life. */
export interface WellKnownPattern {
  /** The name as an address has it: `gosper-glider-gun`. */
  readonly id: string;
  readonly name: string;
  readonly kind: 'still life' | 'oscillator' | 'spaceship' | 'gun' | 'methuselah' | 'growth';
  readonly discoverer: string | null;
  readonly description: string;
  /** Text for `parsePattern`, with the name and the discoverer in it. */
  readonly rle: string;
}

const ENTRIES: (Omit<WellKnownPattern, 'id' | 'rle'> & { cells: string })[] = [
  {
    name: 'Block',
    kind: 'still life',
    discoverer: null,
    description:
      'Four cells in a square, each with exactly three neighbors, and the still life you will meet most often.',
    cells: '2o$2o!',
  },
  {
    name: 'Beehive',
    kind: 'still life',
    discoverer: 'John Conway',
    description:
      'A ring of six cells that often appears four at a time, in a formation called the honey farm.',
    cells: 'b2o$o2bo$b2o!',
  },
  {
    name: 'Loaf',
    kind: 'still life',
    discoverer: null,
    description: 'Seven cells bent around a hollow, like a beehive that has risen on one side.',
    cells: 'b2o$o2bo$bobo$2bo!',
  },
  {
    name: 'Boat',
    kind: 'still life',
    discoverer: null,
    description: 'The only still life with five cells: a tub with one corner filled in.',
    cells: '2o$obo$bo!',
  },
  {
    name: 'Tub',
    kind: 'still life',
    discoverer: null,
    description: 'Four cells around a hole, touching only at their corners and perfectly content.',
    cells: 'bo$obo$bo!',
  },
  {
    name: 'Ship',
    kind: 'still life',
    discoverer: null,
    description: 'A boat with one more cell, which despite its name never goes anywhere.',
    cells: '2o$obo$b2o!',
  },
  {
    name: 'Pond',
    kind: 'still life',
    discoverer: null,
    description: 'Eight cells around a square of calm water, which two colliding gliders can make.',
    cells: 'b2o$o2bo$o2bo$b2o!',
  },
  {
    name: 'Eater 1',
    kind: 'still life',
    discoverer: 'Bill Gosper',
    description: 'A hook that swallows a well-aimed glider and repairs itself as if nothing had happened.',
    cells: '2o$obo$2bo$2b2o!',
  },
  {
    name: 'Blinker',
    kind: 'oscillator',
    discoverer: 'John Conway',
    description:
      'Three cells in a line that flip between lying down and standing up: the smallest oscillator.',
    cells: '3o!',
  },
  {
    name: 'Toad',
    kind: 'oscillator',
    discoverer: 'Simon Norton',
    description: 'Two offset rows of three that puff out and back like the throat of a toad.',
    cells: 'b3o$3o!',
  },
  {
    name: 'Beacon',
    kind: 'oscillator',
    discoverer: 'John Conway',
    description: 'Two blocks that meet at a corner, where two cells flash on and off.',
    cells: '2o$o$3bo$2b2o!',
  },
  {
    name: 'Clock',
    kind: 'oscillator',
    discoverer: 'Simon Norton',
    description: 'Six cells that tick back and forth, and seem to spin if you let them run.',
    cells: '2bo$obo$bobo$bo!',
  },
  {
    name: 'Pulsar',
    kind: 'oscillator',
    discoverer: 'John Conway',
    description: 'A large and symmetric star that beats once every three generations.',
    cells:
      '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!',
  },
  {
    name: "Kok's galaxy",
    kind: 'oscillator',
    discoverer: 'Jan Kok',
    description: 'Four spiral arms that wind up and unwind every eight generations.',
    cells: '2bo2bobo$2obob3o$bo6bo$2o5bo2$bo5b2o$o6bo$b3obob2o$bobo2bo!',
  },
  {
    name: 'Figure eight',
    kind: 'oscillator',
    discoverer: 'Simon Norton',
    description: 'It is shaped like an 8, and takes eight generations to come around.',
    cells: '2o$2obo$4bo$bo$2bob2o$4b2o!',
  },
  {
    name: 'Tumbler',
    kind: 'oscillator',
    discoverer: 'George Collins',
    description: 'A pair of mirror twins that turn upside down every seven generations.',
    cells: 'bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!',
  },
  {
    name: 'Pentadecathlon',
    kind: 'oscillator',
    discoverer: 'John Conway',
    description: 'What a row of ten cells becomes: a bar that stretches and shrinks every 15 generations.',
    cells: '2bo4bo$2ob4ob2o$2bo4bo!',
  },
  {
    name: 'Queen bee shuttle',
    kind: 'oscillator',
    discoverer: 'Bill Gosper',
    description:
      'The queen leaves a beehive at each turn of her 30-generation round trip, and two blocks clear them away.',
    cells: '9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!',
  },
  {
    name: 'Twin bees shuttle',
    kind: 'oscillator',
    discoverer: 'Bill Gosper',
    description: 'Two bees fly side by side between blocks, there and back in 46 generations.',
    cells: '17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!',
  },
  {
    name: 'Glider',
    kind: 'spaceship',
    discoverer: 'Richard K. Guy',
    description:
      'The smallest spaceship: five cells that wriggle one step diagonally every four generations.',
    cells: 'bo$2bo$3o!',
  },
  {
    name: 'Lightweight spaceship',
    kind: 'spaceship',
    discoverer: 'John Conway',
    description: 'The smallest ship that flies straight, at two cells every four generations.',
    cells: 'bo2bo$o$o3bo$4o!',
  },
  {
    name: 'Middleweight spaceship',
    kind: 'spaceship',
    discoverer: 'John Conway',
    description:
      'One cell longer than the lightweight and just as fast, with a spark that flickers at its side.',
    cells: '3bo$bo3bo$o$o4bo$5o!',
  },
  {
    name: 'Heavyweight spaceship',
    kind: 'spaceship',
    discoverer: 'John Conway',
    description: 'The longest of its family that can fly with no escort.',
    cells: '3b2o$bo4bo$o$o5bo$6o!',
  },
  {
    name: 'Loafer',
    kind: 'spaceship',
    discoverer: 'Josh Ball',
    description: 'A small ship in no hurry, which nudges a loaf along by one cell every seven generations.',
    cells: 'b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!',
  },
  {
    name: 'Copperhead',
    kind: 'spaceship',
    discoverer: 'zdr',
    description:
      'It creeps one cell in ten generations, and went unnoticed until 2016 despite its small size.',
    cells: 'b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!',
  },
  {
    name: 'Weekender',
    kind: 'spaceship',
    discoverer: 'David Eppstein',
    description: 'It takes two steps in every seven generations, as a week has two days off.',
    cells: 'bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!',
  },
  {
    name: 'Sir Robin',
    kind: 'spaceship',
    discoverer: 'Adam P. Goucher and Tom Rokicki',
    description: 'It moves like a chess knight, two cells up and one across every six generations.',
    cells:
      '4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b2o2bo$2b2o7bo4bo$13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b3o6bo$11bobobo3bo$14b2obobo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o$13b3o2bo$11bob3obo$10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$20b2o$21b5o$25b2o$19b3o6bo$20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b2o3bo3b2o$20b4o2bo2bo$22b2o3bo$21bo$21b2obo$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$18bo$20bo$16bo4b4o$20b4ob2o$17b3o4bo$24bobo$28bo$24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$21bo2b3obobo$22b2obo2bo$24bobo2b2o$26b2o$22b3o4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo!',
  },
  {
    name: 'Gosper glider gun',
    kind: 'gun',
    discoverer: 'Bill Gosper',
    description:
      'Two queen bees collide to fire a glider every 30 generations: the first proof that a pattern can grow forever.',
    cells:
      '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
  },
  {
    name: 'Simkin glider gun',
    kind: 'gun',
    discoverer: 'Michael Simkin',
    description: 'Sparks race around a track of blocks, and a glider leaves every 120 generations.',
    cells: '2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!',
  },
  {
    name: 'R-pentomino',
    kind: 'methuselah',
    discoverer: null,
    description: 'Five cells that boil for 1,103 generations and throw out six gliders before they settle.',
    cells: 'b2o$2o$bo!',
  },
  {
    name: 'Acorn',
    kind: 'methuselah',
    discoverer: 'Charles Corderman',
    description: 'Seven cells that take 5,206 generations to grow into an oak of 633.',
    cells: 'bo$3bo$2o2b3o!',
  },
  {
    name: 'Die hard',
    kind: 'methuselah',
    discoverer: null,
    description: 'Seven cells that struggle for 130 generations and then vanish without a trace.',
    cells: '6bo$2o$bo3b3o!',
  },
  {
    name: 'Rabbits',
    kind: 'methuselah',
    discoverer: 'Andrew Trevorrow',
    description: 'Nine cells that multiply for 17,331 generations before the warren goes quiet.',
    cells: 'o3b3o$3o2bo$bo!',
  },
  {
    name: 'Pi-heptomino',
    kind: 'methuselah',
    discoverer: null,
    description: 'A small arch that bursts into a symmetric display lasting 173 generations.',
    cells: '3o$obo$obo!',
  },
  {
    name: 'B-heptomino',
    kind: 'methuselah',
    discoverer: null,
    description: 'It lunges forward, and after 148 generations leaves three blocks, a ship and two gliders.',
    cells: 'ob2o$3o$bo!',
  },
  {
    name: 'Thunderbird',
    kind: 'methuselah',
    discoverer: null,
    description: 'A T with a gap in it, which spreads its wings for some 240 generations.',
    cells: '3o2$bo$bo$bo!',
  },
  {
    name: 'Puffer 1',
    kind: 'growth',
    discoverer: 'Bill Gosper',
    description:
      'The first puffer ever found: an engine that flies on and leaves an endless trail of debris.',
    cells:
      'b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2bo$2bo3b2o11b2o3bo!',
  },
  {
    name: 'Puffer 2',
    kind: 'growth',
    discoverer: 'Bill Gosper',
    description:
      'Two lightweight spaceships escort a smoky engine, whose trail churns for thousands of generations.',
    cells: 'b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!',
  },
  {
    name: 'Space rake',
    kind: 'growth',
    discoverer: null,
    description: 'A flying convoy that drops a glider every 20 generations.',
    cells:
      '11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!',
  },
  {
    name: 'Max',
    kind: 'growth',
    discoverer: 'Tim Coe',
    description: 'It races outward in four directions at once and fills the plane with stripes.',
    cells:
      '18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!',
  },
  {
    name: 'Block-laying switch engine',
    kind: 'growth',
    discoverer: 'Charles Corderman',
    description: 'It lurches along a diagonal forever, laying eight blocks every 288 generations.',
    cells:
      '18bo$b3o8bo5bo$o3bo6bo7bo$b2o9b4o2b2o$3b2ob2o9b3o$5b2o11bobo$19bo7b2o$19bo7b2o11$7b2o$7b2o7$15b2o$15b2o!',
  },
  {
    name: '10-cell infinite growth',
    kind: 'growth',
    discoverer: 'Paul Callahan',
    description: 'Ten cells, the fewest that can grow forever, which turn into a block-laying switch engine.',
    cells: '6bo$4bob2o$4bobo$4bo$2bo$obo!',
  },
  {
    name: 'Breeder 1',
    kind: 'growth',
    discoverer: 'Bill Gosper',
    description:
      'A fleet of puffers that builds one glider gun after another, until gliders fill a growing triangle.',
    cells:
      '404bo2bo$408bo$404bo3bo$405b4o$416b2o$402bo11bo4bo$400bobo17bo$342bobo46bo8bobo11bo5bo$342bobo44bo3bo21b6o5b6o$331bo10bob2o48bo30bo5bo$329bo3bo10b2o43bo4bo36bo$334bo6bo2bo45b5o30bo4bo$329bo4bo7b2o83b2o$330b5o50b2o$385b2o32b3o5b2o$385b2o2bo13bo13bo3bo4bob2o$368b2o12b2ob2o3bo11bobo12bo7b2obobo$355b2o10bo2bo8b2o2bobo4bo4b2o4bo9b2o4bo7bob2ob2o$355b2o11b2o9b2o2b3o3bo5b2o5bo8b2o5bo2bo3bo3b2o$419bobo5b3o2$419bobo5b3o$355b2o11b2o9b2o2b3o3bo5b2o5bo8b2o5bo2bo3bo3b2o$355b2o10bo2bo8b2o2bobo4bo4b2o4bo9b2o4bo7bob2ob2o$368b2o12b2ob2o3bo11bobo12bo7b2obobo$385b2o2bo13bo13bo3bo4bob2o$385b2o32b3o5b2o$330b5o50b2o$329bo4bo7b2o83b2o$334bo6bo2bo45b5o30bo4bo$329bo3bo10b2o43bo4bo36bo$331bo10bob2o48bo30bo5bo$342bobo44bo3bo21b6o5b6o$342bobo46bo8bobo11bo5bo$400b2o18bo$401bo12bo4bo$416b2o$477b2o$475b2ob2o$475b4o$476b2o$376bobo$376b2o111b2o$377bo107b4ob2o5b4o$485b6o5b6o$463b2o21b4o6b4ob2o$460b3ob2o34b2o$403b2o55b5o21bo$400b3ob2o46bo8b3o23bo$352bobo45b5o21b3o23bo32b4o$352b2o47b3o20bo2b2o54b2o3bob2o$353bo69bo3bobo26bo11b2o14bobobobo7b2o$421bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$405b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$405b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$422bo3bo3b3o3bo14bo44b5o2$328bobo91bo3bo3b3o3bo14bo44b5o$328b2o11b2o30b2o30b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$329bo11b2o30b2o30b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$421bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$423bo3bobo26bo11b2o14bobobobo7b2o$424bo2b2o54b2o3bob2o$426b3o23bo32b4o$452bo8b3o23bo$460b5o21bo$460b3ob2o34b2o89b2o$463b2o21b4o6b4ob2o87b4o$485b6o5b6o88b2ob2o$485b4ob2o5b4o91b2o$489b2o$464bo136b4o$464bobo133b6o$280bobo181b2o134b4ob2o$280b2o294b3o13b3o9b2o9b2o$281bo252bobo38b5o12bo18b4ob2o$516b3o14b2o2bo37b3ob2o12bo17b6o$515b5o12b3o2bo40b2o27bo4b4o$515b3ob2o10b3o72bo2bo$440bo77b2o11bobo2b2o59b3o$440bobo87b2ob3obo38b2o17b5o12b2o$440b2o89bo6bo37b2o16b3o14bo3bo$532bo4bo20b2o15bo2bo14bo3bo9bo3bo4bo$534b5o6b2o10bo2bo8b2o4bobo7b2o5b2o2bo4b2o5bobo5bo$538b2o5b2o11b2o9b2o5bo8b2o5bo6b3o9b2ob3o$538b2o53b8o2$538b2o53b8o$449b2o30b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bo6b3o9b2ob3o81b2o$232bobo214b2o30b2o30b2o19b5o6b2o10bo2bo8b2o4bobo7b2o5b2o2bo4b2o5bobo5bo79b2ob2o$232b2o298bo4bo20b2o15bo2bo14bo3bo9bo3bo4bo79b4o$233bo297bo6bo37b2o16b3o14bo3bo81b2o$530b2ob3obo38b2o17b5o12b2o$531bobo2b2o59b3o110b2o$531b3o72bo2bo96b4ob2o5b4o$392bo139b3o2bo40b2o27bo4b4o90b6o5b6o$392bobo138b2o2bo37b3ob2o12bo17b6o67b2o21b4o6b4ob2o$392b2o140bobo38b5o12bo18b4ob2o63b3ob2o34b2o$576b3o13b3o9b2o9b2o7b2o55b5o21bo$600b4ob2o14b3ob2o46bo8b3o23bo$600b6o15b5o21b3o23bo32b4o$601b4o17b3o20bo2b2o54b2o3bob2o$644bo3bobo26bo11b2o14bobobobo7b2o$642bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$569bo56b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$184bobo381bo57b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$184b2o382b3o72bo3bo3b3o3bo14bo44b5o$185bo$643bo3bo3b3o3bo14bo44b5o$562b2o30b2o30b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$562b2o30b2o30b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$344bo297bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$344bobo198bo98bo3bobo26bo11b2o14bobobobo7b2o$344b2o198bo100bo2b2o54b2o3bob2o$544b3o100b3o23bo32b4o$673bo8b3o23bo$681b5o21bo$681b3ob2o34b2o$684b2o21b4o6b4ob2o$706b6o5b6o$706b4ob2o5b4o$136bobo571b2o$136b2o547bo$137bo547bobo$685b2o3$296bo$296bobo198bo$296b2o198bo$496b3o162bo55b2o$661bobo52b4o$661b2o53b2ob2o$718b2o2$727b4o$726b6o$88bobo635b4ob2o$88b2o547bo64b3o25b2o9b2o$89bo547bobo61b5o31b4ob2o$637b2o62b3ob2o16b2o12b6o$665b2o37b2o16bobo13b4o$664bo2bo53bo2bo12bo$248bo412b2obo61bo9bobo$248bobo198bo216b2o52bo15bobo$248b2o198bo212bo3b2o39b2o17bobobo10b2o$448b3o212bobo22b2o15bo2bo13bo2bobo2bo9bobo$643b2o30b2o10bo2bo4bo3b2o4bobo7b2o6b2o5bo2bo8bo$643b2o23b2o5b2o11b2o5bo3b2o5bo8b2o11bobobo2bo4b3o$668b2o55b2obo3bo2bo2$668b2o55b2obo3bo2bo$3b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o5bo3b2o5bo8b2o11bobobo2bo4b3o$3b2o30b2o3bobo24b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o10bo2bo4bo3b2o4bobo7b2o6b2o5bo2bo8bo$40b2o547bo73bobo22b2o15bo2bo13bo2bobo2bo9bobo$41bo547bobo69bo3b2o39b2o17bobobo10b2o$589b2o75b2o52bo15bobo$3bo657b2obo61bo9bobo$2b3o659bo2bo53bo2bo12bo$bo3bo194bo464b2o37b2o16bobo13b4o$ob3obo193bobo198bo299b3ob2o16b2o12b6o$b5o194b2o198bo300b5o31b4ob2o$196b2o30b2o30b2o30b2o30b2o30b2o30b2o10b3o17b2o30b2o30b2o30b2o30b2o152b3o25b2o9b2o$35b2o30b2o30b2o30b2o30b2o30bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo175b4ob2o$35bobo29bobo29bobo29bobo29bobo29bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo175b6o$36b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o177b4o$6b3o692bo$8bo691bo$7bo$701bobo$703bo$701bo$702bo2$38b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o371b4o$4b3o30bobo29bobo29bobo29bobo29bobo29bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo369b6o$3bo3bo29b2o30b2o30b2o30b2o30b2o30bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo229b2o138b4ob2o$2bo5bo189b2o30b2o30b2o30b2o30b2o30b2o229b2o115b3o25b2o9b2o$2b2obob2o193b2o387bo113b5o15b3o13b4ob2o$202bobo461b2o37b3ob2o14bo15b6o$202bo464b2o39b2o18bo13b4o$5bo659bobo59bo12bo$4bobo657b3o71b2o$4bobo34b2o621bo2bo62bo8bo2bo$5bo35bobo356b2o262bob3o39b2o19b4o7b3ob2o$41bo357b2o264bo2bo21b2o15bo2bo21bo13bo$5b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o10bo19b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o19b2o9b2o10bo2bo8b2o4bobo7b2o5b4o2bob2o12bo$5b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bobobobo4b2o5bo2b2o$670b2o53b2o2bobo11b2o2$670b2o53b2o2bobo11b2o$422bo30b2o30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bobobobo4b2o5bo2b2o$422bo30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o19b2o9b2o10bo2bo8b2o4bobo7b2o5b4o2bob2o12bo$424b2o211b2o26bo2bo21b2o15bo2bo21bo13bo$250b2o387bo24bob3o39b2o19b4o7b3ob2o$250bobo411bo2bo62bo8bo2bo$250bo413b3o71b2o$665bobo59bo12bo$667b2o39b2o18bo13b4o$89b2o575b2o37b3ob2o14bo15b6o$89bobo356b2o212b2o41b5o15b3o13b4ob2o$89bo357b2o212b2o43b3o25b2o9b2o$449bo213bo66b4ob2o$730b6o$731b4o2$479b6o6b2o229b2o$478bo5bo4bo4bo225b2ob2o$472b2o10bo10bo190b2o32b4o$414b2o38b5o12b2o5bo4bo5bo5bo189b2o34b2o$298b2o113b3o37bo4bo14bo6b2o8b6o191bo$298bobo93b5o12b2o3bo41bo27bo$298bo94bo4bo12bo3bo37bo3bo28b3o$398bo11bo44bo21bo7bob2o2bo$393bo3bo12b3o2b2o59b3o8b3o2bo$137b2o256bo14bobob3o38b2o16b3o10b5o2bo$137bobo271b3ob2o20b2o15bo2bo14bo3bo3bo5b3obob3o215b2o$137bo275b2o9b2o10bo2bo8b2o4bobo7b2o5bo2bobo4bo9b2ob2o213b2o$417b2o5b2o11b2o9b2o5bo8b2o5bo8bo9b2ob2o216bo$417b2o53b8o252b6o6b2o$731bo5bo4bo4bo$417b2o53b8o257bo10bo$360b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bo8bo9b2ob2o212b5o19bo4bo5bo5bo$360b2o30b2o19b2o9b2o10bo2bo8b2o4bobo7b2o5bo2bobo4bo9b2ob2o210bo4bo20bobo8b6o$411b3ob2o20b2o15bo2bo14bo3bo3bo5b3obob3o152b5o59bo$410bobob3o38b2o16b3o10b5o2bo152bo4bo21bo32bo3bo20bo2bo$346b2o62b3o2b2o59b3o8b3o2bo158bo20bobo33bo21b3ob2o$346bobo61bo44bo21bo7bob2o2bo154bo3bo24bo53b2o3bob2o$346bo64bo3bo37bo3bo28b3o159bo21bob2o24b2obo12b2o14bo3bo9b3o$411b2o3bo41bo27bo181bob2o25b4ob2o9bo2bo13bobobob2o4bo3b2o$413b3o37bo4bo14bo6b2o8b6o155b2o13b3o2b2o7b2ob2o11bo4b2o4b2o4bobo7b2o6b5obobo2bobo2b2o$185b2o227b2o38b5o12b2o5bo4bo5bo5bo155b2o14b2o2b2o3bo4b3o12bobo8b2o5bo8b2o7bo4b2o2bo5bo$185bobo284b2o10bo10bo180b2o3b2o14bo40bo3b5o$185bo292bo5bo4bo4bo$370b2o107b6o6b2o183b2o3b2o14bo40bo3b5o$370bobo278b2o14b2o2b2o3bo4b3o12bobo8b2o5bo8b2o7bo4b2o2bo5bo$370bo97bo2bo179b2o13b3o2b2o7b2ob2o11bo4b2o4b2o4bobo7b2o6b5obobo2bobo2b2o$472bo195bob2o25b4ob2o9bo2bo13bobobob2o4bo3b2o$468bo3bo175bo21bob2o24b2obo12b2o14bo3bo9b3o$469b4o173bo3bo24bo53b2o3bob2o$651bo20bobo33bo21b3ob2o$646bo4bo21bo32bo3bo20bo2bo$394b2o251b5o59bo$394bobo309bo4bo20bobo8b6o$394bo312b5o19bo4bo5bo5bo$737bo10bo$731bo5bo4bo4bo$233b2o497b6o6b2o$233bobo$233bo487bo2bo$418b2o305bo$418bobo300bo3bo$418bo303b4o6$442b2o$442bobo$442bo3$281b2o$281bobo$281bo$466b2o$466bobo$466bo$491b2o$487b4ob2o5b4o$487b6o5b6o$465b2o21b4o6b4ob2o$462b3ob2o34b2o$462b5o21bo$454bo8b3o23bo$428b3o23bo32b4o$426bo2b2o54b2o3bob2o$425bo3bobo26bo11b2o14bobobobo7b2o$329b2o92bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$329bobo11b2o30b2o30b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$329bo13b2o30b2o30b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$424bo3bo3b3o3bo14bo44b5o2$424bo3bo3b3o3bo14bo44b5o$407b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$407b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$353b2o68bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$353bobo69bo3bobo26bo11b2o14bobobobo7b2o$353bo49b3o20bo2b2o54b2o3bob2o$402b5o21b3o23bo32b4o$402b3ob2o46bo8b3o23bo$405b2o55b5o21bo$462b3ob2o34b2o$465b2o21b4o6b4ob2o$377b2o108b6o5b6o$377bobo107b4ob2o5b4o$377bo113b2o2$478b2o$477b4o$477b2ob2o$479b2o$401b2o$401bobo16b2o$401bo14b4ob2o5b4o$416b6o5b6o$374bo19b2o21b4o6b4ob2o$372b2obo15b3ob2o34b2o$334b2o35bo3bo15b5o$331b3ob2o30b4obobo17b3o$331b5o30bobo3b2o12b2o33bo$332b3o20bo4b2o4bobo16bo2bo32b2o5b3o$354bobo2b2obo2b2ob2o18bo15bo14bo2bo3b2o$353bo3bo2b2ob3o2b4o11b2o5b2o11b2o12b3o6bo4b2o$340b2o12bo2bo4bo3b2obob2o17b2o4b2o4b3o7b2o4b2o5b2ob2o2bo$340b2o12b2ob2o9b2ob2o11bobo9b2o14b2o5bobo10bo$370bo14bo35bo7b3o2$370bo14bo35bo7b3o$340b2o12b2ob2o9b2ob2o11bobo9b2o14b2o5bobo10bo$340b2o12bo2bo4bo3b2obob2o17b2o4b2o4b3o7b2o4b2o5b2ob2o2bo$353bo3bo2b2ob3o2b4o11b2o5b2o11b2o12b3o6bo4b2o$354bobo2b2obo2b2ob2o18bo15bo14bo2bo3b2o$332b3o20bo4b2o4bobo16bo2bo32b2o5b3o$331b5o30bobo3b2o12b2o33bo$331b3ob2o30b4obobo17b3o$334b2o35bo3bo15b5o$372b2obo15b3ob2o34b2o$374bo19b2o21b4o6b4ob2o$416b6o5b6o$416b4ob2o5b4o$403b2o15b2o$402bo$407b2o$406b4o$406b2ob2o$408b2o!',
  },
];

/** The library of classic patterns, by kind. */
export const WELL_KNOWN: readonly WellKnownPattern[] = ENTRIES.map(({ cells, ...entry }) => ({
  ...entry,
  id: entry.name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-'),
  rle: `#N ${entry.name}\n${entry.discoverer ? `#O ${entry.discoverer}\n` : ''}${cells}\n`,
}));

const SHORT_NAMES: Record<string, string[] | undefined> = {
  'lightweight-spaceship': ['lwss'],
  'middleweight-spaceship': ['mwss'],
  'heavyweight-spaceship': ['hwss'],
  'gosper-glider-gun': ['ggg', 'gospergun'],
  'eater-1': ['fishhook'],
  'figure-eight': ['figure8'],
  'block-laying-switch-engine': ['blse'],
};

function runTogether(name: string): string {
  return name.toLowerCase().replace(/[\s'’_-]/g, '');
}

/** What people type for a pattern, in lower case and with no spaces, hyphens or apostrophes. */
export function namesOf({ id, name }: WellKnownPattern): string[] {
  return [runTogether(name), ...(SHORT_NAMES[id] ?? [])];
}

/** Finds a pattern by its name, its id or a short name such as LWSS. */
export function findWellKnown(name: string): WellKnownPattern | undefined {
  return WELL_KNOWN.find((pattern) => namesOf(pattern).includes(runTogether(name)));
}
