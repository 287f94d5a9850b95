title: Classic
order: 5
rulesets: [classic]
about: >-
  Each side takes a whole turn, with mechanics compatible with those of 5th edition. Where a mission says
  otherwise, the mission is right.
rules:
  - slug: profile
    title: Profiles
    standing: recalled
    text: |-
      WS is skill in melee and BS (1 to 5) skill at shooting. S and T are strength and toughness; W, I and A are wounds, initiative and attacks; Ld is leadership and Sv the armour save. Some models have an invulnerable save too. A unit is infantry unless an ability gives it another type, such as `bikes`, or it is one vehicle.
      The majority value of a characteristic is the one that most models have, or the higher if numbers are level.
      For a Leadership test, roll 2D6 and pass by not exceeding the highest Ld in the unit. Two 1s pass regardless.
  - slug: turn
    title: The turn
    standing: house
    text: |-
      In a game turn, one side and then the other plays a Movement, a Shooting and an Assault phase. A unit accepts a single order in each phase. Before any orders, the Movement phase runs through:
      1. tests to `regroup`
      2. whatever the mission does
      3. `fall-back` moves
      4. rolls for `reserves`
  - slug: coherency
    title: Coherency
    standing: recalled
    text: |-
      After moving, a unit's models have to form one chain or cluster in which no link is longer than 2". If casualties break it, the unit does its best to rejoin when its Movement phase next comes.
  - slug: move
    title: Moving
    standing: recalled
    text: |-
      An infantry model may go 6", measured along its own route. It cannot leave the table or pass through impassable terrain or the models of other units, and only an assault can bring it under 1" from an enemy. Moving any model means that its unit has moved.
  - slug: difficult-terrain
    title: Difficult terrain
    standing: recalled
    text: |-
      When any model would begin in difficult terrain or go into it, roll two D6: the better die is how many inches the unit may move, and it is treated as having moved.
      Where a rule calls for a dangerous test, each model rolls a D6 and is wounded on a 1. Only invulnerable saves may be taken against that wound.
  - slug: jump-infantry
    title: Jump infantry
    standing: published
    text: |-
      These units choose between moving as infantry and a 12" jump that clears any models and terrain. Taking off from or landing in difficult terrain calls for a dangerous test (`difficult-terrain`). Their assault moves are on foot, their fall-back is a 3D6" jump, and they can use `deep-strike`.
  - slug: jet-pack
    title: Jet packs
    standing: recalled
    text: |-
      These are `jump-infantry` whose jump is 6" and whose fall-back is 2D6". They are `relentless`.
      In place of an assault they may make a jet move: another 6" jump in the Assault phase, whatever they fired. Order it as a move once the Movement phase is over. There is none in the turn of a `deep-strike`.
  - slug: bikes
    title: Bikes
    standing: recalled
    text: |-
      Bikes move 12" and are `relentless`. Difficult terrain never slows them, but each model that begins in it or rides into it takes a dangerous test, in an assault too (`difficult-terrain`). They fall back 3D6", use `turbo-boost` in place of a run, and cannot board a transport.
      The T on the card already allows for the machine.
  - slug: jetbikes
    title: Jetbikes
    standing: recalled
    text: |-
      These are `bikes` that pass over models and terrain, except in an assault. Only starting or stopping in difficult terrain calls for a dangerous test.
  - slug: turbo-boost
    title: Turbo-boost
    standing: house
    text: |-
      An order to run takes `bikes` up to 12" further, with no roll, and they neither shoot nor assault. A unit that has moved in this turn and then boosts 6" or more is boosted: it has a 3+ cover save until its next turn begins. The table game makes this a single longer move.
  - slug: beasts
    title: Beasts
    standing: recalled
    text: |-
      Beasts and cavalry move 6", are `fleet` and assault up to 12". In an assault through `difficult-terrain` their best die is doubled. They fall back 3D6" and cannot board a transport.
  - slug: monstrous-creature
    title: Monstrous creatures
    standing: recalled
    text: |-
      A monster is `relentless`, has `move-through-cover` and fires two of its weapons. Its blows allow no armour save, and add 2D6 to their S against a vehicle.
      Standing in cover terrain does not cover it, and only pinning makes it go to ground. It cannot board a transport, and no character can join one that is a unit by itself.
  - slug: fleet
    title: Fleet
    standing: recalled
    text: |-
      The unit can `run` and still assault in that turn, provided that any character with it is Fleet too.
  - slug: move-through-cover
    title: Move through cover
    standing: recalled
    text: |-
      The unit takes the best of three dice in `difficult-terrain`. An independent character with it does not spoil this.
  - slug: slow-and-purposeful
    title: Slow and purposeful
    standing: recalled
    text: |-
      Its models are `relentless`, but the unit rolls for `difficult-terrain` whenever it moves or assaults, even over open ground.
  - slug: skilled-rider
    title: Skilled rider
    standing: recalled
    text: |-
      Failed dangerous tests (`difficult-terrain`) are rolled once more.
  - slug: run
    title: Running
    standing: recalled
    text: |-
      Any unit but a vehicle, and a `walker` too, can give up its shooting to go a further D6". Difficult terrain does not slow it.
  - slug: shoot
    title: Shooting
    standing: recalled
    text: |-
      A unit that is locked, aboard a transport or grounded can neither shoot nor run, except that `fire-points` let passengers shoot. All measuring is done before models are removed.
      1. Pick an enemy unit that at least one of your models sees. It must not be locked in combat. Only a `barrage` needs no sight, here or in the next step.
      2. Every model with sight of the target uses one weapon, if the closest target model that it sees is in range.
      3. Roll to hit, needing 7 minus BS.
      4. Roll `to-wound` against the majority T.
      5. Settle `cover` and `go-to-ground`, once for all the shots.
      6. Share out the wounds by `allocation`, to models in or out of sight and range.
      7. For each wound, roll the best of that model's armour, invulnerable and cover saves. Armour is no use when AP is equal to or lower than Sv; a weapon without AP never defeats it. No save succeeds on a 1.
      8. Take off `casualties`, deal with `gets-hot`, and finish with `pinning`.
  - slug: to-wound
    title: Rolling to wound
    standing: published
    text: |-
      Compare strength with toughness:
      - S higher by 2 or more: 2+
      - S higher by 1: 3+
      - equal: 4+
      - S lower by 1: 5+
      - S lower by 2 or 3: 6
      - S lower by 4 or more: no wound is possible
  - slug: cover
    title: Cover
    standing: house
    text: |-
      The whole unit gets a 4+ cover save when half or more of its models are covered. A model is covered when it is screened from over half of the firers. It is screened from a firer when any of these holds:
      - it stands in cover terrain
      - the firer cannot see it
      - the line between them passes over a base from some third unit
      - that line passes over cover terrain in which the firer is not standing
  - slug: go-to-ground
    title: Going to ground
    standing: recalled
    text: |-
      After shooting has wounded it, and before saving, a unit can go to ground for +1 to its cover save, or a 6+ save if it had none. It is then grounded, and may not move, shoot or assault until its own next turn is over. It gets up early if assaulted or made to fall back. Not even pinning grounds a vehicle, a locked unit or one that is falling back.
  - slug: allocation
    title: Allocating wounds
    standing: house
    text: |-
      The referee lines the wounds up, worst first. Melee wounds that allow no armour save lead, followed by AP 1 to AP 6 and then those with no AP. Within a group, greater S comes first, then wounds that allow no cover, then pinning wounds.
      They are handed out like cards, one to each surviving model, starting with the highest-numbered and ending with joined characters, and going round again as often as needed.
  - slug: casualties
    title: Removing casualties
    standing: published
    text: |-
      Models that are identical in profile and equipment are one group, and their failed saves are counted together. What a group cannot absorb is lost. Begin with `instant-death` wounds, each of which takes a whole model, an unhurt one where there is a choice. The remaining wounds go on a model that is already hurt until it dies, and only then on the next.
  - slug: instant-death
    title: Instant death
    standing: recalled
    text: |-
      A model that fails to save a wound whose S is double its own T, or more, dies however many wounds it had left. A weapon with Instant Death does this at any S.
  - slug: weapon-types
    title: Weapon types
    standing: published
    text: |-
      - Rapid fire: two shots at up to 12", moving or not. At longer range one shot, and only for a unit that stood still. No assault afterwards.
      - Assault N: N shots, and the unit can still assault.
      - Heavy N: N shots for a unit that stood still, otherwise none. No assault afterwards.
      - Pistol: one shot, and the unit can still assault. It doubles as a melee weapon.
  - slug: blast
    title: Blast weapons
    standing: published
    text: |-
      There is no roll to hit. The marker starts over the middle of a target model that the firer sees, with its centre in range and no friend under it. If the scatter die is not a hit, it drifts 2D6" less the firer's BS, never less than 0. It is wasted if its centre leaves the table. Otherwise each unit, friend or enemy, takes a hit for every model of its own that the marker touches.
  - slug: template
    title: Template weapons
    standing: published
    text: |-
      There is no roll to hit. Lay the template with its point against the firer's base, over the greatest possible number of target models and over no friendly model. A unit takes a hit for each of its models that is touched, and cover gives no save.
  - slug: marker-shapes
    title: Marker shapes
    standing: house
    text: |-
      Blasts have a diameter of 3", or 5" if large. The template is a teardrop that widens from its point to a circle 2.5" across, whose centre is 7" from the point. It is aimed directly away from the firer's base, along a whole number of degrees.
      If a marker cannot legally be put over a target model, that weapon does not fire. When other units are caught, the target is dealt with first, and then each of them goes through `shoot` from the roll to wound onwards.
  - slug: twin-linked
    title: Twin-linked
    standing: published
    text: |-
      Shots that miss are rolled again. For a blast, the scatter can be rolled again instead; for a template, rolls that fail to wound or to penetrate are.
  - slug: gets-hot
    title: Gets hot
    standing: published
    text: |-
      The firer suffers a wound, which it may save as usual, for every die to hit that shows 1 after any re-roll. With a blast weapon, roll a D6 beforehand: a 1 means that wound and no shot. A vehicle is never harmed.
  - slug: melta
    title: Melta
    standing: published
    text: |-
      Against a vehicle at half the weapon's range or closer, roll one extra D6 to penetrate and add it on.
  - slug: rending
    title: Rending
    standing: published
    text: |-
      Rolling a 6 to wound succeeds whatever the toughness, and that wound has AP 2. Rolling a 6 to penetrate armour earns a further D3.
  - slug: ordnance
    title: Ordnance
    standing: recalled
    text: |-
      To penetrate armour, roll two dice and keep the higher. The weapon fires as its type says.
  - slug: poisoned
    title: Poisoned
    standing: house
    text: |-
      Poisoned (2+) wounds on that roll whatever the toughness, or on the roll that its S needs if that is lower. With no figure it is 4+. It adds nothing against a vehicle.
  - slug: sniper
    title: Sniper
    standing: house
    text: |-
      A sniper's gun is `poisoned` (4+), `rending` and `pinning`.
  - slug: lance
    title: Lance
    standing: recalled
    text: |-
      Any armour above 12 is treated as 12 against this weapon.
  - slug: barrage
    title: Barrage
    standing: house
    text: |-
      A barrage is a `blast` that causes `pinning`, and may be aimed at a unit that the firer cannot see. Fired blind, it drifts the whole 2D6", with nothing taken off for BS.
      It falls from above, so it strikes side armour. When a volley is all barrage, only standing in cover terrain gives cover, and not what lies between. Each marker scatters by itself, and there is no minimum range.
  - slug: one-shot
    title: One shot
    standing: house
    text: |-
      The weapon fires once in a game, and the card then shows it as used. It takes its place in the list as any other does, but against a vehicle it goes ahead of a weaker first weapon. Name another in the order to keep it, or name it to use it.
  - slug: master-crafted
    title: Master-crafted
    standing: recalled
    text: |-
      Each time that the weapon is used, one of its misses is rolled again. A blast may instead re-roll one scatter. It adds nothing to `twin-linked`.
  - slug: ignores-cover
    title: Ignores cover
    standing: recalled
    text: |-
      No cover save of any kind is allowed against this weapon.
  - slug: relentless
    title: Relentless
    standing: recalled
    text: |-
      The model fires heavy and rapid fire weapons as though its unit had not moved, and firing them does not rule out an assault.
  - slug: feel-no-pain
    title: Feel no pain
    standing: recalled
    text: |-
      For each wound that the model fails to save, roll a D6: on 4+, or the figure in brackets, the wound is ignored. There is no roll against AP 1 or 2, a wound that never allows an armour save, or one that brings `instant-death`.
  - slug: eternal-warrior
    title: Eternal warrior
    standing: recalled
    text: |-
      A wound that would bring `instant-death` takes just one wound from this model. It still denies `feel-no-pain`.
  - slug: stealth
    title: Stealth
    standing: recalled
    text: |-
      When the unit has a cover save, that save is 1 better. One model with Stealth is enough.
  - slug: tank-hunters
    title: Tank hunters
    standing: recalled
    text: |-
      The model adds 1 to its rolls to penetrate `armour`, in shooting and in melee.
  - slug: pinning
    title: Pinning
    standing: published
    text: |-
      A unit that fails to save one or more wounds from pinning weapons makes a Leadership test, and must `go-to-ground` if it fails. Vehicles, and units that are grounded already, do not test.
  - slug: morale
    title: Morale
    standing: recalled
    text: |-
      When a phase ends, any unit that has lost a quarter or more of the models that it had when the phase began makes a Leadership test. Deaths in melee are left out, and units that are locked or aboard a transport are exempt. On a failure it must `fall-back` there and then. If it was falling back anyway, it fails without rolling.
  - slug: fall-back
    title: Falling back
    standing: recalled
    text: |-
      Roll 2D6 for the unit. Every model goes that many inches by the shortest legal way to its side's own edge, the closest to the edge moving first, heedless of coherency and difficult terrain. This happens again in each of its Movement phases until it manages to `regroup`. The unit is lost as soon as any model gets to the edge or has no way there.
      Meanwhile it can shoot, counting as moved, or run for that edge. It may not assault. An enemy assault forces a Leadership test: pass and it regroups where it is, fail and it is destroyed.
  - slug: regroup
    title: Regrouping
    standing: recalled
    text: |-
      A unit that is falling back may test its Leadership only when all of these hold:
      - it is in `coherency`
      - half or more of its original models are alive
      - every enemy is over 6" away
      Success ends the retreat. For that phase its move is limited to 3", and it counts as having moved; in all else it is a normal unit again.
  - slug: fearless
    title: Fearless
    standing: recalled
    text: |-
      The unit never tests for `morale` or `pinning`, and stands when it loses a combat. It then suffers one wound for each point of the margin, which it may save as usual.
      A character is Fearless exactly when the unit that it has joined is.
  - slug: stubborn
    title: Stubborn
    standing: recalled
    text: |-
      Nothing is taken off the Leadership of a unit that has a Stubborn model, however badly it loses a combat.
  - slug: assault-move
    title: Assaulting
    standing: recalled
    text: |-
      The Assault phase takes every assault move first, then `defenders-react`, then the combats one at a time.
      No vehicle but a `walker` can assault. Nor can a unit that is locked, grounded or falling back, has run, or has fired a weapon that rules it out (`weapon-types`). A unit that fired is limited to the unit that it shot at or, if it destroyed a transport, those who were inside.
      Models go up to 6", or less in `difficult-terrain`, and the unit stays where it was unless one of them gets into `contact`. Units in contact, other than vehicles that are not walkers, are locked and cannot be given orders. All units that are connected through contact make up a single combat.
  - slug: contact
    title: Moving into contact
    standing: house
    text: |-
      A unit assaults a single enemy unit. Its closest model goes first, then joined characters, then the others from nearest to farthest. A model that is in contact already does not move, and none may touch a unit that is not in the combat.
      The referee considers spots at every 15 degrees around an enemy base and every 0.25" along a hull. Among those that it can reach, a model takes:
      1. the closest against an enemy that nobody is touching, or else
      2. the closest against any enemy, or else
      3. the point of a 0.25" grid that brings it nearest to the enemy.
      Whenever it can end within 2" of a fellow model that has moved or is in contact, it chooses only among such spots.
  - slug: defenders-react
    title: Defenders react
    standing: recalled
    text: |-
      Once assault moves are over, the units that were assaulted close in by up to 6", following `contact` and unslowed by difficult terrain. A unit that was locked beforehand does not.
  - slug: fight
    title: Fighting
    standing: recalled
    text: |-
      The models that fight are those which, at the outset, touch an enemy or stand within 2" of a member of their unit who does. They strike in descending order of I, together when it is equal, provided that they are still alive.
      Each has its A in attacks, one more for assaulting in this turn and one more for a pair of melee weapons. They go against a unit that it touches or, failing that, one touched by the fellow model that brought it into the fight. Use `melee-to-hit`, and `to-wound` at the model's S. After each step of initiative, wounds are allocated and saved and casualties removed as for `shoot`, except that cover gives no save.
  - slug: melee-to-hit
    title: Hitting in melee
    standing: published
    text: |-
      Against the majority WS of the target, an attacker needs:
      - 3+ if its own WS is greater
      - 5+ if its own WS is under half
      - 4+ in every other case
  - slug: melee-weapons
    title: Melee weapons
    standing: recalled
    text: |-
      - Blade: nothing special.
      - Power weapon: no armour save is allowed.
      - Power fist: no armour save, and twice the S, up to 10, but it strikes at I 1. It earns the extra attack for two weapons only when paired with another fist.
  - slug: grenades
    title: Grenades and charges
    standing: recalled
    text: |-
      Assaulting with a roll for `difficult-terrain` drops a unit to I 1. Grenades prevent that, and so does a target that was locked or grounded beforehand.
      When attacking a vehicle, a model can give up its usual attacks to make a single one: S 4 using grenades, or S 6 using charges.
  - slug: melta-bombs
    title: Melta bombs
    standing: recalled
    text: |-
      A model that has them can give up its usual attacks on a vehicle to make a single one, which penetrates at 8+2D6. It does so unless its usual attacks would get through more often.
  - slug: lightning-claw
    title: Lightning claws
    standing: recalled
    text: |-
      A claw re-rolls failures to wound. It allows no armour save, unless its profile gives an AP, which is then used. Only another claw pairs with it for an extra attack.
  - slug: furious-charge
    title: Furious charge
    standing: recalled
    text: |-
      In a turn in which it assaults, the model strikes with 1 more S and 1 more I. A fist adds the S after doubling, and still strikes last.
  - slug: rage
    title: Rage
    standing: house
    text: |-
      Assaulting gives the model two extra attacks and not one. This is what rosters mean by the word; the older rule that forced a unit towards the enemy is not played.
  - slug: counter-attack
    title: Counter-attack
    standing: recalled
    text: |-
      When it is assaulted, and was neither locked nor grounded, the unit takes a Leadership test. If it passes, its models with this rule have an extra attack in that round.
  - slug: terminator-armour
    title: Terminator armour
    standing: recalled
    text: |-
      Its wearer is `relentless` and `bulky`, and stops its unit from making a `sweeping-advance`. The saves are those on the card.
  - slug: combat-result
    title: Who wins a combat
    standing: recalled
    text: |-
      The side that took more wounds off the enemy wins, unless it was itself wiped out, which is always a loss. A model slain by instant death is worth every wound that it still had, and overkill is worth none.
      Every unit on the losing side tests its Leadership, less the difference between the totals, and on a failure risks a `sweeping-advance`. Nobody tests after a tie.
  - slug: sweeping-advance
    title: Sweeping advance
    standing: recalled
    text: |-
      A unit that breaks rolls a D6 and adds its majority I. So does every victorious unit that was touching it when the fight began and was not also touching an enemy that has held firm. A pursuer's total that matches or exceeds the fugitive's destroys it. If it escapes, it makes a `fall-back` move, and the models that it was fighting do not obstruct it.
  - slug: pile-in
    title: Piling in
    standing: recalled
    text: |-
      If the combat goes on, its units close up by as much as 6", following `contact` and unslowed by difficult terrain. The side whose turn it is goes first. A unit that is then in contact with no enemy stops being locked.
  - slug: consolidate
    title: Consolidating
    standing: recalled
    text: |-
      When its combat is over, a unit that is not falling back can go D6", unslowed by difficult terrain, keeping 1" or more from all enemies.
  - slug: independent-character
    title: Independent characters
    standing: recalled
    text: |-
      A character is a unit of one model. It becomes part of a friendly unit (not a vehicle) if they deploy together, or if it finishes a move in the Movement phase within 2" of it, and separates by moving off in a Movement phase. It can do neither when it or the unit is locked, grounded or falling back.
      Together they go at the pace of the slower, and count as one unit for being shot and for tests. When blows are struck in melee the character stands apart as its own unit, and has to be touching an enemy to attack. By itself it takes the best of three dice in `difficult-terrain`.
  - slug: vehicle
    title: Vehicles
    standing: house
    text: |-
      A vehicle has a rectangular hull, a facing, a BS and three armour values: front, side and rear. It drives forwards or in reverse along straight legs, and turns about its centre at no cost. By default it starts facing the opponent's edge, and ends a move pointing along the final leg.
      If it begins in or drives into difficult terrain, roll a D6; on a 1 it is immobilised on the spot.
      Its weapons all fire at the same unit, in any direction, with sight taken from the centre and range from the hull. It takes no morale tests and cannot ram. Its passengers shoot only from `fire-points`.
  - slug: vehicle-speed
    title: Vehicle speed
    standing: published
    text: |-
      How far a vehicle moved decides what it fires, in place of the limits on moving in `weapon-types`:
      - Not at all: every weapon.
      - Combat speed, 6" or less: any one weapon, and also those whose S is 4 or lower.
      - Cruising speed, over 6" and up to 12": none.
  - slug: armour
    title: Vehicle armour
    standing: recalled
    text: |-
      Lines through the opposite corners of the hull mark out the front, side and rear. The firer's centre decides which armour is struck, and the thicker counts if it is exactly on a line. Add a D6 to the S of each hit: the same as the armour is a glancing hit, and more is a penetrating one.
      If the centre of a blast is not over the hull, its S is halved (round down) and the hit comes from that centre. A vehicle may take `cover` saves against these hits, but gains nothing from terrain in which it stands.
  - slug: vehicle-damage
    title: Vehicle damage
    standing: recalled
    text: |-
      Every hit that is not saved rolls a D6. Subtract 2 for a glancing hit and 1 for a ranged weapon with no AP; add 1 for AP 1. Results from one volley take effect in rising order, and exploding overrides being wrecked.
      - Up to 1, shaken: no shooting in its next turn.
      - 2, stunned: no moving or shooting in its next turn.
      - 3: it loses a weapon, or takes result 4 if it has none.
      - 4: it is immobilised. One that already was takes result 3, or is wrecked if it has no weapon either.
      - 5, wrecked: the hull remains as difficult terrain that gives cover and blocks sight.
      - 6 and up, explodes: each model within D6" suffers a hit of S 3 with no AP. The hull remains as difficult terrain that gives cover.
  - slug: assault-vehicle
    title: Assaulting a vehicle
    standing: recalled
    text: |-
      The roll to hit depends on how the vehicle moved in its latest turn:
      - stationary, or now immobilised: no roll needed
      - combat speed: 4+
      - cruising speed: 6
      Blows always land on the rear armour. Nobody is locked, nobody wins and nobody consolidates. In every later Assault phase, models that remain in contact strike again. A `walker` is fought otherwise.
      The ability Assault Vehicle is another matter: passengers who leave such a transport can assault even if it has moved.
  - slug: walker
    title: Walkers
    standing: recalled
    text: |-
      A walker is a vehicle with WS, S, I and A. It moves, runs and assaults as infantry do, and fires every weapon even after moving.
      - It locks enemies and is locked. Blows are aimed by WS and land on its front armour.
      - Grenades, charges and melta bombs hit it only on a 6, unless it is stunned or immobilised.
      - Each glancing or penetrating hit that it takes is worth a wound in the `combat-result`. It never breaks.
      - Stunned or immobilised, it makes one attack fewer, though never none, and does not pursue or close in.
      - A power fist does not slow it, and a melee weapon can be destroyed as a gun can.
  - slug: tank
    title: Tank shock
    standing: house
    text: |-
      Ordering a tank to assault, in the Movement phase, is a tank shock, and is its move. It drives up to 12" at the enemy, and has to stop in sight of it and 2" or less away. The target tests its Leadership, and must `fall-back` if it fails or was doing so already. A tank that bogs down frightens nobody.
      Vehicles and locked units cannot be shocked. Unlike on a real table, the tank drives through nobody, nobody strikes at it as it comes, and it cannot ram.
  - slug: fire-points
    title: Fire points
    standing: house
    text: |-
      From a transport with Fire Points (2), two passengers can shoot, and from one that is `open-topped` they all can. Those with the strongest guns take the places. Sight is from the hull's centre and range from its edge, and their target need not be the vehicle's.
      They count as having moved if it did. They cannot shoot if it went over 6", or is shaken or stunned.
  - slug: fast
    title: Fast vehicles
    standing: recalled
    text: |-
      A fast vehicle fires everything at combat speed. When cruising it fires one weapon, and those of S 4 or lower (`vehicle-speed`).
      It may also go flat out, over 12" and up to 18". It then fires nothing, and nobody gets in or out in that turn.
  - slug: skimmer
    title: Skimmers
    standing: recalled
    text: |-
      A skimmer passes over models and terrain, and tests for difficult terrain only if it starts or stops in it.
      One that is `fast` goes flat out up to 24". Until its next turn that gives it a 4+ cover save, but a hit that would immobilise it wrecks it.
  - slug: open-topped
    title: Open-topped vehicles
    standing: recalled
    text: |-
      Add 1 to every roll on the `vehicle-damage` table against it. Its passengers all have `fire-points`. They can assault after getting out, even if it has moved, and its explosion hits them at S 3.
  - slug: assault-launchers
    title: Assault launchers
    standing: recalled
    text: |-
      A unit that leaves this transport and assaults in the same turn is not slowed to I 1 by terrain, as if it had `grenades`.
  - slug: extra-armour
    title: Extra armour
    standing: recalled
    text: |-
      A result of stunned leaves this vehicle only shaken.
  - slug: ceramite
    title: Ceramite
    standing: recalled
    text: |-
      A `melta` gun gets no extra die against this vehicle. Melta bombs keep theirs.
  - slug: dozer-blade
    title: Dozer blades
    standing: recalled
    text: |-
      On a move of 6" or less, the vehicle rolls again if difficult terrain would immobilise it.
  - slug: machine-spirit
    title: Machine spirit
    standing: recalled
    text: |-
      The vehicle fires one weapon more than its speed allows, and one even when shaken or stunned. It fires none when flat out. The target is the same as for its other weapons.
  - slug: smoke-launchers
    title: Smoke launchers
    standing: house
    text: |-
      Once in a game, a vehicle that neither shot nor ran hides in smoke, for a 4+ cover save until its next turn. The referee fires them for you, at the end of the first such Shooting phase in which an enemy has sight, range and a gun that could harm it.
  - slug: repair
    title: Repair
    standing: recalled
    text: |-
      An immobilised vehicle that fires nothing rolls a D6 as its Shooting phase ends. On a 6 it can move again.
  - slug: bulky
    title: Bulky
    standing: recalled
    text: |-
      The model takes two places in a `transport`.
  - slug: transport
    title: Transports
    standing: house
    text: |-
      A transport carries a single infantry unit and its characters, within its capacity, and no other type of unit. Getting in and getting out happen in the Movement phase, and a unit can do only one of them in it.
      - To embark, finish a move with all models 2" or less from the hull. A vehicle that has still to move can then do so.
      - To disembark, use `placement` to stand 2" or less from the hull and more than 1" from any enemy. This counts as moving. Leaving a vehicle that has not moved allows a move and an assault; otherwise just shooting or running.
      - Either way, the 2" is a walk: it goes round impassable terrain, never through it.
      - If it is wrecked, everyone gets out, and a model that cannot be placed is killed.
      - If it explodes, every passenger suffers a single hit of S 4 with no AP, in place of the explosion's, and the living are placed about where its centre was.
      Passengers who lose their vehicle in either way test for `pinning`.
  - slug: scoring
    title: Scoring units
    standing: recalled
    text: |-
      To hold an objective, a unit has to be listed as scoring and cannot be a vehicle. Units of every sort can contest one. A unit that is falling back holds nothing and contests no marker, though it still guards a prisoner (`prisoner-terms`). For a unit in a transport, distances are taken from the hull.
  - slug: pitched-battle
    title: Pitched Battle
    standing: published
    text: |-
      The winner of a roll-off decides who goes first, and picks a `table-edge`. The first side sets up its whole army, and the second side follows. A unit can be deployed inside a transport. After that come `infiltrators`, the moves of `scouts` and the chance to `seize`.
  - slug: seize
    title: Seizing the initiative
    standing: published
    text: |-
      Just before play, the side due to go second can roll a D6. A 6 lets it go first instead.
  - slug: reserves
    title: Reserves
    standing: recalled
    text: |-
      Any units can be kept off the table at deployment. Say then how each will come on, and which character or transport comes with it.
      In your Movement phase each rolls a D6 to arrive: 4+ in turn 2, 3+ in turn 3 and 2+ in turn 4. From turn 5 no roll is needed. A unit that succeeds has to enter in that phase, moving in from a point that you pick on your own edge. If there is no space for it, it comes in the turn after.
  - slug: deep-strike
    title: Deep Strike
    standing: published
    text: |-
      Pick a point for the first model. If the scatter die is not a hit, that point drifts 2D6". The rest pack around it in rings, base to base. The unit is finished moving for the phase and cannot assault in this turn, though it can run, or shoot as a unit that moved. Landing in difficult terrain means a dangerous test for that model.
      There is a mishap if a model would come down beyond the table, in impassable terrain, on top of a friend or 1" or less from an enemy. Roll a D6:
      - 1 or 2: the whole unit is lost.
      - 3 or 4: your opponent's choice of spot is used, with no scatter (see `defaults`).
      - 5 or 6: it goes back into reserve.
  - slug: infiltrators
    title: Infiltrators
    standing: house
    text: |-
      Infiltrators set up after everyone else. A roll-off decides which side places all of its own first; on a real table the sides would alternate unit by unit. They can go wherever they are more than 18" from every enemy, or more than 12" when out of sight of all enemies. They cannot do this inside a transport.
  - slug: scouts
    title: Scouts
    standing: house
    text: |-
      Before turn 1, every unit of Scouts can take an ordinary move, keeping more than 12" from the enemy. The sides go in the same order as for `infiltrators`, each moving all of its Scouts together; on a real table they would alternate. A transport that starts with its own Scouts aboard is a Scout as well.
      To save a hand-off, the order is reversed if both sides infiltrated and the side that deployed first won that roll-off.
  - slug: outflank
    title: Outflanking
    standing: recalled
    text: |-
      When putting Scouts or Infiltrators in reserve, you can declare that they will outflank. They then enter from one of the two edges beside your own, chosen by a D6 as they arrive: your left on 1 or 2, your right on 3 or 4, and your choice on 5 or 6. Left is west for the side that sits south.
  - slug: defaults
    title: Defaults for the waiting player
    standing: house
    text: |-
      These are decided for you. Where an alternative is given in brackets, `standing-orders` can select it. See also `order-defaults`.
      - Wounds follow `allocation`. In a group, the model most distant from the attackers dies, or the highest-numbered on a tie.
      - Units do not go to ground (or do, every time that shooting wounds them).
      - Reacting and piling in follow `contact`.
      - Blows go at a squad in preference to a character (or the reverse), then at the lower unit number.
      - A fist is used before a power weapon. On vehicles, the greatest S is used, and then the most attacks.
      - Sweeping advances are always attempted.
      - Winners in the opponent's turn stand still (or consolidate towards their own edge).
      - You try to seize the initiative (or never do).
      - Passengers forced out gather 1" behind the centre of the vehicle's rear.
      - An enemy's misplaced Deep Strike lands on the safe point of a 1" grid that is farthest from where it was aimed.
      - Falling back and regrouping happen by themselves.
  - slug: order-defaults
    title: Defaults for the acting player
    standing: house
    text: |-
      When your orders do not say:
      - A model fires the first weapon on its list that is able to. You can ask for just those that leave an assault possible.
      - Markers go where they touch most of the target, blasts being centred on a model.
      - A twin-linked blast that touches none of the target re-rolls direction and distance.
      - Deep Strike rings fill a honeycomb with rows running east to west, closest spots first and lower bearings next.
      - The weapon that a vehicle loses is its strongest.
      - Combats are fought in the order of your unit numbers.
      - Winners stand still, unless the assault order gave a point for consolidating.
      - A reserve without orders enters at the midpoint of its edge, taking the left if it may choose, or aims a Deep Strike at the middle of the table.
      - A split unit without orders draws in towards its centre.
  - slug: quick-orders
    title: Playing a turn quickly
    standing: house
    text: |-
      - One order can name several units, or all. They act in that order, and with all, those that cannot are passed over. Without a target, each shoots or assaults its nearest legal one.
      - A target given with a move is shot as the Shooting phase opens. If that has become impossible, the unit keeps its order.
      - An order for a later phase ends the earlier ones. A phase also ends once no unit can act in it, except that fights always wait for /done.
      - /done during deployment sets up the rest automatically. A lone character then joins a unit that moves as it does, and a unit with no room goes into reserve.
      - weapons:assault fires only what leaves an assault possible.
      - Odds for one unit's direct fire and templates are exact, unless its shots times the possible tallies of wounds exceed 400,000. Those, blasts, several units and assaults are sampled, and say "about".
  - slug: moving-in-practice
    title: Rulings on movement
    standing: house
    text: |-
      - A model with too far to go falls behind, and a unit that would end split draws in towards its centre.
      - Jump infantry walk if that gets them there, and otherwise jump. A standing order makes them always jump.
      - A character that has moved, or was asked to join, joins a unit within 2" as the Movement phase ends, unless either was ordered to be alone. An ability helps a joined unit only if every model has it.
      - A unit and its characters move in the slowest of their ways, so a biker among infantry walks.
      - A vehicle needs a lane as wide as its hull, and room for the whole hull where it stops. Turning on the spot is not moving. Sent towards something with a target to shoot, it keeps to combat speed.
      - A unit that has moved may still embark if it is near enough, unless it escorted. Characters that share a transport with a unit join it. A vehicle may drive on after its passengers get out.
      - A fleeing model that would stop within 1" of an enemy stops short. If it would then still be in contact, it goes on to the first room beyond.
  - slug: arriving-in-practice
    title: Rulings on setting up and arriving
    standing: house
    text: |-
      - Infiltrators may always set up in their own zone instead.
      - A reserve's move is measured from the edge to each model's centre. It enters level with its destination, or at the nearest open part of the edge. If the dice leave it no room, it arrives next turn without a roll.
      - The outflanking die is rolled with the reserve roll, so you know the edge before you give the order. A transport outflanks if its passengers may.
      - Deep Strike rings are spaced for the unit's largest base. A vehicle that lands counts as cruising, and tests for difficult terrain as if it had driven in. A misplaced unit with no safe point returns to reserve.
      - A position's reserve with no way of arriving in its status uses Deep Strike if it has that ability, and otherwise its edge. Its order may pick the other, if it is able.
  - slug: fighting-in-practice
    title: Rulings on fire and fights
    standing: house
    text: |-
      - A unit is locked exactly while it touches an enemy that is not a vehicle, or is a walker. For `grenades` and `defenders-react`, what counts is how the target began the Assault phase.
      - An assault may open straight at the enemy when no 15° spot is in reach. It may pass within 1" of other enemies, without touching them.
      - A unit that destroys its target by shooting may assault a character that outlived it.
      - A walker keeps its facing as it moves into contact.
      - Models strike a vehicle only if they can strike nothing else.
      - Destroying a falling-back unit by assaulting it counts as winning.
      - Consolidation goes by the assault order, then a standing order (in either side's turn), then the mission's default.
      - A wound from `gets-hot` or a dangerous test falls on that very model. Neither these nor an explosion allow a cover save.
      - A rending wound keeps AP1 if its weapon has it. Only the first die of a penetration roll can rend.
  - slug: profiles-in-place
    title: Profiles of your own
    standing: house
    text: |-
      - Figures run up to 10. BS 6 or more hits on 2+, BS 0 cannot shoot and WS 0 cannot strike. A save may be "-". role: sergeant adds 1 to A and Ld.
      - A unit is scoring unless it says otherwise or is a vehicle. Its type and special rules are its abilities, each named as in this reference.
      - A weapon's type is Rapid Fire, Assault N, Heavy N (N up to 40), Pistol or Melee. Its rules are its abilities, named likewise. A marker weapon places one marker for each shot.
      - A melee weapon's S is a number, or user, +1 or x2 for its bearer's. Its AP works as in shooting. A model uses the weapon that denies most armour, then the most poisoned, and then the strongest.
      - A position may give a unit the status grounded, falling back, moved, ran, boosted, acted, edge, deep strike or outflank; and a vehicle shaken, stunned, immobilised, weapon destroyed, in smoke, combat speed, cruising or flat out.
  - slug: forces
    title: Models and weapons
    standing: house
    text: |-
      Figures run WS, BS, S, T, W, I, A, then Ld and Sv. Sergeants add 1 to A and to Ld.
      - Regular: 3, 3, 3, 3, 1, 3, 1, 7, 4+
      - Raider: 4, 3, 3, 4, 1, 3, 1, 7, 5+
      - Hunter: 3, 4, 3, 3, 1, 3, 1, 8, 5+
      - Veteran: 4, 4, 4, 4, 1, 4, 1, 8, 3+
      - Marshal: 5, 5, 4, 4, 3, 5, 3, 10, 3+, with a 4+ invulnerable save
      Weapons:
      - Rifle: 24", S4, AP5, rapid fire
      - Battle rifle: 30", S4, AP5, rapid fire
      - Sidearm: 12", S4, AP5, pistol
      - Scattergun: 12", S4, no AP, assault 2
      - Arc gun: 24", S7, AP2, rapid fire, gets hot
      - Cutter: 12", S8, AP1, assault 1, melta
      - Flame gun: template, S4, AP5, assault 1
      - Shell thrower: 24", S4, AP6, assault 1, blast
      - Long rifle: 36", S4, AP6, heavy 1, pinning, rending
      - Mortar: 48", S4, AP6, heavy 1, blast, barrage
      - Repeater: 36", S5, AP4, heavy 3
      - Twin repeater: 36", S5, AP4, heavy 3, twin-linked
      - Quick-firer: 48", S7, AP4, heavy 4
      - Field gun: 48", S7, AP4, heavy 1, large blast
      The armies that use them are in `ready-forces`.
  - slug: ready-forces
    title: Ready-made forces
    standing: house
    text: |-
      Their points are estimates, and each pair has been balanced only by computer play. In a game, /unit shows each model's equipment.
      Standard size, 490 points each:
      - Harbour Wardens, 26 models: the Marshal, an independent character (85); First Section and Second Section, each ten scoring Regulars (120 each); the Drop Team, four scoring Veterans who are jump infantry (115); and an open-topped Carrier for 11, with armour 9/9/9 (50).
      - Ash Runners, 32 models: eleven Drifters (125), ten Breakers who are jump infantry (130) and five Outrunners who are Scouts (75), all scoring Raiders; the Lookouts, five Hunters who are Infiltrators (75); and an open-topped Gun Wagon with armour 9/9/9 (85).
      Quick size, 180 points each, in which every unit is scoring:
      - Warden Patrol: two patrols of five Hunters (60 and 55), and the Veterans, five Hunters who are jump infantry (65).
      - Runner Band: five Raiders (60), five Raiders who are jump infantry (65), and five Hunters (55).
words:
  - {word: casualty, also: [killed, wounds left], see: [casualties]}
  - {word: aboard, also: [disembark, embark], see: [transport]}
  - {word: character, see: [independent-character]}
  - {word: leader, see: [forces]}
  - {word: walker, see: [vehicle]}
  - {word: WS, also: [weapon skill], see: [melee-to-hit], text: "Weapon skill. In melee, the attacker's WS against the target's decides the roll to hit."}
  - {word: BS, also: [ballistic skill], see: [shoot], text: "Ballistic skill. A shot hits on 7 minus BS, so BS 3 needs 4+."}
  - {word: S, also: [strength, user], see: [to-wound, armour], text: "Strength. S against the target's T decides the roll to wound. A weapon with S user strikes with its bearer's."}
  - {word: T, also: [toughness], see: [to-wound, instant-death], text: "Toughness: how hard a model is to wound."}
  - {word: W, also: [wounds, wound], see: [casualties], text: "Wounds: how many unsaved wounds make a model a casualty."}
  - {word: I, also: [initiative], see: [fight, sweeping-advance], text: "Initiative. In a fight, the higher I strikes first."}
  - {word: A, also: [attacks], see: [fight], text: "Attacks: the dice that a model rolls to hit in a fight."}
  - {word: Ld, also: [leadership], see: [morale, pinning, regroup], text: "Leadership. A unit passes a test if 2D6 come to no more than its Ld."}
  - {word: Sv, also: [save, armour save], see: [shoot], text: "Armour save: the roll that cancels a wound. A weapon whose AP is equal to it or lower allows none."}
  - {word: Inv, also: [invulnerable save], see: [shoot], text: "Invulnerable save. No AP or power weapon takes it away. A model rolls only its best save."}
  - {word: AP, also: [armour piercing], see: [shoot, vehicle-damage], text: "Armour piercing. It defeats an armour save of that number or worse, so AP 4 defeats 4+, 5+ and 6+."}
  - {word: range, see: [shoot, measuring], text: "How far a weapon fires, in inches, measured to the closest target model that the firer sees."}
  - {word: Front, also: [Side, Rear], see: [armour]}
  - {word: Holds, also: [capacity, carries], see: [transport]}
  - {word: Rapid Fire, also: [Assault, Heavy, Pistol], see: [weapon-types]}
  - {word: Melee, see: [melee-weapons]}
  - {word: Large Blast, see: [blast]}
  - {word: Power Weapon, see: [melee-weapons], text: "Its wounds allow no armour save."}
  - {word: Power Fist, see: [melee-weapons], text: "It doubles S and allows no armour save, but strikes last, at I 1."}
  - {word: Charges, see: [grenades]}
  - {word: Sergeant, see: [forces], text: "A squad's leader, with 1 more A and Ld than the rest."}
  - {word: locked, see: [fight, pile-in], text: "The unit is in a fight. Until that ends it cannot move, shoot or be shot at."}
  - {word: falling back, see: [fall-back]}
  - {word: grounded, also: [pinned], see: [go-to-ground]}
  - {word: shaken, see: [vehicle-damage], text: "The vehicle cannot shoot in its next turn."}
  - {word: stunned, see: [vehicle-damage], text: "The vehicle can neither move nor shoot in its next turn."}
  - {word: immobilised, see: [vehicle-damage], text: "The vehicle cannot move for the rest of the game."}
  - {word: disarmed, see: [vehicle-damage], text: "The vehicle has lost all its weapons."}
  - {word: fired blind, also: [blind, blind fire], see: [barrage]}
  - {word: tank shock, see: [tank]}
  - {word: flat out, see: [fast]}
  - {word: boosted, see: [turbo-boost]}
  - {word: in smoke, see: [smoke-launchers]}
  - {word: jet move, see: [jet-pack]}
  - {word: cruising, see: [vehicle-speed]}
  - {word: has moved, see: [weapon-types]}
  - {word: scoring unit, see: [scoring]}
