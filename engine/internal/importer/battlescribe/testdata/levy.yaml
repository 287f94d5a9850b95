name: March Levy
rules: classic
size: quick
units:
  - name: Châtelaine
    scoring: false
    points: 80
    abilities: [Independent Character]
    models:
      - name: Châtelaine
        count: 1
        profile: {WS: 5, BS: 4, S: 3, T: 3, W: 2, I: 4, A: 3, LD: 9, SV: 3+, INV: 4+}
        weapons:
          - {name: Maul, S: x2, AP: 2, TYPE: Melee, abilities: [Power Fist]}
  - name: Levy
    scoring: true
    points: 70
    abilities: [Infiltrators]
    models:
      - name: Reeve
        count: 1
        profile: {WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 2, LD: 8, SV: 4+}
        weapons:
          - {name: Musket, RANGE: 24, S: 4, AP: "-", TYPE: Rapid Fire}
      - name: Pikeman
        count: 1
        profile: {WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, LD: 7, SV: 5+}
        weapons:
          - {name: Fire Pot, RANGE: template, S: 4, AP: 5, TYPE: Assault 1}
          - {name: Musket, RANGE: 24, S: 4, AP: "-", TYPE: Rapid Fire}
      - name: Pikeman
        count: 3
        profile: {WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, LD: 7, SV: 5+}
        weapons:
          - {name: Musket, RANGE: 24, S: 4, AP: "-", TYPE: Rapid Fire}
  - name: Wagon
    scoring: false
    points: 35
    abilities: [Tank]
    vehicle: {length: 4.5, width: 3, armour: "11/11/10", capacity: 10}
    models:
      - count: 1
        profile: {BS: 3}
        weapons:
          - {name: Swivel Gun, RANGE: 36, S: 5, AP: 4, TYPE: Heavy 3, abilities: [Twin-linked]}
          - {name: Swivel Gun, RANGE: 36, S: 5, AP: 4, TYPE: Heavy 3, abilities: [Twin-linked]}
  - name: Kite 1
    scoring: false
    points: 40
    abilities: [Skimmer, Deep Strike]
    vehicle: {length: 4.5, width: 3, armour: "10/10/10"}
    models:
      - count: 1
        profile: {BS: 3}
  - name: Kite 2
    scoring: false
    points: 40
    abilities: [Skimmer, Deep Strike]
    vehicle: {length: 4.5, width: 3, armour: "10/10/10"}
    models:
      - count: 1
        profile: {BS: 3}
ignored:
  - "Fire Pot: the roster lists one for Levy, so one Pikeman has it."
  - "Salvo 2/3: played as Heavy 3."
  - "Hull Points: each hit that gets through rolls on the damage table instead."
  - "Kite Wing: each vehicle is a unit of its own, so it is played as 2 units."
  - "Iron Will: has no effect."
  - "Smoulder: has no effect."
  - "Sworn: has no effect."
  - "Oath: it is not a unit, so its 5 points are counted with the first unit."
  - "Muskets: the roster lists one for Levy, so every model has it."
  - "Wagon: the roster gives no size, so its hull is 4.5\" by 3\"."
  - "Access Points: passengers get in and out anywhere round the hull."
  - "Kite: the roster gives no size, so its hull is 4.5\" by 3\"."
