name: Warden Patrol
rules: classic
size: quick
units:
  - name: First Patrol
    points: 60
    abilities: [Grenades]
    models:
      - {type: Hunter, role: sergeant, weapons: [Battle rifle]}
      - {type: Hunter, weapons: [Repeater]}
      - {type: Hunter, count: 3, weapons: [Battle rifle]}
  - name: Second Patrol
    points: 55
    abilities: [Grenades]
    models:
      - {type: Hunter, role: sergeant, weapons: [Battle rifle]}
      - {type: Hunter, weapons: [Mortar]}
      - {type: Hunter, count: 3, weapons: [Battle rifle]}
  - name: Veterans
    points: 65
    abilities: [Jump Infantry, Furious Charge, Grenades]
    models:
      - {type: Hunter, role: sergeant, weapons: [Sidearm, Blade]}
      - {type: Hunter, count: 4, weapons: [Sidearm, Blade]}
