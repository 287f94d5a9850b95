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
    points: 110
    abilities: [Grenades]
    models:
      - {type: Regular, role: sergeant, weapons: [Rifle]}
      - {type: Regular, weapons: [Arc gun]}
      - {type: Regular, count: 8, weapons: [Rifle]}
  - name: Second Section
    points: 115
    abilities: [Grenades]
    models:
      - {type: Regular, role: sergeant, weapons: [Rifle]}
      - {type: Regular, weapons: [Cutter]}
      - {type: Regular, weapons: [Flame gun]}
      - {type: Regular, count: 7, weapons: [Rifle]}
  - name: Drop Team
    points: 125
    abilities: [Jump Infantry, Deep Strike, Grenades, Charges]
    models:
      - {type: Veteran, role: sergeant, weapons: [Sidearm, Power fist]}
      - {type: Veteran, count: 4, weapons: [Sidearm, Blade]}
  - name: Carrier
    points: 55
    scoring: false
    vehicle: {length: 4.5, width: 3, armour: "11/11/10", capacity: 11}
    models:
      - {profile: {BS: 3}, weapons: [Twin repeater]}
