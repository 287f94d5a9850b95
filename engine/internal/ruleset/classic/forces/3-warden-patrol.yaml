name: Warden Patrol
rules: classic
size: quick
units:
  - name: First Patrol
    points: 65
    models:
      - {type: Regular, role: sergeant, weapons: [Rifle]}
      - {type: Regular, count: 5, weapons: [Rifle]}
  - name: Second Patrol
    points: 55
    models:
      - {type: Regular, role: sergeant, weapons: [Rifle]}
      - {type: Regular, count: 4, weapons: [Rifle]}
  - name: Veterans
    points: 60
    scoring: false
    abilities: [Grenades]
    models:
      - {type: Veteran, count: 3, weapons: [Sidearm, Blade]}
