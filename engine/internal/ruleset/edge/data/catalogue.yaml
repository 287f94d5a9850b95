weapons:
  - {name: Auto Slugger, stats: {RNG: 24, SHO: 3, PEN: 3, DAM: 1}, abilities: [Burst (6+)]}
  - {name: Beam Pistol, stats: {RNG: 12, SHO: 2, PEN: 3, DAM: 2}, abilities: [Beam, Pistol, Unstable]}
  - {name: Beam Blastgun (Ranged), stats: {RNG: 18, SHO: 2, PEN: 4, DAM: 2}, abilities: [Beam, Short Ranged, Unstable]}
  - {name: Beam Blastgun (CQ), stats: {RNG: CQ, SHO: "-", PEN: "+1", DAM: 1}, abilities: [Melee]}
  - {name: Chem Launcher, stats: {RNG: 18, SHO: 1, PEN: 3, DAM: 1}, abilities: [AoE (SB), Ignore Cover, Poison (5+), Suppress (1)]}
  - {name: Chem Pistol, stats: {RNG: 12, SHO: 2, PEN: 3, DAM: 1}, abilities: [Ignore Cover, Pistol, Poison (5+), Suppress (1)]}
  - {name: Cluster Grenades, stats: {RNG: 6, SHO: 1, PEN: 3, DAM: 1}, abilities: [AoE (SB), Grenade, Ignore Cover]}
  - {name: EMP Harpoon, stats: {RNG: 24, SHO: 2, PEN: 3, DAM: 2}, abilities: ['Drag Unit (1")', EMP (4+)]}
  - {name: Glue Carbine, stats: {RNG: 12, SHO: 2, PEN: 2, DAM: 2}, abilities: [Capture, Short Ranged, Unstable]}
  - {name: Glue Rifle, stats: {RNG: 18, SHO: 3, PEN: 2, DAM: 3}, abilities: [Capture, Unstable]}
  - {name: Longbeam Rifle, stats: {RNG: 30, SHO: 2, PEN: 5, DAM: 3}, abilities: [Beam, Heavy, Unstable]}
  - {name: Massive Torch, stats: {RNG: 8, SHO: 2, PEN: 3, DAM: 1}, abilities: [AoE (SPR), Suppress (D3)]}
  - {name: Molotov Bombs, stats: {RNG: 6, SHO: 2, PEN: 1, DAM: 1}, abilities: [AoE (SB), Grenade, Ignore Cover, Suppress (D3)]}
  - {name: Overcharged Powercells, stats: {RNG: CQ, SHO: "-", PEN: 5, DAM: 2}, abilities: [CQ Explosive, Large Models Only, Unstable]}
  - {name: Slug Pistol, stats: {RNG: 12, SHO: 3, PEN: 2, DAM: 1}, abilities: [Pistol]}
  - {name: Slug Rifle, stats: {RNG: 24, SHO: 3, PEN: 2, DAM: 1}}
  - {name: Torch, stats: {RNG: 8, SHO: 1, PEN: 2, DAM: 1}, abilities: [AoE (SPR), Suppress (D3)]}
  - {name: Massive Fist, stats: {RNG: CQ, SHO: "-", PEN: "+2", DAM: 2}, abilities: [Heavy, Melee]}
  - {name: Poisoned Blade, stats: {RNG: CQ, SHO: "-", PEN: "+1", DAM: 1}, abilities: [Melee, Poison (4+)]}
  - {name: Scrap Maul, stats: {RNG: CQ, SHO: "-", PEN: +$maul-pen, DAM: $maul-dam}, abilities: [Heavy, Melee]}

# One piece of gear that stands for several weapons, or for none.
gear:
  - {name: Beam Blastgun, weapons: [Beam Blastgun (Ranged), Beam Blastgun (CQ)]}
  - {name: Grenade Harness, weapons: [Cluster Grenades, Molotov Bombs, Overcharged Powercells]}
  - {name: Xeno Spotter}

prices:
  Auto Slugger: 1
  Beam Blastgun: 1
  Chem Launcher: 1
  EMP Harpoon: 1
  Glue Rifle: 1
  Longbeam Rifle: 1
  Massive Torch: 2
  Poisoned Blade: -1
  Scrap Maul: $maul-points
  Torch: 1
  Xeno Spotter: 1

models:
  - name: Rabble Trooper
    also: [Rabble, Broken Rabble, Trooper]
    stats: {MV: 7, EVS: 4, SKL: 2, AV: 2, MAS: 2, FOR: 1, WP: 2}
    abilities: [Mob Mentality]
    gear: [Slug Rifle]
  - name: Rabble Boss
    role: boss
    stats: {MV: 7, EVS: 4, SKL: 2, AV: 2, MAS: 2, FOR: 1, WP: 2}
    abilities: [Mob Mentality]
    gear: [Slug Rifle]
  - name: Forsaken Chieftain
    role: character
    stats: {MV: 7, EVS: 4, SKL: 3, AV: 2, MAS: 2, FOR: 2, WP: 3}
    abilities: [Mob Mentality, Forsaken, Command (2), Booby Traps (1), Shadow Master]
    gear: [Slug Rifle]
    keeps: [Grenade Harness]
  - name: Revolutionary Captain
    role: character
    stats: {MV: 7, EVS: 4, SKL: 4, AV: 2, MAS: 2, FOR: 2, WP: 3}
    abilities: [Mob Mentality, SARA, Command (2)]
    gear: [Slug Pistol]
    keeps: [Grenade Harness]
  - name: Gnolti
    large: true
    stats: {MV: 4, EVS: 1, SKL: 3, AV: 5/3, MAS: 3, FOR: 4, WP: 3}
    abilities: [Bloodthirsty, Fire Magnet, Regeneration]
    gear: [Massive Fist, Massive Fist]
  - name: Scrap Walker
    large: true
    inorganic: true
    stats: {MV: $walker-mv, EVS: $walker-evs, SKL: $walker-skl, AV: $walker-av/$walker-rear-av, MAS: $walker-mas, FOR: $walker-for, WP: $walker-wp}
    abilities: [Field ($walker-field)]
    gear: [Auto Slugger, Auto Slugger, Longbeam Rifle]

# A model takes exactly `take` items of one loadout. `most` limits how many models
# take that loadout, `different` has them take different items, and an item in
# `once` is not taken twice by one model.
units:
  - name: Broken Rabble
    points: 5
    core: true
    ranks:
      - &rifle-boss
        model: Rabble Boss
        least: 1
        most: 1
        loadouts:
          - &rifle {take: 1, from: [Slug Rifle]}
          - &sidearms {take: 2, from: [Slug Pistol, Beam Pistol, Chem Pistol, Grenade Harness], once: [Grenade Harness]}
      - model: Rabble Trooper
        least: 3
        most: 5
        extra: 1
        loadouts:
          - *rifle
          - {take: 1, from: [Glue Carbine, Auto Slugger, Chem Launcher, EMP Harpoon, Glue Rifle, Longbeam Rifle], most: 2, different: true}
  - name: Rabble Fire Support
    points: 5
    ranks:
      - *rifle-boss
      - model: Rabble Trooper
        least: 3
        most: 5
        extra: 1
        loadouts:
          - *rifle
          - {take: 1, from: [Auto Slugger, Chem Launcher, EMP Harpoon, Glue Rifle, Longbeam Rifle], most: 3}
  - name: Rabble Assault
    points: 4
    ranks:
      - {model: Rabble Boss, least: 1, most: 1, loadouts: [*sidearms]}
      - model: Rabble Trooper
        least: 3
        most: 5
        extra: 1
        loadouts:
          - *sidearms
          - {take: 1, from: [Beam Blastgun]}
          - {take: 1, from: [Glue Carbine, Chem Launcher, EMP Harpoon, Glue Rifle, Torch, Massive Torch], most: 3}
  - name: Forsaken Chieftain
    points: 8
    ranks:
      - model: Forsaken Chieftain
        least: 1
        most: 1
        options: [Xeno Spotter]
        loadouts:
          - {take: 1, from: [Slug Rifle, Beam Blastgun]}
          - {take: 2, from: [Slug Pistol, Beam Pistol, Chem Pistol, Poisoned Blade, Scrap Maul], once: [Scrap Maul]}
  - name: Revolutionary Captain
    points: $captain-points
    ranks:
      - {model: Revolutionary Captain, least: 1, most: 1, loadouts: [{take: 1, from: [Slug Pistol]}]}
  - name: Gnolti
    points: 10
    ranks:
      - {model: Gnolti, least: 1, most: 1, loadouts: [{take: 2, from: [Massive Fist]}]}
  - name: Scrap Walker
    points: $walker-points
    ranks:
      - model: Scrap Walker
        least: 1
        most: 1
        loadouts:
          - {take: 3, from: [Auto Slugger, Glue Rifle, Longbeam Rifle, Massive Torch], once: [Longbeam Rifle], free: true}
