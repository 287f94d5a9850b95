name: Epirian Foundation
rules: edge
about: Terraforming contractors and their robots, with long guns and a soft centre.
sources:
  - "Profiles, weapons and the prices of models: the community catalogue github.com/BSData/maelstroms-edge at e768bff."
  - "Spider Drone, SecDef Lieutenant, Guardian Pistol and Clingfire Sprayer: also the publisher's cards at maelstromsedge.com."
  - Who may carry what, the prices of weapons, most unit sizes, the limits and the forces are Umpire's own.
limits: {quick: 22, standard: 60}

weapons:
  - {name: Maglock Assault Rifle, RNG: 24, SHO: 2, PEN: 3, DAM: 1}
  - {name: Guardian Pistol, RNG: 12, SHO: 2, PEN: 3, DAM: 1, abilities: [Pistol]}
  - {name: Dominator Pistol, RNG: 24, SHO: 2, PEN: 4, DAM: 2, abilities: [Pistol], points: 1}
  - {name: Cutter Machine Gun, RNG: 24, SHO: 2, PEN: 4, DAM: 1, abilities: [Burst (6+)], points: 1}
  - {name: Flakk Gun, RNG: 18, SHO: 2, PEN: 5, DAM: 1, abilities: [Short Ranged], points: 1}
  - {name: Chaingun, RNG: 36, SHO: 3, PEN: 5, DAM: 2, abilities: [Burst (6+), Heavy], points: 2}
  - {name: Railrifle, RNG: 36, SHO: 2, PEN: 5, DAM: 2, abilities: [Heavy, Sniper (4+), Long Ranged (24)], points: 2}
  - {name: Clingfire Sprayer, RNG: 8, SHO: 2, PEN: 3, DAM: 1, abilities: [AoE (SPR), Suppress (D3)], points: 1}
  - {name: Strike Missile Pod, RNG: 30, SHO: 1, PEN: 7, DAM: 3, abilities: [Guided, Heavy], points: 1}

model_types:
  - name: Journeyman Bot Handler
    role: character
    profile: {MV: 7, EVS: 4, SKL: 4, AV: 3, MAS: 2, FOR: 2, WP: 4}
    abilities: [Command (2)]
    weapons: [Guardian Pistol]
  - name: Contractor
    profile: {MV: 7, EVS: 4, SKL: 3, AV: 3, MAS: 2, FOR: 1, WP: 2}
    weapons: [Maglock Assault Rifle]
  - name: Contractor Leader
    role: boss
    profile: {MV: 7, EVS: 4, SKL: 3, AV: 3, MAS: 2, FOR: 1, WP: 3}
    weapons: [Maglock Assault Rifle]
  - name: Apprentice Bot Handler
    role: boss
    profile: {MV: 7, EVS: 4, SKL: 3, AV: 3, MAS: 2, FOR: 1, WP: 3}
    abilities: [Command (0)]
    weapons: [Guardian Pistol]
  - name: Spider Drone
    kind: inorganic
    profile: {MV: 6, EVS: 4, SKL: 3, AV: 3, MAS: 1, FOR: 1, WP: 3}
    weapons: [Cutter Machine Gun]
  - name: Firefly Drone
    kind: inorganic
    profile: {MV: 8, EVS: 5, SKL: 3, AV: 2, MAS: 1, FOR: 1, WP: 3}
    abilities: [Mobile, Scout]
    weapons: [Cutter Machine Gun]
  - name: Scarecrow
    kind: inorganic
    profile: {MV: 5, EVS: 2, SKL: 3, AV: 3, MAS: 2, FOR: 2, WP: 3}
    abilities: [Marksman (3)]
    weapons: [Railrifle]
  - name: Hunter Warmech
    kind: inorganic
    large: true
    profile: {MV: 5, EVS: 2, SKL: 4, AV: 5/4, MAS: 3, FOR: 3, WP: 3}
    weapons: [Cutter Machine Gun, Cutter Machine Gun, Strike Missile Pod]
  - name: SecDef Trooper
    profile: {MV: 6, EVS: 3, SKL: 4, AV: 4, MAS: 2, FOR: 1, WP: 3}
    abilities: [Aerial Insertion]
    weapons: [Maglock Assault Rifle]
  - name: SecDef Lieutenant
    role: character
    profile: {MV: 6, EVS: 3, SKL: 4, AV: 4, MAS: 2, FOR: 3, WP: 4}
    abilities: [Command (1), Aerial Insertion]
    weapons: [Guardian Pistol]

unit_types:
  - name: Contractor Team
    points: 6
    core: true
    models:
      - {type: Contractor Leader, loadouts: [[Maglock Assault Rifle], [Dominator Pistol]]}
      - type: Contractor
        least: 2
        most: 4
        extra: 2
        loadouts:
          - [Maglock Assault Rifle]
          - {take: 1, from: [Cutter Machine Gun, Flakk Gun, Clingfire Sprayer, Chaingun], most: 1}
  - name: Spider Drone Team
    points: 11
    core: true
    models:
      - {type: Apprentice Bot Handler, loadouts: [[Guardian Pistol], [Dominator Pistol]]}
      - {type: Spider Drone, least: 2, most: 5, extra: 3, loadouts: [{take: 1, from: [Cutter Machine Gun, Flakk Gun], free: true}]}
  - name: Firefly Flight
    points: 8
    models:
      - {type: Firefly Drone, least: 2, most: 4, extra: 4}
  - name: SecDef Infantry
    points: 10
    models:
      - type: SecDef Trooper
        least: 3
        most: 5
        extra: 3
        loadouts:
          - [Maglock Assault Rifle]
          - {take: 1, from: [Cutter Machine Gun, Flakk Gun, Chaingun], most: 1}
  - name: Scarecrow
    points: 7
    most: 2
    models:
      - {type: Scarecrow, loadouts: [{take: 1, from: [Railrifle, Clingfire Sprayer], free: true}]}
  - name: Hunter Warmech
    points: 13
    models:
      - type: Hunter Warmech
        loadouts:
          - {take: 3, from: [Cutter Machine Gun, Flakk Gun, Strike Missile Pod, Chaingun], once: [Chaingun], free: true}
  - name: Journeyman Bot Handler
    points: 10
    models:
      - {type: Journeyman Bot Handler, loadouts: [{take: 1, from: [Guardian Pistol, Dominator Pistol, Clingfire Sprayer]}]}
  - name: SecDef Lieutenant
    points: 8
    models:
      - {type: SecDef Lieutenant, loadouts: [{take: 1, from: [Guardian Pistol, Dominator Pistol, Maglock Assault Rifle]}]}

forces:
  - name: Survey Crew Nine
    size: quick
    units:
      - name: Stake Drivers
        type: Contractor Team
        models:
          - {type: Contractor Leader}
          - {type: Contractor, weapons: [Chaingun]}
          - {type: Contractor}
      - name: Chainmen
        type: Contractor Team
        models:
          - {type: Contractor Leader}
          - {type: Contractor, count: 3}
      - name: Pegmen
        type: Contractor Team
        models:
          - {type: Contractor Leader}
          - {type: Contractor, count: 2}
  - name: Claim Enforcement
    size: standard
    units:
      - name: Stake Drivers
        type: Contractor Team
        models:
          - {type: Contractor Leader}
          - {type: Contractor, weapons: [Chaingun]}
          - {type: Contractor, count: 2}
      - name: Chainmen
        type: Contractor Team
        models:
          - {type: Contractor Leader}
          - {type: Contractor, count: 3}
      - name: Pegmen
        type: Contractor Team
        models:
          - {type: Contractor Leader}
          - {type: Contractor, count: 3}
      - {name: Bailiffs, type: SecDef Infantry}
      - {name: Foreclosure, type: Hunter Warmech}
      - name: Rodmen
        type: Contractor Team
        models:
          - {type: Contractor Leader}
          - {type: Contractor, count: 2}
