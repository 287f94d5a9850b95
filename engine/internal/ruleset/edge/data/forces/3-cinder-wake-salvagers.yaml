name: Cinder Wake Salvagers
rules: edge
faction: Broken
size: standard
objective: Now You See Me
units:
  - name: Mother Ashgrove
    type: Forsaken Chieftain
    joined: Tin Lanterns
    models:
      - {type: Forsaken Chieftain, weapons: [Slug Rifle, Grenade Harness, Xeno Spotter]}
  - name: Tin Lanterns
    type: Broken Rabble
    models:
      - {type: Rabble Boss, weapons: [Slug Rifle]}
      - {type: Rabble Trooper, weapons: [Auto Slugger]}
      - {type: Rabble Trooper, weapons: [Chem Launcher]}
      - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
  - name: Bilge Watch
    type: Broken Rabble
    models:
      - {type: Rabble Boss, weapons: [Slug Pistol, Grenade Harness]}
      - {type: Rabble Trooper, weapons: [EMP Harpoon]}
      - {type: Rabble Trooper, weapons: [Glue Rifle]}
      - {type: Rabble Trooper, count: 3, weapons: [Slug Rifle]}
  - name: The Long Debt
    type: Rabble Fire Support
    models:
      - {type: Rabble Boss, weapons: [Slug Rifle]}
      - {type: Rabble Trooper, count: 2, weapons: [Longbeam Rifle]}
      - {type: Rabble Trooper, weapons: [Auto Slugger]}
      - {type: Rabble Trooper, count: 2, weapons: [Slug Rifle]}
  - name: Old Kettle
    type: Scrap Walker
    models:
      - {type: Scrap Walker, weapons: [Auto Slugger, Auto Slugger, Longbeam Rifle]}
