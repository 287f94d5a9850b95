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
    points: 120
    abilities: [Grenades]
    models:
      - {type: Regular, role: sergeant, weapons: [Battle rifle]}
      - {type: Regular, weapons: [Arc gun]}
      - {type: Regular, weapons: [Repeater]}
      - {type: Regular, count: 7, weapons: [Battle rifle]}
  - name: Second Section
    points: 120
    abilities: [Grenades]
    models:
      - {type: Regular, role: sergeant, weapons: [Battle rifle]}
      - {type: Regular, weapons: [Cutter]}
      - {type: Regular, weapons: [Repeater]}
      - {type: Regular, count: 7, weapons: [Battle rifle]}
  - name: Drop Team
    points: 115
    abilities: [Jump Infantry, Deep Strike, Grenades, Charges]
    models:
      - {type: Veteran, role: sergeant, weapons: [Sidearm, Power fist]}
      - {type: Veteran, count: 3, weapons: [Sidearm, Blade]}
  - name: Carrier
    points: 50
    scoring: false
    abilities: [Open-topped]
    vehicle: {length: 4.5, width: 3, armour: "9/9/9", capacity: 11}
    models:
      - {profile: {BS: 3}, weapons: [Twin repeater]}
