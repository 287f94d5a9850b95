name: The Gutter Choir
rules: edge
faction: Broken
size: standard
objective: Now You See Me
units:
  - name: Deacon Soot
    type: Forsaken Chieftain
    joined: Matchsticks
    models:
      - {type: Forsaken Chieftain, weapons: [Beam Pistol, Scrap Maul, Grenade Harness]}
  - name: Matchsticks
    type: Rabble Assault
    models:
      - {type: Rabble Boss, weapons: [Beam Pistol, Beam Pistol]}
      - {type: Rabble Trooper, weapons: [Massive Torch]}
      - {type: Rabble Trooper, weapons: [Torch]}
      - {type: Rabble Trooper, weapons: [Beam Blastgun]}
  - name: Hook and Line
    type: Broken Rabble
    models:
      - {type: Rabble Boss, weapons: [Chem Pistol, Grenade Harness]}
      - {type: Rabble Trooper, weapons: [EMP Harpoon]}
      - {type: Rabble Trooper, weapons: [Glue Carbine]}
      - {type: Rabble Trooper, count: 2, weapons: [Slug Rifle]}
  - name: Back Pew
    type: Broken Rabble
    models:
      - {type: Rabble Boss, weapons: [Slug Pistol, Grenade Harness]}
      - {type: Rabble Trooper, weapons: [EMP Harpoon]}
      - {type: Rabble Trooper, weapons: [Longbeam Rifle]}
      - {type: Rabble Trooper, count: 2, weapons: [Slug Rifle]}
  - name: Little Hymn
    type: Gnolti
    models:
      - {type: Gnolti, weapons: [Massive Fist, Massive Fist]}
  - name: Alms Box
    type: Broken Rabble
    models:
      - {type: Rabble Boss, weapons: [Slug Rifle]}
      - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
