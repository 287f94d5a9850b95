name: Ash Runners
rules: classic
size: standard
units:
  - name: Drifters
    points: 115
    models:
      - {type: Raider, role: sergeant, weapons: [Rifle]}
      - {type: Raider, weapons: [Shell thrower]}
      - {type: Raider, count: 11, weapons: [Rifle]}
  - name: Breakers
    points: 145
    abilities: [Jump Infantry, Grenades, Charges]
    models:
      - {type: Raider, role: sergeant, weapons: [Sidearm, Power fist]}
      - {type: Raider, count: 11, weapons: [Sidearm, Blade]}
  - name: Outrunners
    points: 60
    abilities: [Scouts]
    models:
      - {type: Raider, role: sergeant, weapons: [Scattergun]}
      - {type: Raider, weapons: [Cutter]}
      - {type: Raider, count: 3, weapons: [Scattergun]}
  - name: Lookouts
    points: 75
    scoring: false
    abilities: [Infiltrators]
    models:
      - {type: Hunter, count: 6, weapons: [Long rifle]}
  - name: Gun Wagon
    points: 95
    scoring: false
    vehicle: {length: 5, width: 3.5, armour: "12/11/10"}
    models:
      - {profile: {BS: 3}, weapons: [Field gun]}
