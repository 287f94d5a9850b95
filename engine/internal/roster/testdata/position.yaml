name: Last Stand
rules: classic
mission: contested-ground
table: [60.5, 44]
turn: 4
to_act: blue
first: blue
phase: shooting
score: {red: 2, blue: 1}
objectives: {red: Now You See Me}
terrain:
  - name: Café
    polygon: [[30, 20], [36, 20], [36, 26.25], [30, 26]]
    traits: [cover, difficult]
    cover: 2
  - polygon: [[-1, 5], [4, 5], [4, 5.5]]
    traits: [blocks-sight, impassable]
units:
  - id: 2
    side: red
    name: Crow's Nest
    type: Squad
    scoring: false
    points: 95
    facing: 37
    suppression: 2
    command_points: 1
    status: dug in
    abilities: [Scouts]
    models:
      - name: Gunner
        profile: {MV: 7, AV: "4/3", Sv: 3+, Inv: -}
        abilities: [Field (1)]
        weapons:
          - Slug Rifle
          - {name: Mortar, range: 24, AP: -, type: Heavy 1, abilities: [AoE (LB), Ind Fire]}
        at: [[10, 10], [11.5, 10]]
        base: 25
        kind: organic
        role: boss
        large: true
        cost: 0
        injuries: 1
  - side: blue
    name: Lorry
    vehicle: {length: 4.5, width: 3, armour: "12/11/10", capacity: 10}
    models:
      - at: [20, 40]
  - {side: blue, joined: Riders, models: [{type: Captain}]}
  - {side: blue, name: Riders, in: 11, models: [{type: Guard, count: 5, base: 28.5}]}
  - {side: red, type: Squad}
prisoners:
  - {id: a, at: [20, 36]}
markers:
  - [15, 22]
  - {id: A, at: [30, 22]}
