name: Runner Band
rules: classic
size: quick
units:
  - name: Dust Pack
    points: 60
    abilities: [Grenades]
    models:
      - {type: Raider, role: sergeant, weapons: [Battle rifle]}
      - {type: Raider, weapons: [Repeater]}
      - {type: Raider, count: 3, weapons: [Battle rifle]}
  - name: Cinder Pack
    points: 65
    abilities: [Jump Infantry, Grenades]
    models:
      - {type: Raider, role: sergeant, weapons: [Scattergun]}
      - {type: Raider, count: 4, weapons: [Scattergun]}
  - name: Hunters
    points: 55
    models:
      - {type: Hunter, role: sergeant, weapons: [Battle rifle]}
      - {type: Hunter, weapons: [Mortar]}
      - {type: Hunter, count: 3, weapons: [Battle rifle]}
