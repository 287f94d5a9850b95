name: Slag Runners
rules: edge
faction: Broken
size: quick
units:
  - name: Clinkers
    type: Broken Rabble
    models:
      - {type: Rabble Boss, weapons: [Slug Rifle]}
      - {type: Rabble Trooper, weapons: [EMP Harpoon]}
      - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
  - name: Rivet Crew
    type: Broken Rabble
    models:
      - {type: Rabble Boss, weapons: [Slug Rifle]}
      - {type: Rabble Trooper, weapons: [Glue Carbine]}
      - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
  - name: Hotfoots
    type: Rabble Assault
    models:
      - {type: Rabble Boss, weapons: [Slug Pistol, Grenade Harness]}
      - {type: Rabble Trooper, weapons: [Torch]}
      - {type: Rabble Trooper, weapons: [Beam Blastgun]}
      - {type: Rabble Trooper, count: 2, weapons: [Slug Pistol, Slug Pistol]}
