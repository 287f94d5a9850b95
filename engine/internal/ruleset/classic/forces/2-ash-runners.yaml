name: Ash Runners
rules: classic
size: standard
units:
  - name: Drifters
    points: 125
    models:
      - {type: Raider, role: sergeant, weapons: [Battle rifle]}
      - {type: Raider, count: 2, weapons: [Repeater]}
      - {type: Raider, count: 8, weapons: [Battle rifle]}
  - name: Breakers
    points: 130
    abilities: [Jump Infantry, Grenades, Charges]
    models:
      - {type: Raider, role: sergeant, weapons: [Sidearm, Power fist]}
      - {type: Raider, count: 9, weapons: [Sidearm, Blade]}
  - name: Outrunners
    points: 75
    abilities: [Scouts]
    models:
      - {type: Raider, role: sergeant, weapons: [Battle rifle]}
      - {type: Raider, weapons: [Cutter]}
      - {type: Raider, count: 3, weapons: [Battle rifle]}
  - name: Lookouts
    points: 75
    scoring: false
    abilities: [Infiltrators]
    models:
      - {type: Hunter, count: 5, weapons: [Long rifle]}
  - name: Gun Wagon
    points: 85
    scoring: false
    abilities: [Open-topped]
    vehicle: {length: 5, width: 3.5, armour: "9/9/9"}
    models:
      - {profile: {BS: 3}, weapons: [Quick-firer]}
