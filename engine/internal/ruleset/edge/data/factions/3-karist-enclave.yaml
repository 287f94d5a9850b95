name: Karist Enclave
rules: edge
about: Armoured zealots who do not flinch, and the alien angels that they herd.
sources:
  - "Profiles, weapons and the prices of models: the community catalogue github.com/BSData/maelstroms-edge at e768bff."
  - No card from the publisher was found to confirm them.
  - Who may carry what, the angels' weapons, the prices of weapons, some unit sizes, the limits and the forces are Umpire's own.
limits: {quick: 30, standard: 62}

weapons:
  - {name: Pulse Carbine, RNG: 18, SHO: 2, PEN: 4, DAM: 1, abilities: [Explosive (6+)]}
  - {name: Pulse Pistol, RNG: 12, SHO: 2, PEN: 3, DAM: 1, abilities: [Explosive (6+), Pistol]}
  - {name: Ravager Cannon, RNG: 24, SHO: 3, PEN: 5, DAM: 1, abilities: [Explosive (6+), Heavy], points: 1}
  - {name: Ripper Launcher, RNG: 18, SHO: 1, PEN: 3, DAM: 1, abilities: [AoE (SB), Explosive (6+), Ignore Cover, Suppress (1)]}
  - {name: Cybel Lance, RNG: 30, SHO: 2, PEN: 5, DAM: 3, abilities: [Beam, Explosive (6+), Heavy], points: 1}
  - {name: Cybel Blade, RNG: CQ, SHO: "-", PEN: 5, DAM: 1, abilities: [Explosive (6+), Melee]}
  - {name: Radwave Emitter, RNG: 8, SHO: 2, PEN: "-", DAM: 1, abilities: [AoE (SPR), F-PEN (4+)]}
  - {name: Minnow Barbs, RNG: CQ, SHO: "-", PEN: "+1", DAM: 1, abilities: [Melee]}
  - {name: Angel Tendrils, RNG: CQ, SHO: "-", PEN: "+1", DAM: 2, abilities: [Melee]}
  - {name: Cybel Spit, RNG: 18, SHO: 3, PEN: 5, DAM: 2, abilities: [Explosive (6+)]}

model_types:
  - name: Kaddar Nova
    role: character
    profile: {MV: 4, EVS: 3, SKL: 5, AV: 3, MAS: 2, FOR: 2, WP: 6}
    abilities: [Command (1), Field (1), Stoic]
    weapons: [Radwave Emitter]
  - name: Karist Trooper
    profile: {MV: 6, EVS: 3, SKL: 4, AV: 4, MAS: 2, FOR: 1, WP: 3}
    weapons: [Pulse Carbine]
  - name: Karist Leader
    role: boss
    profile: {MV: 6, EVS: 3, SKL: 4, AV: 4, MAS: 2, FOR: 1, WP: 3}
    weapons: [Pulse Carbine]
  - name: Praetorian
    profile: {MV: 6, EVS: 3, SKL: 5, AV: 4, MAS: 2, FOR: 1, WP: 4}
    weapons: [Pulse Carbine]
  - name: Praetorian Leader
    role: boss
    profile: {MV: 6, EVS: 3, SKL: 5, AV: 4, MAS: 2, FOR: 1, WP: 4}
    weapons: [Pulse Carbine]
  - name: Tempest Elite
    profile: {MV: 5, EVS: 2, SKL: 5, AV: 5, MAS: 2, FOR: 2, WP: 4}
    abilities: [Heavy Gunner]
    weapons: [Ravager Cannon]
  - name: Tempest Leader
    role: boss
    profile: {MV: 5, EVS: 2, SKL: 5, AV: 5, MAS: 2, FOR: 2, WP: 4}
    abilities: [Heavy Gunner]
    weapons: [Ravager Cannon]
  - name: Angel Minnow
    kind: neither
    profile: {MV: 8, EVS: 5, SKL: 3, AV: 2, MAS: 2, FOR: 1, WP: 3}
    abilities: [Bloodthirsty, Mobile]
    weapons: [Minnow Barbs]
  - name: Shadow Walker
    profile: {MV: 7, EVS: 5, SKL: 6, AV: 3, MAS: 2, FOR: 2, WP: 4}
    abilities: [Aerial Insertion, Scout]
    weapons: [Pulse Pistol, Cybel Blade]
  - name: Mature Angel
    kind: neither
    large: true
    profile: {MV: 7, EVS: 3, SKL: 3, AV: 5/3, MAS: 4, FOR: 3, WP: 3}
    abilities: [Fearsome (2)]
    weapons: [Angel Tendrils, Cybel Spit]

unit_types:
  - name: Karist Troopers
    points: 10
    core: true
    models:
      - {type: Karist Leader, loadouts: &leader [[Pulse Carbine], [Pulse Pistol, Cybel Blade]]}
      - type: Karist Trooper
        least: 2
        most: 4
        extra: 3
        loadouts:
          - [Pulse Carbine]
          - {take: 1, from: [Ripper Launcher, Radwave Emitter, Ravager Cannon, Cybel Lance], most: 1}
  - name: Angel Minnows
    points: 6
    core: true
    scoring: false
    models:
      - {type: Angel Minnow, least: 3, most: 6, extra: 2}
  - name: Praetorians
    points: 13
    models:
      - {type: Praetorian Leader, loadouts: *leader}
      - type: Praetorian
        least: 2
        most: 4
        extra: 4
        loadouts:
          - [Pulse Carbine]
          - [Pulse Pistol, Cybel Blade]
          - {take: 1, from: [Ripper Launcher, Radwave Emitter], most: 1}
  - name: Tempest Elites
    points: 11
    models:
      - {type: Tempest Leader, loadouts: &cannon [{take: 1, from: [Ravager Cannon, Cybel Lance]}]}
      - {type: Tempest Elite, least: 1, most: 3, extra: 5, loadouts: *cannon}
  - name: Shadow Walker
    points: 12
    most: 2
    models: [{type: Shadow Walker}]
  - name: Mature Angel
    points: 23
    models: [{type: Mature Angel}]
  - name: Kaddar Nova
    points: 15
    models:
      - {type: Kaddar Nova, loadouts: [[Radwave Emitter], [Pulse Pistol, Cybel Blade]]}

forces:
  - name: Vigil of Embers
    size: quick
    units:
      - name: First Candle
        type: Karist Troopers
        models:
          - {type: Karist Leader}
          - {type: Karist Trooper, weapons: [Ripper Launcher]}
          - {type: Karist Trooper}
      - name: Second Candle
        type: Karist Troopers
        models:
          - {type: Karist Leader}
          - {type: Karist Trooper, weapons: [Radwave Emitter]}
          - {type: Karist Trooper}
      - name: Third Candle
        type: Karist Troopers
        models:
          - {type: Karist Leader}
          - {type: Karist Trooper, weapons: [Radwave Emitter]}
          - {type: Karist Trooper}
  - name: The Ninth Ascent
    size: standard
    units:
      - name: First Candle
        type: Karist Troopers
        models:
          - {type: Karist Leader}
          - {type: Karist Trooper, weapons: [Ripper Launcher]}
          - {type: Karist Trooper}
      - name: Second Candle
        type: Karist Troopers
        models:
          - {type: Karist Leader}
          - {type: Karist Trooper, weapons: [Ripper Launcher]}
          - {type: Karist Trooper}
      - name: Third Candle
        type: Karist Troopers
        models:
          - {type: Karist Leader}
          - {type: Karist Trooper, weapons: [Ripper Launcher]}
          - {type: Karist Trooper}
      - name: Fourth Candle
        type: Karist Troopers
        models:
          - {type: Karist Leader}
          - {type: Karist Trooper, weapons: [Ripper Launcher]}
          - {type: Karist Trooper}
      - {name: Moths, type: Angel Minnows, models: [{type: Angel Minnow, count: 6}]}
      - name: Fifth Candle
        type: Karist Troopers
        models:
          - {type: Karist Leader}
          - {type: Karist Trooper, weapons: [Radwave Emitter]}
          - {type: Karist Trooper}
