name: Runner Band
rules: classic
size: quick
units:
  - name: Dust Pack
    points: 60
    abilities: [Grenades]
    models:
      - {type: Raider, role: sergeant, weapons: [Scattergun, Power weapon]}
      - {type: Raider, weapons: [Flame gun]}
      - {type: Raider, count: 4, weapons: [Scattergun]}
  - name: Cinder Pack
    points: 65
    abilities: [Jump Infantry, Grenades]
    models:
      - {type: Raider, role: sergeant, weapons: [Scattergun]}
      - {type: Raider, count: 4, weapons: [Scattergun]}
  - name: Hunters
    points: 55
    models:
      - {type: Hunter, count: 5, weapons: [Long rifle]}
