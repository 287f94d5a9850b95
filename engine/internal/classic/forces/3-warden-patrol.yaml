name: Warden Patrol
rules: classic
size: quick
units:
  - name: First Patrol
    points: 55
    models:
      - {type: Regular, role: sergeant, weapons: [Rifle]}
      - {type: Regular, count: 4, weapons: [Rifle]}
  - name: Second Patrol
    points: 55
    models:
      - {type: Regular, role: sergeant, weapons: [Rifle]}
      - {type: Regular, count: 4, weapons: [Rifle]}
  - name: Veterans
    points: 70
    scoring: false
    abilities: [Grenades]
    models:
      - {type: Veteran, count: 4, weapons: [Sidearm, Blade]}
