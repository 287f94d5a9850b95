name: Runner Band
rules: classic
size: quick
units:
  - name: Dust Pack
    points: 65
    abilities: [Grenades]
    models:
      - {type: Raider, role: sergeant, weapons: [Scattergun, Power weapon]}
      - {type: Raider, weapons: [Flame gun]}
      - {type: Raider, count: 5, weapons: [Scattergun]}
  - name: Cinder Pack
    points: 60
    abilities: [Jump Infantry, Grenades]
    models:
      - {type: Raider, role: sergeant, weapons: [Scattergun]}
      - {type: Raider, count: 4, weapons: [Scattergun]}
  - name: Hunters
    points: 55
    models:
      - {type: Hunter, count: 3, weapons: [Long rifle]}
      - {type: Hunter, count: 2, weapons: [Mortar]}
