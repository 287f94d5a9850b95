# Every unit type, with the special rules spread among them.
name: The Riders
rules: classic
units:
  - {name: Khan, points: 100, abilities: [Independent Character, Bikes, Eternal Warrior], models: [{type: Marshal, base: 40, weapons: [{name: Claw, S: user, type: "Melee, Lightning Claw, Master-crafted"}]}]}
  - {name: Outriders, points: 100, abilities: [Bikes, Skilled Rider, Scouts], models: [{type: Veteran, count: 3, base: 40, weapons: [Rifle, {name: Rocket, range: 24, S: 8, AP: 3, type: "Heavy 1, One Shot"}]}]}
  - {name: Swoops, points: 100, abilities: [Jetbikes, Stubborn], models: [{type: Hunter, count: 3, base: 40, weapons: [{name: Spear, range: 18, S: 8, AP: 2, type: "Heavy 2, Lance, Master-crafted"}]}]}
  - {name: Hounds, points: 100, abilities: [Beasts, Furious Charge, Rage, Fearless, Melta Bombs], models: [{type: Raider, count: 5}]}
  - {name: Suits, points: 100, abilities: [Jet Pack, Stealth, Tank Hunters], models: [{type: Regular, count: 3, weapons: [Arc gun]}]}
  - {name: Brute, points: 100, abilities: [Monstrous Creature, Feel No Pain, Fleet], models: [{type: Raider, base: 60, profile: {S: 6, T: 6, W: 4, A: 3}, weapons: [Flame gun, Scattergun]}]}
  - {name: Guard, points: 100, in: Skiff, abilities: [Terminator Armour, Counter-attack, Slow and Purposeful, Charges], models: [{type: Veteran, count: 3, weapons: [Power fist, Rifle]}]}
  - name: Strider
    points: 100
    abilities: [Walker, Move Through Cover, Extra Armour, Smoke Launchers]
    vehicle: {length: 2.5, width: 3, armour: 11/11/10}
    models: [{profile: {WS: 4, BS: 4, S: 6, I: 4, A: 2}, weapons: [Cutter, Power fist]}]
  - name: Skiff
    points: 100
    abilities: [Fast, Skimmer, Open-topped, Assault Launchers, Repair]
    vehicle: {length: 5, width: 2.5, armour: 10/10/10, capacity: 6}
    models: [{profile: {BS: 4}, weapons: [Twin repeater]}]
  - name: Battery
    points: 100
    abilities: [Tank, Machine Spirit, Dozer Blade, Ceramite]
    vehicle: {length: 4.5, width: 3, armour: 12/10/10}
    models: [{profile: {BS: 3}, weapons: [{name: Mortar, range: 60, S: 6, AP: 4, type: "Heavy 1, Large Blast, Barrage, Ordnance"}, Arc gun]}]
