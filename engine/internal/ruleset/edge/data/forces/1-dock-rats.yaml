name: Dock Rats
rules: edge
faction: Broken
size: quick
units:
  - name: Crane Gang
    type: Broken Rabble
    models:
      - {type: Rabble Boss, weapons: [Slug Rifle]}
      - {type: Rabble Trooper, weapons: [Auto Slugger]}
      - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
  - name: Night Shift
    type: Broken Rabble
    models:
      - {type: Rabble Boss, weapons: [Slug Rifle]}
      - {type: Rabble Trooper, weapons: [Chem Launcher]}
      - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
  - name: Crow's Nest
    type: Rabble Fire Support
    models:
      - {type: Rabble Boss, weapons: [Slug Rifle]}
      - {type: Rabble Trooper, weapons: [Longbeam Rifle]}
      - {type: Rabble Trooper, count: 2, weapons: [Slug Rifle]}
