title: Jailbreak
order: 6
about: Rescue your own three prisoners while guarding the enemy's. The scenario's text comes first; house rules fill its gaps.
rules:
  - slug: prisoner-terms
    title: Words used about prisoners
    standing: house
    text: |-
      A prisoner has a position but no size.
      - Owner: the side that wants it back.
      - Captor: the opposing side.
      - Own edge: the owner's long table edge.
      - Home line: the line 12" in from that edge.
      - Near: a unit has a base or hull 3" or less from the prisoner, regardless of terrain and sight.
      A unit that is not on the table is never near. One that is routed, pinned or in melee is near like any other, so it guards a prisoner and has to be skirted. While routed, it is not a scoring unit. `jailbreak-mapping` says what routed, scoring and similar words mean in each ruleset.
  - slug: friend-and-enemy
    title: Who is friend and who is enemy
    standing: house
    text: |-
      The scenario says "friendly" and "enemy" from several points of view. They are read like this:
      - In the objectives, enemy prisoners are the ones that you hold captive.
      - For control, friendly means the owner's, and enemy means opposed to the scoring unit in question.
      - For who may escort, friend is the owner and foe is the captor.
      - The enemy that prevents an escort is the escorting unit's enemy, and its 3" is taken from the prisoner.
      - For losing a prisoner, falling back, regrouping and victory, friendly is the owner and enemy is the captor.
  - slug: jailbreak-setup
    title: Setting up Jailbreak
    standing: scenario
    text: |-
      The armies face each other from the long edges, as in a Pitched Battle. First comes the roll-off, whose winner picks a `table-edge`, next `place-prisoners`, and last deployment. Three prisoners belong to each side; they are free and are not taken out of any unit. Units may use reserves, Deep Strike, Infiltrators and Scouts where the ruleset has them.
  - slug: place-prisoners
    title: Placing prisoners
    standing: house
    text: |-
      Players take turns to put down one of their captives, beginning with whoever deploys first. The spot must be:
      - on the line 12" from the captor's own long edge
      - 12" or more from each short edge (exactly 12" is allowed)
      - clear of impassable terrain
      - 6" or more from every other prisoner, or less on a map that has no room for that
      The published scenario gives no least distance. Umpire has one, which can be tuned, because a single unit can guard a heap of captives and most games between good players are then drawn.
      Automatic placement tries the middle of the line, then 12" west of the middle, then 12" east of it, then each whole inch starting in the west, and uses the first that is legal.
      A square stands for the point of the line in its column. Spots named ahead of your turn stay secret until they are used.
      A spot from which impassable terrain leaves no way home is refused.
  - slug: table-size
    title: Table size
    standing: house
    text: |-
      The scenario's distances are the same on every table, and so is the 12" depth of a deployment zone. The table has to be 36" wide and 48" deep or larger, because with less depth the opening turn settles the result.
      With a depth of 48" the two prisoner lines are at y=12 and y=36. Prisoners start between x=12 and x=60 on a 72" table, or between x=12 and x=36 on a 48" one.
  - slug: prisoner
    title: Prisoners
    standing: scenario
    text: |-
      Treat a prisoner as an objective that can walk. Nothing can target or hurt it, and it takes no part in fights or tests. It is no obstacle to moving, seeing, deploying or arriving, and it provides no cover; a model may even stand on top of it. It can earn a point for its owner alone.
  - slug: prisoner-limits
    title: Where a prisoner may go
    standing: scenario
    text: |-
      No prisoner may come closer than 12" to either long edge, though it may stand exactly on that line. The short edges have no such margin. A prisoner will not board a vehicle.
  - slug: control
    title: Controlling a prisoner
    standing: scenario
    text: |-
      A prisoner's state depends only on which units are near it at that moment (`prisoner-terms`):
      - Untended: there are none.
      - Contested: each side has at least one, scoring or not. Neither has control.
      - Controlled: only one side has any, and at least one of them is scoring.
      - Guarded: only one side has any, and none of them is scoring.
      There is no limit to how many prisoners one unit controls or contests. A non-scoring unit of the owner's keeps the captor from control and keeps the prisoner from starting to fall back. It does not spoil control by its own side, but it can neither escort nor rescue.
  - slug: embarked
    title: Passengers and prisoners
    standing: house
    text: |-
      For a unit inside a vehicle, distance to a prisoner is taken from the hull. If the unit is scoring, it can control the prisoner and make it regroup from there. It may not escort on the move that takes it aboard, nor at any point of a turn that it began aboard.
  - slug: escort
    title: Escorting
    standing: scenario
    text: |-
      Owner and captor may both escort. The unit must be scoring, and near the prisoner as the move in question begins: one move can bring it alongside, and a later run take the prisoner along. It can also take one that has just fallen back to it.
      No enemy may have been near the prisoner at the escort check (`jailbreak-mapping`). Driving enemies off afterwards does not earn the right, and meeting enemies afterwards does not remove it.
      The prisoner travels up to 6" with the escort's move. If the escort runs or assaults, the prisoner may accompany it for as far as that move is allowed to go, unless the assault fails.
      Captors can therefore haul a prisoner across the table, or back to the line 12" from their own edge.
  - slug: escort-move
    title: Moving an escorted prisoner
    standing: house
    text: |-
      A unit takes one or more prisoners as part of its own order. Each must be near it at both the start and the end of the move. A prisoner's 6" are its own, however slow the unit or bad its terrain roll; when the unit runs or assaults, the prisoner may go as far as the unit may. Prisoners walk through models and take the shortest way around impassable terrain. A unit may shift a prisoner without moving itself, but is then treated as having moved.
      Use prisoner-to to choose where it ends. Otherwise it mirrors the shift of the unit's centre, cut to its allowance and held within `prisoner-limits`. When that spot is not legal, or the dice leave your chosen spot too far away, it goes to the closest legal point of a 0.25" grid (smaller y, then smaller x, on a tie). With no such point it is left where it was.
      Unless you say otherwise, your units bring all of your own prisoners that they can, except one that would end up farther from home, and leave captives alone.
      Naming prisoner-to without letters moves your own prisoners or, if the unit has none, its captives. A square or step past a line stops at the line; a point past it is refused.
  - slug: one-escort
    title: One escort a turn
    standing: house
    text: |-
      During one game turn, only one unit from each side may escort a given prisoner, so there are no relays. This does not apply to `prisoner-consolidate`.
  - slug: lose-prisoner
    title: Losing a prisoner
    standing: scenario
    text: |-
      When one of the owner's units moves away from a prisoner that it was near, and that leaves the prisoner untended, the prisoner falls back straight away. This holds for non-scoring units and for vehicles, and can happen more than once in a turn.
      It is the only way to fall back out of sequence. If the captor walks off, or the prisoner becomes untended because of a run, an assault, a consolidation, casualties or a compulsory move, nothing happens until its owner's movement next begins. See `jailbreak-mapping` for which actions count as moves.
  - slug: prisoner-fall-back
    title: Prisoners falling back
    standing: scenario
    text: |-
      As a side's movement begins, every one of its prisoners that is untended and not yet `home` heads 2D6" for its home line. This starts in turn 1. Each rolls its own dice, in the order in which they were placed. The route is straight unless it has to `skirt` something, and neither player has any say in it.
      House rule: with 2" or less to go, no dice are rolled.
  - slug: skirt
    title: Skirting enemies
    standing: house
    text: |-
      A prisoner that is falling back stays out of impassable terrain and keeps 3.01" from the captor's bases and hulls, so that it remains untended. If it begins closer than that to a model, it keeps the gap that it has. Routed enemies are skirted too. Its owner's models and difficult ground do not affect it.
      It follows the shortest route to anywhere on its home line that stays on the table and within `prisoner-limits`, even one that starts sideways or backwards. Between routes that differ by 0.001" or less, it picks the more westerly at the fork. The whole route, detours included, counts against the roll.
      When the line cannot be reached at all, it makes for the attainable spot nearest to the line (on a tie, the shorter walk, then the western one) and waits there. It is not lost, and will try again in the following turn. The end of the move is accurate to 0.05".
  - slug: prisoner-regroup
    title: Prisoners regrouping
    standing: scenario
    text: |-
      Falling back ends, without any test, as soon as the prisoner gets to its home line or comes near one of its owner's scoring units. Non-scoring units do not halt it on the way. If it stopped beside a unit and is afterwards left untended, it will set off again.
  - slug: home
    title: Home
    standing: house
    text: |-
      However it arrived, a prisoner standing on its home line is home. It has regrouped, will not fall back, and is rescued no matter which enemies are near. The captor can still undo this: a scoring unit with `control` may escort it away from the line, and then it has stopped being home.
  - slug: prisoner-consolidate
    title: Consolidating with a prisoner
    standing: scenario
    text: |-
      A prisoner makes no pile-in or reaction move, and does not run away with a defeated unit.
      When a scoring unit wins an assault, it may bring along, as it consolidates, any prisoner that it is near once casualties are removed. Owner and captor can both do so, in anyone's turn, without control and without an escort check. Follow `escort-move`, with the consolidation's distance as the allowance. No consolidation means that the prisoner stays put, and only one of a fight's winners can take it.
      To take a captive, name it with escort on the /charge. A prisoner that cannot go with the assault move waits for the result, provided that the move ends near it; if the move takes none, prisoner-to is for the consolidation too. For fights that you did not start this turn, set the standing order captives to take.
  - slug: jailbreak-defaults
    title: Defaults in Jailbreak
    standing: house
    text: |-
      Unless ordered otherwise:
      - A scoring unit that wins a fight near one of its own prisoners, not yet home, consolidates directly towards its own edge and brings the prisoner, stopping where the prisoner could not keep up.
      - A winner that was told to take a captive does the same with it.
      - Every other winner that is near a prisoner stands still.
      - Where identical models could be the casualty, those near a prisoner are removed last.
      - Of two winners able to take a prisoner, the one with the lower number does.
      A winner whose assault order said escort:none stays where it is.
  - slug: game-end
    title: When the game ends
    standing: published
    text: |-
      Roll a D6 when game turn 5 finishes: 3 or more gives a sixth turn. Roll again after that one: 4 or more gives a seventh. There is never an eighth.
  - slug: jailbreak-victory
    title: Winning Jailbreak
    standing: scenario
    text: |-
      When the game ends (`game-end`), count each side's own prisoners that are either `home` or under that side's `control`. One that is merely guarded or is contested does not count unless it is home. The larger count wins. The same count, even none each, is a draw. Prisoners get no final move, and nothing breaks a tie.
  - slug: no-wipeout
    title: No win by wipe-out
    standing: house
    text: |-
      Killing every enemy unit does not finish the game, which goes on to its usual end. The referee takes the turns of a side with no units, and that side's prisoners keep falling back and may get home. With no units on either side, the referee completes the game alone.
  - slug: jailbreak-mapping
    title: Jailbreak under each ruleset
    standing: house
    text: |-
      No prisoner moves before turn 1, and no unit escorts in its turn of arrival.
      In classic:
      - Deployment follows `pitched-battle`. `reserves`, `deep-strike`, `infiltrators`, `scouts` and `outflank` are all in use.
      - A side's movement begins in its Movement phase, once regroup tests are done. The escort check is made then, ahead of any falling back.
      - A move is any Movement-phase move, jumps and regroup moves included. See also `run`, `assault-move`, `combat-result`, `consolidate`, `scoring` and `vehicle`.
      - Routed means falling back.
      - The game ends once the second side has had its turn.
      For edge, see `jailbreak-in-edge`.
  - slug: jailbreak-in-edge
    title: Jailbreak in edge
    standing: house
    text: |-
      - The loser of a roll-off deploys first. Shadow Strike stands in for Deep Strike. There are no vehicles, Infiltrators, Scouts, markers, VPs or faction objectives.
      - Scoring means core and not large. Routed means shell-shocked.
      - Prisoners fall back as the command phase closes, those of the side with priority first.
      - The escort check comes after the unit's discipline check, when its action starts.
      - Advance & Fire is a move. Dash is a run and Charge an assault, each taking a prisoner up to 12" in one go: its own 6", and half the unit's allowance up to 6" more. Difficult ground costs the prisoner double.
      - All three can cause `lose-prisoner`, before any shots. No other action can, nor can a forced move, and none of those shifts a prisoner.
      - A unit wins an assault by surviving when its enemy is destroyed or loses `cq-result`. It does not move, but after any push may shift the prisoner 3". By default its own prisoner goes directly homewards, as far as it remains near.
      - The game ends in the end phase, once Shadow Strike is resolved.
words:
  - {word: contested, see: [control], text: "Both sides have a unit within 3\" of a prisoner or marker, so it counts for neither. A prisoner that is home still counts."}
  - {word: untended, also: [left untended], see: [control, prisoner-fall-back], text: "No unit is within 3\" of it. An untended prisoner runs for home."}
  - {word: controlled, also: [controls, held, holds marker, flag], see: [control], text: "Only one side has units within 3\" of a prisoner or marker, and one of them is scoring. The board shows a flag."}
  - {word: guarded, also: [guards, unguarded], see: [control], text: "Only one side has units within 3\" of it, and none of them is scoring."}
  - {word: rescued, also: [counts as rescued, freed, rescue], see: [jailbreak-victory], text: "A prisoner that would count if the game ended now: it is home, or its own side controls it."}
  - {word: captive, also: [captives, captor, owner, home line], see: [prisoner-terms], text: "Your captives are the other side's prisoners."}
  - {word: escorted, see: [escort]}
  - {word: running for home, see: [prisoner-fall-back]}
  - {word: regroups, see: [prisoner-regroup]}
