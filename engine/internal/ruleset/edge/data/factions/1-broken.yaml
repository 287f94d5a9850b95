# A $name is a house value, which house.yaml gives and an operator may change.
name: Broken
rules: edge
about: Mobs of refugees and salvagers, cheap and many, who slip in and out of cover.
sources:
  - The Broken's summary sheet, for weapons and abilities.
  - "The community catalogue github.com/BSData/maelstroms-edge, for profiles and prices."
  - The Revolutionary Captain, Scrap Walker and Scrap Maul are Umpire's own.
abilities: [Shadow Strike]
limits: {quick: $quick-points, standard: $standard-points, characters: $most-characters, large: $most-large}

weapons:
  - {name: Auto Slugger, RNG: 24, SHO: 3, PEN: 3, DAM: 1, abilities: [Burst (6+)], points: 1}
  - {name: Beam Pistol, RNG: 12, SHO: 2, PEN: 3, DAM: 2, abilities: [Beam, Pistol, Unstable]}
  - {name: Beam Blastgun (Ranged), RNG: 18, SHO: 2, PEN: 4, DAM: 2, abilities: [Beam, Short Ranged, Unstable]}
  - {name: Beam Blastgun (CQ), RNG: CQ, SHO: "-", PEN: "+1", DAM: 1, abilities: [Melee]}
  - {name: Chem Launcher, RNG: 18, SHO: 1, PEN: 3, DAM: 1, abilities: [AoE (SB), Ignore Cover, Poison (5+), Suppress (1)], points: 1}
  - {name: Chem Pistol, RNG: 12, SHO: 2, PEN: 3, DAM: 1, abilities: [Ignore Cover, Pistol, Poison (5+), Suppress (1)]}
  - {name: Cluster Grenades, RNG: 6, SHO: 1, PEN: 3, DAM: 1, abilities: [AoE (SB), Grenade, Ignore Cover]}
  - {name: EMP Harpoon, RNG: 24, SHO: 2, PEN: 3, DAM: 2, abilities: ['Drag Unit (1")', EMP (4+)], points: 1}
  - {name: Glue Carbine, RNG: 12, SHO: 2, PEN: 2, DAM: 2, abilities: [Capture, Short Ranged, Unstable]}
  - {name: Glue Rifle, RNG: 18, SHO: 3, PEN: 2, DAM: 3, abilities: [Capture, Unstable], points: 1}
  - {name: Longbeam Rifle, RNG: 30, SHO: 2, PEN: 5, DAM: 3, abilities: [Beam, Heavy, Unstable], points: 1}
  - {name: Massive Torch, RNG: 8, SHO: 2, PEN: 3, DAM: 1, abilities: [AoE (SPR), Suppress (D3)], points: 2}
  - {name: Molotov Bombs, RNG: 6, SHO: 2, PEN: 1, DAM: 1, abilities: [AoE (SB), Grenade, Ignore Cover, Suppress (D3)]}
  - {name: Overcharged Powercells, RNG: CQ, SHO: "-", PEN: 5, DAM: 2, abilities: [CQ Explosive, Large Models Only, Unstable]}
  - {name: Slug Pistol, RNG: 12, SHO: 3, PEN: 2, DAM: 1, abilities: [Pistol]}
  - {name: Slug Rifle, RNG: 24, SHO: 3, PEN: 2, DAM: 1}
  - {name: Torch, RNG: 8, SHO: 1, PEN: 2, DAM: 1, abilities: [AoE (SPR), Suppress (D3)], points: 1}
  - {name: Massive Fist, RNG: CQ, SHO: "-", PEN: "+2", DAM: 2, abilities: [Heavy, Melee]}
  - {name: Poisoned Blade, RNG: CQ, SHO: "-", PEN: "+1", DAM: 1, abilities: [Melee, Poison (4+)], points: -1}
  - {name: Scrap Maul, RNG: CQ, SHO: "-", PEN: +$maul-pen, DAM: $maul-dam, abilities: [Heavy, Melee], points: $maul-points}

gear:
  - {name: Beam Blastgun, weapons: [Beam Blastgun (Ranged), Beam Blastgun (CQ)], points: 1}
  - {name: Grenade Harness, weapons: [Cluster Grenades, Molotov Bombs, Overcharged Powercells]}
  - {name: Xeno Spotter, abilities: [Booby Traps (1)], points: 1}

model_types:
  - name: Rabble Trooper
    also: [Rabble, Broken Rabble, Trooper]
    profile: {MV: 7, EVS: 4, SKL: 2, AV: 2, MAS: 2, FOR: 1, WP: 2}
    abilities: [Mob Mentality]
    weapons: [Slug Rifle]
  - name: Rabble Boss
    role: boss
    profile: {MV: 7, EVS: 4, SKL: 2, AV: 2, MAS: 2, FOR: 1, WP: 2}
    abilities: [Mob Mentality]
    weapons: [Slug Rifle]
  - name: Forsaken Chieftain
    role: character
    profile: {MV: 7, EVS: 4, SKL: 3, AV: 2, MAS: 2, FOR: 2, WP: 3}
    abilities: [Mob Mentality, Forsaken, Command (2), Booby Traps (1), Shadow Master]
    weapons: [Slug Rifle]
    keeps: [Grenade Harness]
  - name: Revolutionary Captain
    role: character
    profile: {MV: 7, EVS: 4, SKL: 4, AV: 2, MAS: 2, FOR: 2, WP: 3}
    abilities: [Mob Mentality, SARA, Command (2)]
    weapons: [Slug Pistol]
    keeps: [Grenade Harness]
  - name: Gnolti
    large: true
    profile: {MV: 4, EVS: 1, SKL: 3, AV: 5/3, MAS: 3, FOR: 4, WP: 3}
    abilities: [Bloodthirsty, Fire Magnet, Regeneration]
    weapons: [Massive Fist, Massive Fist]
  - name: Scrap Walker
    large: true
    kind: inorganic
    profile: {MV: $walker-mv, EVS: $walker-evs, SKL: $walker-skl, AV: $walker-av/$walker-rear-av, MAS: $walker-mas, FOR: $walker-for, WP: $walker-wp}
    abilities: [Field ($walker-field)]
    weapons: [Auto Slugger, Auto Slugger, Longbeam Rifle]

unit_types:
  - name: Broken Rabble
    points: 5
    core: true
    models:
      - &rifle-boss
        type: Rabble Boss
        loadouts:
          - &rifle {take: 1, from: [Slug Rifle]}
          - &sidearms {take: 2, from: [Slug Pistol, Beam Pistol, Chem Pistol, Grenade Harness], once: [Grenade Harness]}
      - type: Rabble Trooper
        least: 3
        most: 5
        extra: 1
        loadouts:
          - *rifle
          - {take: 1, from: [Glue Carbine, Auto Slugger, Chem Launcher, EMP Harpoon, Glue Rifle, Longbeam Rifle], most: 2, different: true}
  - name: Rabble Fire Support
    points: 5
    models:
      - *rifle-boss
      - type: Rabble Trooper
        least: 3
        most: 5
        extra: 1
        loadouts:
          - *rifle
          - {take: 1, from: [Auto Slugger, Chem Launcher, EMP Harpoon, Glue Rifle, Longbeam Rifle], most: 3}
  - name: Rabble Assault
    points: 4
    models:
      - {type: Rabble Boss, loadouts: [*sidearms]}
      - type: Rabble Trooper
        least: 3
        most: 5
        extra: 1
        loadouts:
          - *sidearms
          - {take: 1, from: [Beam Blastgun]}
          - {take: 1, from: [Glue Carbine, Chem Launcher, EMP Harpoon, Glue Rifle, Torch, Massive Torch], most: 3}
  - name: Forsaken Chieftain
    points: 8
    models:
      - type: Forsaken Chieftain
        options: [Xeno Spotter]
        loadouts:
          - {take: 1, from: [Slug Rifle, Beam Blastgun]}
          - {take: 2, from: [Slug Pistol, Beam Pistol, Chem Pistol, Poisoned Blade, Scrap Maul], once: [Scrap Maul]}
  - name: Revolutionary Captain
    points: $captain-points
    models:
      - {type: Revolutionary Captain, loadouts: [{take: 1, from: [Slug Pistol]}]}
  - name: Gnolti
    points: 10
    models:
      - {type: Gnolti, loadouts: [{take: 2, from: [Massive Fist]}]}
  - name: Scrap Walker
    points: $walker-points
    models:
      - type: Scrap Walker
        loadouts:
          - {take: 3, from: [Auto Slugger, Glue Rifle, Longbeam Rifle, Massive Torch], once: [Longbeam Rifle], free: true}

forces:
  - name: Dock Rats
    size: quick
    units:
      - name: Crane Gang
        type: Broken Rabble
        models:
          - {type: Rabble Boss, weapons: [Slug Rifle]}
          - {type: Rabble Trooper, weapons: [Longbeam Rifle]}
          - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
      - name: Night Shift
        type: Broken Rabble
        models:
          - {type: Rabble Boss, weapons: [Slug Rifle]}
          - {type: Rabble Trooper, weapons: [Chem Launcher]}
          - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
      - name: Crow's Nest
        type: Rabble Fire Support
        models:
          - {type: Rabble Boss, weapons: [Slug Rifle]}
          - {type: Rabble Trooper, weapons: [Longbeam Rifle]}
          - {type: Rabble Trooper, count: 2, weapons: [Slug Rifle]}
  - name: Slag Runners
    size: quick
    units:
      - name: Clinkers
        type: Broken Rabble
        models:
          - {type: Rabble Boss, weapons: [Slug Rifle]}
          - {type: Rabble Trooper, weapons: [EMP Harpoon]}
          - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
      - name: Rivet Crew
        type: Broken Rabble
        models:
          - {type: Rabble Boss, weapons: [Slug Rifle]}
          - {type: Rabble Trooper, weapons: [Glue Carbine]}
          - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
      - name: Hotfoots
        type: Rabble Assault
        models:
          - {type: Rabble Boss, weapons: [Slug Pistol, Grenade Harness]}
          - {type: Rabble Trooper, weapons: [Torch]}
          - {type: Rabble Trooper, weapons: [Beam Blastgun]}
          - {type: Rabble Trooper, count: 2, weapons: [Slug Pistol, Slug Pistol]}
  - name: Cinder Wake Salvagers
    size: standard
    objective: Now You See Me
    units:
      - name: Mother Ashgrove
        type: Forsaken Chieftain
        joined: Tin Lanterns
        models:
          - {type: Forsaken Chieftain, weapons: [Slug Rifle, Grenade Harness, Xeno Spotter]}
      - name: Tin Lanterns
        type: Broken Rabble
        models:
          - {type: Rabble Boss, weapons: [Slug Rifle]}
          - {type: Rabble Trooper, weapons: [Longbeam Rifle]}
          - {type: Rabble Trooper, weapons: [Chem Launcher]}
          - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
      - name: Bilge Watch
        type: Broken Rabble
        models:
          - {type: Rabble Boss, weapons: [Slug Pistol, Grenade Harness]}
          - {type: Rabble Trooper, weapons: [Longbeam Rifle]}
          - {type: Rabble Trooper, weapons: [Glue Rifle]}
          - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
      - name: The Long Debt
        type: Rabble Fire Support
        models:
          - {type: Rabble Boss, weapons: [Slug Rifle]}
          - {type: Rabble Trooper, count: 3, weapons: [Longbeam Rifle]}
          - {type: Rabble Trooper, count: 2, weapons: [Slug Rifle]}
      - name: Old Kettle
        type: Scrap Walker
        models:
          - {type: Scrap Walker, weapons: [Auto Slugger, Massive Torch, Longbeam Rifle]}
  - name: The Gutter Choir
    size: standard
    objective: Now You See Me
    units:
      - name: Deacon Soot
        type: Forsaken Chieftain
        joined: Matchsticks
        models:
          - {type: Forsaken Chieftain, weapons: [Beam Blastgun, Grenade Harness]}
      - name: Matchsticks
        type: Rabble Assault
        models:
          - {type: Rabble Boss, weapons: [Beam Pistol, Chem Pistol]}
          - {type: Rabble Trooper, weapons: [Glue Carbine]}
          - {type: Rabble Trooper, weapons: [Torch]}
          - {type: Rabble Trooper, weapons: [Beam Pistol, Beam Pistol]}
      - name: Hook and Line
        type: Broken Rabble
        models:
          - {type: Rabble Boss, weapons: [Slug Rifle]}
          - {type: Rabble Trooper, weapons: [EMP Harpoon]}
          - {type: Rabble Trooper, weapons: [Longbeam Rifle]}
          - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
      - name: Back Pew
        type: Rabble Fire Support
        models:
          - {type: Rabble Boss, weapons: [Slug Rifle]}
          - {type: Rabble Trooper, count: 3, weapons: [Longbeam Rifle]}
          - {type: Rabble Trooper, count: 2, weapons: [Slug Rifle]}
      - name: Little Hymn
        type: Gnolti
        models:
          - {type: Gnolti, weapons: [Massive Fist, Massive Fist]}
      - name: Alms Box
        type: Broken Rabble
        models:
          - {type: Rabble Boss, weapons: [Slug Rifle]}
          - {type: Rabble Trooper, weapons: [Longbeam Rifle]}
          - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
