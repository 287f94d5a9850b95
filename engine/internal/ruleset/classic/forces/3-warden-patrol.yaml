name: Warden Patrol
rules: classic
size: quick
units:
  - name: First Patrol
    points: 55
    abilities: [Grenades]
    models:
      - {type: Hunter, role: sergeant, weapons: [Rifle, Power weapon]}
      - {type: Hunter, weapons: [Flame gun]}
      - {type: Hunter, count: 3, weapons: [Rifle]}
  - name: Second Patrol
    points: 55
    abilities: [Grenades]
    models:
      - {type: Hunter, role: sergeant, weapons: [Rifle]}
      - {type: Hunter, weapons: [Arc gun]}
      - {type: Hunter, count: 3, weapons: [Rifle]}
  - name: Veterans
    points: 70
    abilities: [Jump Infantry, Grenades]
    models:
      - {type: Veteran, count: 3, weapons: [Sidearm, Blade]}
