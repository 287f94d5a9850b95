# An army as large and as odd as an imported one.
name: The Host
rules: classic
units:
  - {name: Warlord, points: 200, joined: Horde, abilities: [Independent Character], models: [{type: Marshal, base: 40, profile: {BS: 10}, weapons: [Sidearm, Power fist, Power fist]}]}
  - {name: Seer, points: 100, joined: Horde, abilities: [Independent Character], models: [{type: Marshal, profile: {BS: 0, W: 2}, weapons: [Flame gun, {name: Staff, S: "+2", AP: 4, type: Melee}]}]}
  - {name: Captain, points: 150, abilities: [Independent Character, Jump Infantry], models: [{type: Marshal, weapons: [Power weapon, Sidearm]}]}
  - name: Horde
    points: 300
    models:
      - {type: Raider, role: sergeant, profile: {W: 2}, weapons: [Sidearm, Power fist]}
      - {type: Raider, count: 3, weapons: [Shell thrower]}
      - {type: Raider, count: 26, profile: {Sv: "-"}, weapons: [Sidearm, Blade]}
  - name: Levy
    points: 250
    abilities: [Grenades]
    models:
      - {type: Regular, count: 2, weapons: [Arc gun]}
      - {type: Regular, count: 2, base: 60, profile: {W: 2}, weapons: [Twin repeater]}
      - {type: Regular, count: 16, weapons: [Rifle]}
  - {name: Brutes, points: 300, abilities: [Deep Strike], models: [{type: Veteran, count: 5, base: 40, profile: {W: 3, T: 5, Inv: 5}, weapons: [Cutter, {name: Claws, S: user, type: "Melee, Rending"}]}]}
  - {name: Colossus, points: 250, scoring: false, models: [{base: 100, profile: {WS: 5, BS: 3, S: 8, T: 8, W: 6, I: 2, A: 5, Ld: 10, Sv: 2+}, weapons: [Field gun, Power weapon]}]}
  - {name: Raptors, points: 200, abilities: [Jump Infantry, Charges], models: [{type: Veteran, count: 8, base: 32, weapons: [Sidearm, Blade]}, {type: Veteran, count: 2, weapons: [Flame gun]}]}
  - {name: Stalkers, points: 150, abilities: [Infiltrators, Scouts], models: [{type: Hunter, count: 10, weapons: [Long rifle, Sidearm]}]}
  - {name: Riders, points: 150, in: Bus, abilities: [Scouts], models: [{type: Veteran, count: 10, weapons: [Rifle, Sidearm]}]}
  - {name: Guards, points: 150, in: Fortress, models: [{type: Veteran, count: 12, weapons: [Scattergun]}]}
  - {name: Bus, points: 50, vehicle: {length: 4.5, width: 3, armour: 10/10/10, capacity: 10}}
  - {name: Pod, points: 50, abilities: [Deep Strike], vehicle: {length: 3, width: 3, armour: 9/9/9, capacity: 10}, models: [{profile: {BS: 4}, weapons: [Flame gun]}]}
  - name: Fortress
    points: 450
    vehicle: {length: 9, width: 5.5, armour: 14/13/12, capacity: 20}
    models:
      - profile: {BS: 4}
        weapons: [Field gun, Twin repeater, Twin repeater, Cutter, Arc gun, Flame gun, Rifle, {name: Rockets, range: 60, S: 9, AP: 2, type: "Heavy 2, Blast, Twin-linked, Pinning, Gets Hot"}]
  - {name: Gunship, points: 250, vehicle: {length: 3, width: 5, armour: 11/10/10}, models: [{profile: {BS: 4}, weapons: [{name: Gatling, range: 24, S: 6, AP: 4, type: "Heavy 20, Rending"}]}]}
