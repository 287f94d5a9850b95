title: Edge
order: 2
rulesets: [edge]
about: >-
  Alternating activations and suppression, reconstructed after the first edition of Maelstrom's Edge by
  Spiral Arm Studios. Halves round up. Reinforcements, suppressive fire, split fire, buildings, overruns,
  explosions and limits on pivoting are not played.
rules:
  - slug: profile
    title: Profiles
    standing: published
    text: |-
      Models: MV is move, EVS evasion, SKL skill, AV armour (two figures mean front and rear), MAS mass, FOR fortitude and WP willpower.
      Weapons: RNG is range, SHO shots, PEN penetration and DAM damage.
  - slug: unit
    title: Units and leaders
    standing: house
    text: |-
      Roster order puts a joined character first, the boss second and everyone else in the order of the force list. Whichever living model comes first leads the unit.
      When attacked, the unit uses the EVS, AV and MAS that most of its models have, or the higher figure if numbers are level. Where no rule breaks a tie, take the unit that is earlier in the force list, and then the earlier model. Losing its last model destroys a unit.
  - slug: versus-roll
    title: Versus rolls
    standing: recalled
    text: |-
      One D6 tests your value against an opposing one. You need:
      - 2+ if yours is at least double
      - 3+ if yours is greater, but not double
      - 4+ if they are equal
      - 5+ if yours is smaller, but more than half
      - 6 if yours is half or less
  - slug: model-kinds
    title: Kinds of model
    standing: published
    text: |-
      A model is either organic (humans and xenos) or inorganic (robots), but for angels, which are neither. It is also either infantry or large, behemoths being the large ones. A unit may mix organic with inorganic models, but not infantry with large ones.
  - slug: large-models
    title: Large models
    standing: published
    text: |-
      A large model:
      - gets nothing from cover, and controls no marker unless it `holds-ground`
      - is `fearless`
      - fires as many weapons as its FOR, and is not hindered by `heavy`
      - adds 1 to DAM and uses twice its MAS for PEN, when its primary weapon is a melee weapon
  - slug: fearless
    title: Fearless
    standing: published
    text: |-
      Psych suppression tokens have no effect on a fearless unit. It cannot become shell-shocked, cannot be dug in and does not retreat. Losing a fight forces no check on it.
  - slug: turn-sequence
    title: The turn
    standing: published
    text: |-
      Every turn has three phases: command (`priority` and `command-points`), activation (`alternation`) and the `end-phase`.
  - slug: priority
    title: Priority
    standing: house
    text: |-
      Each turn starts with a roll-off, and whoever wins it holds priority until the turn is over.
  - slug: command-points
    title: Command points
    standing: house
    text: |-
      After `priority`, your pool gains X points for every model with Command (X) that you have on the table. Points then pass from the pool to those models, none of which may hold more than its present WP. Anything left over remains in the pool. Points held by a model are lost if it dies.
  - slug: alternation
    title: Taking turns to activate
    standing: published
    text: |-
      The side with priority opens with a single unit. From then on the sides take turns, each activating one unit and then either a second or passing. No unit activates twice in a turn. If one side runs out of units, its opponent activates all that remain. The side without priority may keep its final unit back until every other unit has gone.
      House rule: /done through:turn activates all your remaining units at once. Each takes its check and digs in, or waits if in reserve.
  - slug: activation
    title: Activating a unit
    standing: house
    text: |-
      Choose a unit and an action. If the action is not legal it is refused, with no dice rolled and nothing altered. If it is legal:
      1. The unit is no longer on the move or dug in.
      2. It may be joined by a character (`characters`).
      3. It may be given an order (`orders`).
      4. It makes a `discipline-check`, and on a failure is `shaken` in place of the chosen action.
      5. The action is carried out.
      6. It sheds D3 suppression tokens (STs), or 2D3 if it dug in or was Shaken.
  - slug: orders
    title: Orders from a commander
    standing: sheet
    text: |-
      As a unit activates, a command model no more than 18" away may use the points that it holds to remove the unit's STs, one for one. `command` has the details.
  - slug: discipline-check
    title: Discipline checks
    standing: published
    text: |-
      Discipline is the WP of the unit's leader. To check, make a `versus-roll` with discipline as your value and the number of suppression tokens (STs) on the unit as the opposing one. No die is needed for a unit with no STs, which passes, or a `shell-shocked` one, which fails.
  - slug: characters
    title: Characters
    standing: house
    text: |-
      A character is a unit of one model. It can be part of an infantry unit that has no other character, either from the start or by joining.
      Joining happens when that unit activates, if the character is within 3" and has yet to activate. The character moves to the unit, to the free spot nearest its centre, and needs a way there of 9" or less. The unit's own models stay put and do not count as moving. The combined unit keeps the larger of the two ST counts.
      For the character to leave, activate the unit and give an action with the alone option. On a passed check they separate, both with the full ST count; the character takes the action, and the others can activate later in the turn. On a failed check they remain together and are `shaken`.
      A character joins only infantry that includes models of its own kind, organic or inorganic. If its unit is destroyed it carries on alone, with the unit's STs.
  - slug: reserves
    title: Reserves
    standing: house
    text: |-
      You may keep back as many as half of your units (round down) when deploying; a character and the unit that it has joined are one for this purpose. They sit out turn 1. From turn 2 each takes an activation as usual, without joining, orders or a discipline check, and does one of these:
      - Arrives by Advance & Fire or Dash. Its leader begins on the table, against your own edge, at a point that you choose.
      - Arrives by Shadow Strike, if `shadow-strike-arrival` allows, or by `aerial-insertion`.
      - Waits in reserve, which is the only choice when shell-shocked.
      With no point named, it enters opposite its destination; if that spot is taken, at the nearest free one along the edge.
  - slug: end-phase
    title: The end phase
    standing: house
    text: |-
      1. Both sides make their `shadow-strike` withdrawals.
      2. Victory points (VPs) are scored, the mission's before those of a faction objective.
      3. The game may end.
      4. Command points still held by living models go back to the pool. Units become ready to activate, and once-a-turn limits reset.
  - slug: advance-and-fire
    title: Advance & Fire
    standing: recalled
    text: |-
      The unit goes as far as its MV and may shoot afterwards. If it goes nowhere, it has not moved.
  - slug: hold-and-fire
    title: Hold & Fire
    standing: house
    text: |-
      The unit stays where it is, may face any direction, and shoots with its SKL raised by 1.
  - slug: dash
    title: Dash
    standing: house
    text: |-
      The unit goes as far as twice its MV, and any shots that it then takes are wild (`wild-fire`). It counts as on the move until its next activation.
  - slug: dig-in
    title: Dig In
    standing: house
    text: |-
      The unit may face any direction, but neither moves nor shoots. It stays dug in (see `taking-cover`) until its next activation, or until something moves it, and sheds 2D3 STs in place of D3. For a `fearless` unit, shedding more STs is the sole benefit.
  - slug: shaken
    title: Shaken
    standing: house
    text: |-
      A unit that fails its activation check does the first of these that applies:
      1. If `fearless`, it holds its ground and fires wild at the closest legal target, should there be one. With the standing order shaken set to move, it goes up to its MV towards its order's place or target instead of firing, if the order has one, and escorts nobody.
      2. If `taking-cover`, and not shell-shocked, it digs in.
      3. It retreats its MV directly towards its own edge, as a `forced-move`, without turning. A shell-shocked unit that is brought up short by that edge runs off the table and is destroyed.
  - slug: movement
    title: Movement
    standing: house
    text: |-
      Only the leader's route is measured (`paths`); it moves by the same amount as the unit's centre was told to. Every inch for which its centre is in difficult terrain costs two. Friendly models are no obstacle. The rest of the unit is then arranged by `placement`, and none of them may have impassable terrain between itself and the leader. A change of facing alone leaves all models in place.
      A unit has the MV of its slowest model. A leader whose spot is taken stops at the nearest free one within 3" that it can afford. With a new formation, the route measured is the leader's to its new spot.
  - slug: coherency
    title: Coherency
    standing: recalled
    text: |-
      Whenever a unit is placed, each model has to stand 3" or less from the leader. Nothing happens if casualties later open a wider gap.
      House rule: a unit with too many bases to fit (over 19 on 25 mm) has the distance widened, an inch at a time.
  - slug: forced-move
    title: Forced moves
    standing: house
    text: |-
      The whole unit slides the same way, a quarter of an inch at a time, unslowed by difficult terrain. It halts if the next step would put a base over the table edge, in impassable terrain or under 1" from an enemy. Should it then be on top of a friendly model, it backs up step by step until clear.
  - slug: facing
    title: Facing and arcs
    standing: house
    text: |-
      All models in a unit face the same bearing. The front arc is the half circle ahead of a model's centre, including its dividing line, and other models are in or out of it according to their centres.
      An attack comes from the rear when the attacker's leader is not in the front arc of the target's leader. Facing a unit means that your leader points at its leader.
  - slug: cover
    title: Cover
    standing: house
    text: |-
      A model is in cover if the centre of its base is inside, or on the outline of, terrain with the cover trait. Where two pieces overlap, the better one counts. Large models are never in cover. For the effect, see `taking-cover`.
  - slug: taking-cover
    title: Taking cover
    standing: house
    text: |-
      To find a unit's cover value, take the best `cover` that half or more of its models reach: 2 for heavy, 1 for light, otherwise 0. Being dug in adds 1, with or without terrain. Large units, and units on the move, have 0 regardless.
      Any value over 0 means that the unit is taking cover; you need not declare it. It then ignores that many hits in a round of `shooting`. A unit that is not taking cover and not on the move is exposed.
  - slug: field
    title: Fields
    standing: published
    text: |-
      FIELD (X) cancels X of the hits on a unit every time that it is shot at. In any one round the unit benefits from its field or from cover, never from both.
      House rule: where its models have different fields, the unit uses the best.
  - slug: range-bands
    title: Range
    standing: house
    text: |-
      A target model is eligible for a firer that can see it and has it in the front arc. Every firer takes its range to the closest eligible model.
      - Short: up to 6".
      - Effective: over 6", up to RNG.
      - Long: over RNG, up to twice RNG. These shots are wild.
      Past long range a weapon cannot fire.
  - slug: wild-fire
    title: Wild fire
    standing: recalled
    text: |-
      Wild shots need a 6 to hit. SKL and its bonuses make no difference.
  - slug: linked-weapons
    title: Linked weapons
    standing: published
    text: |-
      Weapons that are linked shoot together on the profile of one of them, with one more shot for every additional weapon. Here that applies to pistols alone (`pistol`).
  - slug: templates
    title: Templates
    standing: house
    text: |-
      The referee tries each allowed position and picks the one over the most enemy models, breaking ties by the target's roster order. Covering any part of a base covers the model. Positions over a friendly model are ruled out, and if that leaves none, the weapon still fires but gains no shots.
      - Blast: a circle of 3" (small) or 5" (large) diameter. It is tried on the centre of every eligible target model within RNG, or within twice RNG when the shot is at long range.
      - Spray: a triangle, 8" from tip to base and 3" across the base. The tip rests against the firer's base, and it is tried along the line from the firer's centre to each eligible target model's. Every corner has to be in the firer's front arc. The firer is never under its own spray.
      A template that only touches the rim of a base misses it.
  - slug: shooting
    title: Shooting
    standing: house
    text: |-
      In a round, one unit fires on one enemy unit, the primary target; it needs one usable weapon. Cover, rear, profiles and positions are settled before any dice.
      1. Every model that has an eligible target picks one ranged weapon with the reach (`range-bands`).
      2. Count shots: SHO, plus linked and template shots, and lastly `short-ranged`.
      3. In roster order, roll SKL against EVS, or wild. Hold & Fire and an exposed target each give +1 SKL. Note `burst` and `unstable` dice.
      4. List the hits from weakest to strongest: by DAM, PEN, weapon name, then roster order. Cover cancels its value in hits from the weak end, passing over Ignore Cover. Alternatively a `field` cancels from the strong end, passing over EMP. What is left has landed.
      5. Going down the list, roll PEN against AV (the rear figure from behind, or MAS for `capture`). `poison` and `emp` may add DAM.
      6. Deal `damage`.
      7. The target takes `suppression`, and the firer any Unstable STs.
      8. Resolve `drag-unit`.
  - slug: damage
    title: Damage
    standing: house
    text: |-
      Penetrating hits are dealt singly, largest final DAM first, with Beam hits after others of the same DAM. Each goes to the living model that is first in the casualty order (`defaults`), even one that is out of sight, out of range or not under the template.
      For every full MAS of damage that a model accumulates in the round, it suffers an injury. When its injuries equal its FOR it is removed, and the remainder of that hit is wasted, apart from `beam`. Injuries last for the game and do not weaken the profile. Leftover damage that did not make an injury is forgotten after the round.
  - slug: suppression
    title: Suppression and STs
    standing: house
    text: |-
      If the target of a round is not destroyed, add up its new suppression tokens (STs):
      - D3 when at least one hit landed, otherwise 1
      - 1 for each injury that this round inflicted on a model which survived
      - 1 for an attack from the rear
      - any bonus from `suppress`
      Tokens are held by the unit as a whole, and the count cannot go negative. Psych STs are like any others, except that a `fearless` unit does not receive them.
  - slug: shell-shocked
    title: Shell-shocked
    standing: published
    text: |-
      For as long as a unit's STs are triple its discipline or more, it is shell-shocked: it controls no marker, and its discipline checks fail automatically.
  - slug: charge
    title: Charge
    standing: house
    text: |-
      Your leader has to see the target, but need not be facing it.
      1. Make a `movement` of up to twice MV. Its final leg aims at the centre of whichever target model is closest to where that leg begins, and stops when the leader comes to 1" from a model of the target. If that is too far, the order is refused. The unit now faces its target and is on the move until its next activation. Whether this is a rear attack is decided here, once.
      2. A single model may toss a `grenade`.
      3. The target gets its `defensive-fire`.
      4. Provided that chargers remain, go on to `cq-fighting` and `cq-result`.
  - slug: defensive-fire
    title: Defensive fire
    standing: house
    text: |-
      A unit that is charged from the front may make a `discipline-check`. Success lets it turn towards the charger and fire a round from where everyone now stands, without bonuses to SKL. It gets one attempt in each turn, whether or not it has activated. A charge from the rear allows none.
  - slug: melee
    title: Melee weapons
    standing: published
    text: |-
      Melee weapons are for close quarters (CQ) and have `ignore-cover`. Where the profile gives no figure, shots are (EVS + MAS + FOR) / 2, rounded up, and PEN equals the wielder's MAS.
  - slug: cq-weapons
    title: Close-quarters weapons
    standing: house
    text: |-
      Three sorts of weapon work at close quarters (CQ): `melee` weapons, pistols and CQ explosives. A PEN written like +1 is added to what MAS gives. Any model can fight Unarmed, which is a melee weapon of DAM 1.
      Each model fights with a single primary weapon. Carrying another CQ weapon (Unarmed does not count) gives it a secondary, worth exactly one extra shot with none of that weapon's abilities. A model fighting Unarmed has no secondary.
      Work out shots from the base figure, then Short Ranged, then the secondary, and finally halve for a tossed grenade.
  - slug: cq-fighting
    title: Fighting at close quarters
    standing: house
    text: |-
      Both units resolve a round of `shooting` using primary weapons. All models take part and count as at short range; arcs and sight are disregarded. The charger has +2 SKL, the defender +1, and no other SKL bonus applies. Attacks by a shell-shocked unit are wild. The defender never counts as attacking the rear. Cover and fields apply normally.
      The charger's dice are rolled first, but both sides strike at once, each as it stood when defensive fire was over.
  - slug: cq-result
    title: The result of a fight
    standing: house
    text: |-
      When both units are still there, they turn to face one another. Compare injuries suffered in `cq-fighting`: the side with more has lost, and level numbers mean that nobody has. The loser makes a `discipline-check`, and if it fails is pushed its MV straight back from the enemy's leader as a `forced-move`.
      No unit is tied up by a fight. Each can afterwards act, and be fired on, in the usual way.
      A unit whose enemy is destroyed, even by defensive fire, has won.
  - slug: defaults
    title: Defaults
    standing: house
    text: |-
      The acting player can override these in the order. Items marked * take `standing-orders`.
      - Casualties*: an injured trooper, then other troopers from the cheapest (the later in the roster on a tie), the boss, the character.
      - Cover or field: whichever is larger, or the field if level.
      - Defensive fire*: attempted whenever a weapon could fire.
      - Weapon: the best shots x PEN x DAM on this target, bonus shots included; alphabetical on a tie. Large models take their best FOR.
      - Grenades: thrown by the earliest model for which they are best; the rest pick something else. On a charge, the earliest carrier tosses.
      - Secondary weapon: always, if allowed.
      - Command points*: models are filled in the order of the force list.
      - Facing: the target, or else the closest enemy, or else as before.
      - Drag Unit: as far as possible.
      - A Bloodthirsty charge* and Regeneration's healing*: taken. A Shaken fearless unit*: fires.
      - Faction objective: taken when the force qualifies.
      - Only when asked for: reserves, traps, orders, a character joining or leaving, keeping a unit until last, Shadow Strike withdrawal* and Now You Don't*.
words:
  - {word: casualty, also: [casualties, killed, wound, wounds, wounds left], see: [damage]}
  - {word: wild, also: [fires wild], see: [wild-fire]}
  - {word: rear, also: [from the rear], see: [facing]}
  - {word: long range, also: [long shot], see: [range-bands]}
  - {word: blows, also: [fight, strikes], see: [melee, cq-fighting]}
  - {word: ST, also: [STs, suppression token, suppression tokens, token], see: [suppression, discipline-check, shell-shocked], text: "Suppression token. Fire puts them on a unit. The more it has, the likelier it is to fail its check when it acts, and be Shaken instead."}
  - {word: MV, also: [move], see: [movement, dash], text: "Move: the inches that a model goes in an Advance. A Dash is twice as far."}
  - {word: EVS, also: [evasion], see: [versus-roll, shooting], text: "Evasion: how hard a model is to hit. Attackers roll their SKL against it."}
  - {word: SKL, also: [skill], see: [versus-roll, shooting], text: "Skill: how well a model shoots and fights. To hit, it rolls SKL against the target's EVS."}
  - {word: AV, also: [armour, armor], see: [versus-roll, facing], text: "Armour value. A hit rolls its PEN against it to do damage. Two figures are front and rear."}
  - {word: MAS, also: [mass], see: [damage, melee], text: "Mass: the damage in one round that it takes to injure a model once. It is also the PEN of the model's blows."}
  - {word: FOR, also: [fortitude], see: [damage], text: "Fortitude: how many injuries make a model a casualty."}
  - {word: WP, also: [willpower, discipline], see: [discipline-check], text: "Willpower. The leader's WP is the unit's discipline, which it rolls against its STs in order to act."}
  - {word: RNG, also: [range], see: [range-bands], text: "Range, in inches. A weapon can fire up to twice as far, but wild. CQ means close quarters only."}
  - {word: SHO, also: [shots], see: [shooting, melee], text: "Shots: the dice that a weapon rolls to hit. With a dash, they follow from the model that wields it."}
  - {word: PEN, also: [penetration], see: [versus-roll, melee], text: "Penetration. Each hit rolls PEN against the target's AV, and does its DAM if it succeeds. A figure such as +1 is added to the wielder's MAS."}
  - {word: DAM, see: [damage], text: "Damage done by each hit that penetrates. Damage equal to a model's MAS is one injury."}
  - {word: CQ, also: [close quarters], see: [cq-weapons, cq-fighting], text: "Close quarters: the fight that follows a charge."}
  - {word: SB, also: [LB, SPR], see: [aoe, templates], text: "SB, LB and SPR are templates: small blast, large blast and spray."}
  - {word: injury, also: [injuries], see: [damage]}
  - {word: psych, see: [suppression]}
  - {word: large, also: [large model, walker], see: [large-models]}
  - {word: inorganic, also: [organic], see: [model-kinds]}
  - {word: boss, also: [leader], see: [unit]}
  - {word: character, see: [characters]}
  - {word: dug in, see: [dig-in]}
  - {word: on the move, see: [dash, taking-cover], text: "The unit dashed. Until it next acts it has no cover, but does not count as exposed."}
  - {word: exposed, see: [taking-cover]}
  - {word: has acted, also: [acted], see: [alternation]}
  - {word: command point, see: [command-points]}
  - {word: scoring unit, also: [scoring], see: [core-units, control, contested-ground], text: "A unit that can control a prisoner or a marker. Any unit can contest one."}
