name: Runner Band
rules: classic
size: quick
units:
  - name: Dust Pack
    points: 60
    models:
      - {type: Raider, role: sergeant, weapons: [Scattergun]}
      - {type: Raider, count: 5, weapons: [Scattergun]}
  - name: Cinder Pack
    points: 60
    models:
      - {type: Raider, role: sergeant, weapons: [Scattergun]}
      - {type: Raider, count: 5, weapons: [Scattergun]}
  - name: Hunters
    points: 60
    scoring: false
    models:
      - {type: Hunter, count: 4, weapons: [Long rifle]}
