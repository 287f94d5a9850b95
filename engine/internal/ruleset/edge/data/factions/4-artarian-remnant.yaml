name: Artarian Remnant
rules: edge
about: A few champions in powered suits, each worth a mob.
sources:
  - "Profiles, weapons and the prices of models: the community catalogue github.com/BSData/maelstroms-edge at e768bff."
  - "Militus Dominator and Aerial Insertion: also the publisher's card at maelstromsedge.com."
  - Who may carry what, the Militus Gauntlet, the prices of weapons, the limits and the forces are Umpire's own.
limits: {quick: 36, standard: 80, large: 4}

weapons:
  - {name: Incursion Rifle, RNG: 24, SHO: 3, PEN: 4, DAM: 2, abilities: [Phase], points: 1}
  - {name: Incursion Blaster, RNG: 18, SHO: 2, PEN: 5, DAM: 3, abilities: [Phase, Short Ranged], points: 1}
  - {name: Arc Splitter, RNG: 18, SHO: 3, PEN: 3, DAM: 1, abilities: [Burst (6+), Short Ranged], points: 1}
  - {name: Conflagration Launcher, RNG: 24, SHO: 1, PEN: 5, DAM: 3, abilities: [AoE (SB)], points: 1}
  - {name: Torus Sniper Rifle, RNG: 36, SHO: 1, PEN: 6, DAM: 3, abilities: [Phase, Sniper (3+), Long Ranged (36)]}
  - {name: Militus Gauntlet, RNG: CQ, SHO: "-", PEN: "+0", DAM: 1, abilities: [Melee]}

model_types:
  - name: Militus Warrior
    large: true
    profile: {MV: 6, EVS: 3, SKL: 5, AV: 5/4, MAS: 3, FOR: 3, WP: 4}
    abilities: [Holds Ground]
    weapons: [Incursion Rifle, Arc Splitter]
    keeps: [Militus Gauntlet]
  - name: Militus Dominator
    large: true
    profile: {MV: 6, EVS: 3, SKL: 5, AV: 5/4, MAS: 3, FOR: 3, WP: 4}
    abilities: [Aerial Insertion]
    weapons: [Incursion Rifle, Incursion Blaster, Conflagration Launcher]
  - name: Militus Skyrunner
    large: true
    profile: {MV: 8, EVS: 4, SKL: 5, AV: 5/4, MAS: 3, FOR: 3, WP: 4}
    abilities: [Mobile]
    weapons: [Incursion Blaster, Arc Splitter]
    keeps: [Militus Gauntlet]
  - name: Warrior Prime
    role: character
    large: true
    profile: {MV: 6, EVS: 3, SKL: 6, AV: 5/4, MAS: 3, FOR: 4, WP: 5}
    abilities: [Command (1), Holds Ground]
    weapons: [Incursion Rifle, Arc Splitter]
    keeps: [Militus Gauntlet]
  - name: Nimbus Pathfinder
    profile: {MV: 7, EVS: 4, SKL: 5, AV: 4, MAS: 2, FOR: 3, WP: 4}
    abilities: [Scout]
    weapons: [Incursion Rifle]
  - name: Nimbus Longshot
    profile: {MV: 7, EVS: 4, SKL: 5, AV: 4, MAS: 2, FOR: 3, WP: 4}
    abilities: [Scout]
    weapons: [Torus Sniper Rifle]

unit_types:
  - name: Militus Warrior
    points: 18
    core: true
    models:
      - type: Militus Warrior
        loadouts: &guns
          - {take: 2, from: &any [Incursion Rifle, Incursion Blaster, Arc Splitter, Conflagration Launcher]}
          - {take: 1, from: *any}
  - name: Militus Dominator
    points: 18
    models:
      - {type: Militus Dominator, loadouts: [{take: 3, from: *any}]}
  - name: Militus Skyrunner
    points: 23
    models:
      - {type: Militus Skyrunner, loadouts: *guns}
  - name: Warrior Prime
    points: 23
    scoring: true
    models:
      - {type: Warrior Prime, loadouts: *guns}
  - name: Nimbus Pathfinder
    points: 16
    scoring: true
    models:
      - {type: Nimbus Pathfinder, loadouts: [{take: 1, from: [Incursion Rifle, Incursion Blaster, Arc Splitter], free: true}]}
  - name: Nimbus Longshot
    points: 15
    models: [{type: Nimbus Longshot}]

forces:
  - name: The Last Watch
    size: quick
    units:
      - name: Ser Oruna
        type: Militus Warrior
        models:
          - {type: Militus Warrior, weapons: [Incursion Rifle]}
      - name: Kestrel
        type: Nimbus Pathfinder
        models:
          - {type: Nimbus Pathfinder, weapons: [Incursion Rifle]}
  - name: Heirs of the Fleet
    size: standard
    units:
      - name: Ser Oruna
        type: Militus Warrior
        models:
          - {type: Militus Warrior, weapons: [Incursion Rifle, Incursion Rifle]}
      - name: Ser Halvek
        type: Militus Warrior
        models:
          - {type: Militus Warrior, weapons: [Incursion Rifle]}
      - name: Ser Imre
        type: Militus Warrior
        models:
          - {type: Militus Warrior, weapons: [Incursion Rifle]}
      - name: Kestrel
        type: Nimbus Pathfinder
        models:
          - {type: Nimbus Pathfinder, weapons: [Incursion Rifle]}
