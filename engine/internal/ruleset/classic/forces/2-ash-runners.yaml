name: Ash Runners
rules: classic
size: standard
units:
  - name: Drifters
    points: 100
    models:
      - {type: Raider, role: sergeant, weapons: [Rifle]}
      - {type: Raider, weapons: [Shell thrower]}
      - {type: Raider, count: 2, weapons: [Mortar]}
      - {type: Raider, count: 6, weapons: [Rifle]}
  - name: Breakers
    points: 170
    abilities: [Jump Infantry, Grenades, Charges, Furious Charge]
    models:
      - {type: Raider, role: sergeant, weapons: [Sidearm, Power fist]}
      - {type: Raider, count: 2, weapons: [Sidearm, Power weapon]}
      - {type: Raider, count: 10, weapons: [Sidearm, Blade]}
  - name: Outrunners
    points: 60
    abilities: [Scouts]
    models:
      - {type: Raider, role: sergeant, weapons: [Scattergun]}
      - {type: Raider, weapons: [Cutter]}
      - {type: Raider, count: 3, weapons: [Scattergun]}
  - name: Lookouts
    points: 75
    abilities: [Infiltrators]
    models:
      - {type: Hunter, count: 6, weapons: [Long rifle]}
  - name: Gun Wagon
    points: 85
    scoring: false
    abilities: [Open-topped]
    vehicle: {length: 5, width: 3.5, armour: "9/9/9"}
    models:
      - {profile: {BS: 3}, weapons: [Howitzer]}
