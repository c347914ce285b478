/** Lines for the practice table. Each column shows the replies to its lines, but for those that begin with `~`. */
export type Scene = string[][];

const AMBUSH = [
  '~/encounter start name:Ambush at the ford system:heroes-of-battle party:4',
  '~/encounter add name:goblin count:7',
  '~/encounter add name:Boss hp:21 save:3 leader:true',
  '~/encounter add name:Hireling count:3 hp:6 save:1 side:party',
];

export const FOR_THE_DOCS: Record<string, Scene> = {
  fight: [
    [
      '~/rules use system:heroes-of-battle',
      '~/encounter add name:goblin count:6',
      '/encounter damage target:goblin 1-3 amount:7',
      'press Roll',
    ],
    ['board', '~in tavern', '/morale system:ose score:7 situation:losing odds:true'],
  ],
  board: [[...AMBUSH, '~/encounter damage target:goblin 1-4, boss amount:11', 'board'], ['press Roll']],
  rally: [
    [
      ...AMBUSH,
      '~/encounter next',
      '~/encounter set target:hireling condition:frightened',
      '~as Mira',
      '~/character set name:Mira cha-mod:4 commander:1 skilled:true',
      'press Rally',
    ],
    ['press Roll'],
  ],
  compare: [['/compare score:8 systems:bx, adnd2e, 5e']],
};

/** Every other kind of reply, for looking over at phone width. */
export const GALLERY: Record<string, Scene> = {
  quick: [
    [
      '/morale system:adnd2e target:ogre situation:hurt 50%, surprised',
      '/morale system:bx score:7 modifier:3 situation:winning',
      '/morale score:8',
    ],
    ['/rally cha-mod:9', '/fear system:dark-heresy score:25 severity:3'],
    [
      '/clash first:wounds=3, standard, models=24, width=7, leadership=8 second:wounds=3, leadership=7, flank',
      '/rout system:scion pool:8 against:5',
    ],
    ['/help', '/settings show'],
  ],
  encounter: [
    ['/encounter add name:goblin count:6', 'choose Goblin on board', 'choose 6 killed', '/encounter add name:ogre'],
    ['press New fight', '~/encounter add name:wolf count:12', '/morale target:wolf per:creature'],
    ['~as Mira', 'press Join', '~as GM', '/fear target:all severity:3', 'press Roll'],
    ['/encounter show', '/encounter end', '/encounter log'],
  ],
  library: [
    ['/rules show system:bx'],
    ['/rules show system:adnd2e'],
    ['/compare target:goblin', '/bestiary show name:zombie'],
    [
      '/retainer hire name:Odo charisma:14',
      '/retainer check',
      '/retainer list',
      '/character set name:Mira save:2 cha-mod:3',
      '/settings forget',
    ],
  ],
};
