title: The Broken
order: 3
rulesets: [edge]
about: >-
  The faction's abilities, weapons, units and forces. Its summary sheet comes first, except that large
  models ignore Heavy, as the published rulebook has it. ST stands for suppression token, CQ for close quarters and VP for victory point.
rules:
  - slug: aoe
    title: AoE
    standing: house
    text: |-
      The weapon lays a small blast (SB), large blast (LB) or spray (SPR), as in `templates`, and gains a shot for each enemy model under it: 1+SB is one shot and that bonus. Models of any size and any enemy unit count one each, but only the primary target is attacked. Every weapon lays its template before casualties are taken.
      No template may lie over a friend, and that includes a blast over the firer. If it cannot be laid, there is no bonus. A spray gives its weapon `short-ranged` and `ignore-cover` even then.
      A blast is centred on a target model. With `ind-fire` it may instead be centred on any point of a 0.25" grid within RNG, so long as it covers a target model and no friend. None of the listed weapons has Ind Fire or a large blast.
  - slug: ind-fire
    title: Ind Fire
    standing: published
    text: |-
      The weapon needs no sight of its target, and rolls to penetrate against rear armour. Its firer's SKL is halved. It misses at short range, so it is not fired there.
      House rule: SKL is halved before any bonus is added, the target must be in the front arc, and there is no ST for a rear attack unless the firers stand behind it.
  - slug: explosive
    title: Explosive (X+)
    standing: published
    text: |-
      A penetration roll that succeeds with an unmodified X or more does 1 extra DAM, to a model of any kind. No Broken weapon has this.
  - slug: beam
    title: Beam
    standing: house
    text: |-
      When a Beam hit kills a model with damage to spare, the next model in the casualty order takes 1 damage. The amount to spare does not matter, but there must be some. That point is dealt before the following hit, is not rolled for, cannot be cancelled and carries no abilities. If nobody is left, it is wasted.
      For example, an unhurt Rabble model needs 2 damage, so DAM 3 carries over and DAM 2 does not. If the model had already taken 1, DAM 2 would.
  - slug: booby-traps
    title: Booby Traps (X)
    standing: house
    text: |-
      Up to X times a turn, during its action, the model may pay one command point that it holds (not one from the pool) to put D3+1 STs on an enemy unit. The victim has to be `taking-cover`, which includes being dug in without terrain and excludes large units. The trapper must see it, in any direction and however far away. A unit suffers one trap a turn at most, whoever sets it.
      Name the victims with the trap option, as in trap:11;12, on any action but Shaken or Wait. A trap goes off after moving and ahead of shots or a grenade toss, or before moving if its victim can be seen only from there. If the activation check fails, the point is kept. A trap counts as neither shooting nor an order, and does nothing beyond its STs, which are not psych.
  - slug: burst
    title: Burst (X+)
    standing: sheet
    text: |-
      A shot that hits with an unmodified die of X or more scores two hits. They are cancelled, and rolled for penetration, independently. Wild shots never burst, for whatever reason they are wild.
  - slug: capture
    title: Capture
    standing: house
    text: |-
      Penetration is rolled against the target's MAS in place of AV, so front and rear are alike. The asterisk beside PEN is only a reminder.
      The weapon has DAM 1 against large models, throughout the round: when it is chosen, when hits are sorted and for `unstable`. Despite the name, it does plain damage and neither captures nor slows anyone.
  - slug: command
    title: Command (X)
    standing: house
    text: |-
      The model produces X `command-points` each turn. Its WP, with Mob Mentality, limits what it can be given, and is looked at only when points are handed out.
      It may give X orders a turn, each to an activating unit within 18", its own included. An order spends any number of the model's points, from one up to the unit's STs, and removes that many STs. This happens right before the discipline check, so it can end shell-shock. A unit accepts a single order in an activation.
      Commander and unit both have to be on the table, but need not see each other. It does not matter if the commander has activated or is shell-shocked.
  - slug: cq-explosive
    title: CQ Explosive
    standing: house
    text: |-
      This weapon is for `cq-fighting` alone, by charger or defender; it cannot be used for shooting or defensive fire. As a primary it allows no secondary, and it cannot be a secondary itself.
      Shots come from the `melee` sum, which makes 4 for Rabble and Chieftains. MAS is not added to its PEN. Since it is not a melee weapon or a grenade, all who carry one can use it at once. It does not run out.
  - slug: drag-unit
    title: Drag Unit (X")
    standing: house
    text: |-
      Last of all in a round of `shooting`, the target is pulled X" for each hit that this weapon rolled, whether or not the hit landed or penetrated. Hits at long range do not count. It is a single `forced-move`, on the line joining the two leaders, and the firer may choose to pull less or not at all.
      A unit that is moved ends up facing the firer and stops being dug in, and its cover depends on where it now stands. It does not become on the move, and no defensive fire results. Large units and those with MV 0 are immune. Defensive fire can drag, although a charger 1" away can come no closer.
  - slug: emp
    title: EMP (X+)
    standing: sheet
    text: |-
      A `field` cannot cancel these hits and is spent on others; cover cancels them normally. Against an inorganic model, a penetration roll that succeeds with an unmodified X or more does 1 extra DAM. A failed roll gains nothing, even if it shows X. In a unit of both kinds, this and `poison` go by the model that takes the hit.
  - slug: forsaken
    title: Forsaken
    standing: sheet
    text: |-
      One force, reserves included, cannot hold both a Forsaken model and a SARA or Jackal model. What the opponent fields is irrelevant. Of the listed models, the Chieftain is Forsaken, the Captain is SARA and none is Jackal.
  - slug: grenade
    title: Grenades
    standing: house
    text: |-
      The grenades are Cluster Grenades and Molotov Bombs, and the supply is endless. In each round of shooting or defensive fire, a single model of the unit may throw one sort in place of its other weapons. They are `short-ranged` and reach only 6", so their shots are doubled every time. They cannot be used at close quarters.
      During a `charge`, from any side, one model may toss grenades to put D3 STs on the target ahead of its check for defensive fire. There is no roll to hit, no template and no Suppress bonus. That model's final number of shots in the fight is halved (round up), whatever it fights with. The penalty does not pass to another model if it is killed.
  - slug: grenade-harness
    title: Grenade Harness
    standing: sheet
    text: |-
      A harness takes up one weapon choice and provides three: Overcharged Powercells, Cluster Grenades and Molotov Bombs. A model can wear only one, though any number of models in a unit can. Nothing in it serves as a secondary weapon.
  - slug: heavy
    title: Heavy
    standing: house
    text: |-
      A Heavy ranged weapon:
      - cannot fire at all, even defensively, while its unit is on the move (from a Dash or Charge until the next activation)
      - fires wild if the unit moved in this action, by advancing any distance, arriving from reserve or using Shadow Strike; the unit's other weapons are not affected
      Changing facing, being dragged and moving in a previous action are not moving for this purpose. A character that joins the unit has moved, but the unit has not.
      A Heavy melee weapon cannot be a secondary and allows none, so pairing it with a pistol never earns the extra shot.
      None of this applies to `large-models`.
  - slug: ignore-cover
    title: Ignore Cover
    standing: house
    text: |-
      Cover cannot cancel these hits, and is used in full against the rest. A `field` works on them as usual. The firer must still see the target, which still counts as taking cover and so is not exposed.
  - slug: large-models-only
    title: Large Models Only
    standing: sheet
    text: |-
      The primary target has to be a unit of large models; in a fight, that is the unit being fought. Otherwise the weapon is left out of the choices, and an order that asks for it is refused.
  - slug: mob-mentality
    title: Mob Mentality
    standing: sheet
    text: |-
      Count the unit's surviving models that have this ability, including a joined character and the model in question. If the count is above the printed WP (shown with an asterisk), use the count. It is recounted whenever needed, on or off the table, so losing a model may leave a unit shell-shocked with the STs that it already had.
      Discipline is 6 for six Rabble and 7 once a Chieftain joins; alone, a trooper's is 2 and a Chieftain's 3.
  - slug: pistol
    title: Pistols
    standing: house
    text: |-
      A pistol is `short-ranged` and can be used at close quarters.
      When shooting or firing defensively, any two pistols on a model are `linked-weapons`, and just the chosen one's profile and abilities count. The extra shot is added ahead of doubling, so a pair of Slug Pistols has 4 shots, and 8 at short range.
      In a fight they are not linked: the primary's shots double and the other adds one as a secondary, making 7 for that pair. Not being melee weapons, pistols are subject to cover unless their profile says Ignore Cover.
  - slug: poison
    title: Poison (X+)
    standing: sheet
    text: |-
      Against organic models of any size, a penetration roll that succeeds with an unmodified X or more does 1 extra DAM. Only that hit gains it, and it plays no part in deciding which hits cover or a field cancels.
  - slug: shadow-master
    title: Shadow Master
    standing: house
    text: |-
      - One more unit may withdraw by `shadow-strike` for each master alive when the end phase starts, even in reserve.
      - One more unit may be declared for Shadow Strike at deployment for each master in the force.
      - A unit within 18" of a master on the table passes its Shadow Strike check without rolling, unless shell-shocked. Sight is not needed. This includes the master's own unit, and still helps others in a phase when the master withdraws too. The conditions of distance and cover must be met as ever.
  - slug: short-ranged
    title: Short Ranged
    standing: house
    text: |-
      For each model that is at short range, the weapon's shots are doubled, after linked and template shots have been added. Short Ranged (+X) adds X shots to the weapon instead. Wild shots benefit as well, and gaining the ability from two sources gives no more.
      The weapon stays silent at long range, so it rolls nothing, risks no Unstable tokens and puts no ST on the target.
  - slug: suppress
    title: Suppress (X)
    standing: house
    text: |-
      If at least one of the weapon's hits lands, penetrating or not, the target gains X more STs. Bonuses do not add together: each different value among the landed hits is rolled once, and the largest is used. Thus a Chem Pistol with two torches is worth one D3.
      It applies to wild shots, defensive fire and fights alike. Psych values are set aside first when the target is fearless, although no listed weapon has one.
  - slug: unstable
    title: Unstable
    standing: house
    text: |-
      Each unmodified 1 that the weapon rolls to hit puts STs equal to its DAM on the firing unit. This goes for wild shots, defensive fire and fights too. Use DAM as it is when rolling to hit, which includes Capture and a large model's melee bonus but not Poison or EMP.
      The tokens are placed along with the target's, too late to influence the round, and an activating unit can shed them as usual. They do no damage and are not psych. A secondary weapon, or the linked pistol whose profile was not used, is never Unstable.
  - slug: shadow-strike
    title: "Shadow Strike: withdrawing"
    standing: house
    text: |-
      Only the Broken have Shadow Strike: not a force of another faction, or of none. A side of a position has it unless the position gives that side another faction.
      Use /vanish before the end phase to list, secretly and best first, the units that you want to withdraw. The list is wiped each turn. Units with a standing order to withdraw follow those listed.
      As the `end-phase` opens, the first qualifying unit on your list is selected, and one more for each `shadow-master`. Both sides are assessed before any unit leaves. To qualify, a unit must:
      - be infantry (or a character alone) on the table
      - have no enemy model closer than 12"
      - have every model either in cover or hidden from all enemy models
      It may be on the move. Digging in does not stand in for cover.
      A selected unit makes a `discipline-check`. Failing wastes the selection, and that is all. Passing puts it in reserve, even above the limit for deployment, with its STs, injuries and character. It ceases to be dug in or on the move, hands its command points back to the pool, and holds no marker in this phase.
  - slug: shadow-strike-arrival
    title: "Shadow Strike: arriving"
    standing: house
    text: |-
      Two sorts of unit can arrive this way: one that withdrew by `shadow-strike`, which may walk on normally if you prefer, and one declared at deployment, which may not. You may declare one infantry unit, and another for each `shadow-master`, openly and as part of your allowance of `reserves`. From turn 2 there is no limit on how many arrive.
      Choose a facing and a spot for the leader. After `placement`, all models must be in cover terrain, with no enemy closer than 12"; merely being hidden will not do. Otherwise the order is refused.
      The unit can then fire wild, with Heavy weapons too. It does not count as on the move, and is therefore taking cover. Nothing stops it withdrawing at the end of that turn.
  - slug: now-you-see-me
    title: Now You See Me
    standing: house
    text: |-
      A faction objective worth up to 3 VPs, open to a force whose list has a Forsaken model. It stays in play if that model dies.
      - Each end phase: gain 1 VP if any of your units withdrew by `shadow-strike` and you did not use `now-you-dont` this turn. More withdrawals earn no more, and failed checks and starting in reserve earn none.
      - After that in the final turn: if you have a Forsaken model on the table, shell-shocked or not, the objective's total becomes 3.
      Missions that have no VPs use neither this nor Now You Don't.
  - slug: now-you-dont
    title: Now You Don't
    standing: house
    text: |-
      While `now-you-see-me` is your objective and has given under 3 VPs, one withdrawing unit a turn may recover. Add your choice to the /vanish list; the first unit with a choice to pass its check receives it, so a failure does not spend it.
      - Rally: the unit loses 3D3 STs.
      - Return: one of its dead, the most recent unless the standing order return lists others, comes back unhurt with the same weapons and place in the roster. It cannot be a character. A boss resumes the lead unless the unit has a character.
      If there are no STs to lose, or nobody to bring back, the choice is passed over and remains unspent.
  - slug: broken-weapons
    title: Weapons
    standing: sheet
    text: |-
      RNG, SHO, PEN, DAM; abilities.
      - Auto Slugger: 24, 3, 3, 1; Burst 6+
      - Beam Pistol: 12, 2, 3, 2; Pistol, Beam, Unstable
      - Beam Blastgun: 18, 2, 4, 2; Short Ranged, Beam, Unstable. Also CQ, -, +1, 1; Melee
      - Chem Launcher: 18, 1+SB, 3, 1; Poison 5+, Suppress 1, Ignore Cover
      - Chem Pistol: 12, 2, 3, 1; Pistol, Poison 5+, Suppress 1, Ignore Cover
      - Cluster Grenades: 6, 1+SB, 3, 1; Grenade, Ignore Cover
      - EMP Harpoon: 24, 2, 3, 2; EMP 4+, Drag Unit 1"
      - Glue Carbine: 12, 2, 2, 2; Short Ranged, Capture, Unstable
      - Glue Rifle: 18, 3, 2, 3; Capture, Unstable
      - Longbeam Rifle: 30, 2, 5, 3; Heavy, Beam, Unstable
      - Massive Torch: 8, 2+SPR, 3, 1; Suppress D3
      - Molotov Bombs: 6, 2+SB, 1, 1; Grenade, Suppress D3, Ignore Cover
      - Overcharged Powercells: CQ, -, 5, 2; Unstable, CQ Explosive, Large Models Only
      - Slug Pistol: 12, 3, 2, 1; Pistol
      - Slug Rifle: 24, 3, 2, 1
      - Torch: 8, 1+SPR, 2, 1; Suppress D3
      SB and SPR are `aoe` templates.
  - slug: broken-profiles
    title: Model profiles
    standing: published
    text: |-
      All are organic, and all but the Gnolti are infantry with `mob-mentality`.
      - Rabble (trooper or boss): MV 7, EVS 4, SKL 2, AV 2, MAS 2, FOR 1, WP 2
      - Forsaken Chieftain (character): MV 7, EVS 4, SKL 3, AV 2, MAS 2, FOR 2, WP 3
      - Revolutionary Captain (character): MV 7, EVS 4, SKL 4, AV 2, MAS 2, FOR 2, WP 3
      - Gnolti (large): MV 4, EVS 1, SKL 3, AV 5 front and 3 rear, MAS 3, FOR 4, WP 3
      Besides `broken-weapons` there are two more melee weapons:
      - Massive Fist: PEN +2, DAM 2, Heavy
      - Poisoned Blade: PEN +1, DAM 1, Poison 4+
  - slug: broken-units
    title: Units and points
    standing: published
    text: |-
      Rabble units have a boss and 3 to 5 troopers; the fourth and fifth cost 1 each. Options are swaps. Sidearms are the Slug, Beam and Chem Pistols and the Grenade Harness.
      - Broken Rabble (5): Slug Rifles, or two sidearms for the boss. Two troopers may differ, each with another of: Glue Carbine (0); Auto Slugger, Longbeam Rifle, Glue Rifle, Chem Launcher, EMP Harpoon (1).
      - Rabble Fire Support (5): armed likewise, but three troopers may pick from those 1-point weapons, even the same one.
      - Rabble Assault (4): two sidearms apiece. Troopers may have Beam Blastguns (1). Three may pick, even alike, from: Glue Carbine (0); Torch, Glue Rifle, Chem Launcher, EMP Harpoon (1); Massive Torch (2).
      - Forsaken Chieftain (8): Command 2, Booby Traps 1, Shadow Master, Forsaken. Has a harness, and a Slug Rifle that may become a Beam Blastgun (1) or two items from pistols (0) and Poisoned Blades (-1). A Xeno Spotter (1), which has no model, gives Booby Traps 2.
      - Gnolti (10): its pair of Massive Fists makes 5 attacks of PEN 8 and DAM 3. Has `bloodthirsty`, `fire-magnet` and `regeneration`.
  - slug: bloodthirsty
    title: Bloodthirsty
    standing: house
    text: |-
      A failed activation check makes this unit charge the closest enemy that a legal charge in a single straight line can reach. If no enemy is in such reach, it is `shaken`.
      The charge is optional: set the standing order bloodthirsty to never, and the unit is Shaken instead.
  - slug: fire-magnet
    title: Fire Magnet
    standing: published
    text: |-
      Enemies may not pick as their shooting target a friend within 3" of this unit, if this unit is nearer to them and they could legally shoot it. The protection does not extend to defensive fire or fights.
  - slug: regeneration
    title: Regeneration
    standing: house
    text: |-
      The unit sheds D3 more STs after activating, except when on the move. When it has an injury and is really about to lose 3 or more STs, 3 of those stay and an injury is healed.
      Healing is optional: set the standing order regeneration to never, and the STs go instead.
  - slug: house-units
    title: House units
    standing: house
    text: |-
      Every large model has a 50 mm base.
      - Scrap Walker (10 points): a large inorganic model with MV 5, EVS 2, SKL 3, AV 4 front and 3 rear, MAS 3, FOR 3, WP 3 and FIELD (1). Choose three guns, fired individually, from Massive Torch, Glue Rifle, Auto Slugger and (once only) Longbeam Rifle. It fights Unarmed, making 4 attacks of PEN 6 and DAM 2.
      - Revolutionary Captain (6 points): simplified to a SARA character with Command 2, a Grenade Harness and a Slug Pistol.
      - Scrap Maul (1 point): a Heavy melee weapon with PEN +1 and DAM 2, available as one of a Chieftain's pair of weapons.
  - slug: core-units
    title: Core units
    standing: house
    text: |-
      The Broken's only core unit is Broken Rabble, and a unit of theirs has to be core to score. Other `factions` say which of their units do. Any unit at all can contest. A character counts as scoring just while joined to a core unit. When casualties are taken cheapest first, a trooper is valued at 1 point and the price of its weapon.
  - slug: force-building
    title: Building a force
    standing: house
    text: |-
      - Spend no more than 50 points for a standard game, or 20 for a quick one.
      - Include one or more `core-units`.
      - Take up to two characters, which must differ, and up to two large models.
      - Respect `forsaken`.
      Other `factions` set their own points limits, and may change the rest. A force that names no faction has the one whose list all its units are from.
      A force that follows no list is taken as written: it has no points limit and no Shadow Strike.
  - slug: ready-forces
    title: Ready-made forces
    standing: house
    text: |-
      Standard size, both with `now-you-see-me`:
      - Cinder Wake Salvagers, 47 points and 20 models, who shoot from cover: the Chieftain Mother Ashgrove (9), leading the core Tin Lanterns (9); the core Bilge Watch (9); The Long Debt, fire support (10); and the Scrap Walker Old Kettle (10).
      - The Gutter Choir, 50 points and 23 models, who close in under covering fire: the Chieftain Deacon Soot (9), leading the Matchsticks, an assault unit (5); the core Hook and Line (9) and Alms Box (7); Back Pew, fire support (10); and the Gnolti Little Hymn (10).
      Quick size, 20 points each, without characters, command points or faction objectives:
      - Dock Rats, 14 models: the core Crane Gang (7) and Night Shift (7), and Crow's Nest, fire support (6).
      - Slag Runners, 15 models: the core Clinkers (7) and Rivet Crew (6), and the Hotfoots, an assault unit (7).
      In a game, /unit shows each model's weapons.
words:
  - {word: Broken, see: [broken-units, shadow-strike, force-building, factions], text: "The faction that a game uses unless a player picks another."}
  - {word: SARA, also: [Jackal], see: [forsaken]}
  - {word: Xeno Spotter, see: [booby-traps], text: "Gear with no model of its own. It adds 1 to its bearer's Booby Traps."}
