name: Harbour Wardens
rules: classic
size: standard
units:
  - name: Marshal
    points: 85
    scoring: false
    abilities: [Independent Character, Grenades]
    models:
      - {type: Marshal, weapons: [Sidearm, Power weapon]}
  - name: First Section
    points: 90
    abilities: [Grenades]
    models:
      - {type: Regular, role: sergeant, weapons: [Rifle]}
      - {type: Regular, count: 2, weapons: [Mortar]}
      - {type: Regular, weapons: [Arc gun]}
      - {type: Regular, count: 3, weapons: [Rifle]}
  - name: Second Section
    points: 85
    abilities: [Grenades]
    models:
      - {type: Regular, role: sergeant, weapons: [Sidearm, Power weapon]}
      - {type: Regular, weapons: [Cutter]}
      - {type: Regular, weapons: [Flame gun]}
      - {type: Regular, count: 4, weapons: [Scattergun]}
  - name: Drop Team
    points: 140
    abilities: [Jump Infantry, Deep Strike, Grenades, Charges, Furious Charge]
    models:
      - {type: Veteran, role: sergeant, weapons: [Sidearm, Power fist]}
      - {type: Veteran, weapons: [Sidearm, Power weapon]}
      - {type: Veteran, count: 3, weapons: [Sidearm, Blade]}
  - name: Carrier
    points: 90
    scoring: false
    abilities: [Open-topped]
    vehicle: {length: 4.5, width: 3, armour: "9/9/9", capacity: 11}
    models:
      - {profile: {BS: 3}, weapons: [Howitzer]}
