title: The table
order: 1
about: Measuring, dice, terrain and orders, which are the same in every game.
rules:
  - slug: measuring
    title: Measuring
    standing: house
    text: |-
      Play is on a flat surface, 72" by 48" at standard size and 48" square at quick size. Positions count inches east (x) and north (y) of the south-west corner. Red always sits south, whoever goes first; see `table-edge`.
      - A model stands on a 25 mm round base unless its profile gives another. Vehicles are rectangles.
      - Gaps are taken base edge to base edge. For two units, use the nearest pair of models.
      - A distance exactly on a limit counts as "within" it, and also as "at least" it.
      - The referee works in whole thousandths of an inch, with no tolerance.
      - A gap of up to 0.01" is touching. Bases may not overlap.
      - A bearing is a whole number of degrees, clockwise, with north as 0.
      - To break a tie, prefer the lower unit number, then the lower model number, then the smaller y, then the smaller x.
  - slug: table-edge
    title: Choosing a table edge
    standing: house
    text: |-
      Whoever wins the roll-off before set-up chooses a long edge, in either ruleset. Nobody waits for this: say beforehand which edge of the map you prefer, south or north, with the option edge when you challenge, accept or join a league. Without one, and for the computer, Red takes the south edge and Blue the north.
      Red always plays from the bottom of the picture, so if the winner takes the other side's edge the map is turned half round. Squares, positions and compass points then refer to the table as you see it.
      There is no choice on a map whose terrain is the same from both edges, which is true of every built-in and random one.
  - slug: dice
    title: Dice
    standing: house
    text: |-
      Only six-sided dice are rolled.
      - D3: halve a D6 and round up.
      - Roll-off: a single D6, which goes to red on 4, 5 or 6 and otherwise to blue.
      - Scatter die: 5 or 6 is a hit. On anything else, a further pair of dice selects among 36 directions.
      A re-roll is final. The referee leaves out any roll whose result could change nothing.
  - slug: terrain
    title: Terrain
    standing: house
    text: |-
      Each piece of terrain is a polygon (a narrow one, for a wall) with any of four traits:
      - cover: light (value 1) unless marked heavy (value 2)
      - difficult: slows movement, as the ruleset says
      - blocks-sight: see `sight`
      - impassable: no base may enter
      Pieces with the same traits count as one piece where they overlap or share a stretch of outline.
      Only the centre of a base decides whether the model is in a piece, and the outline counts as in. The map supplies the terrain, and a map that is large enough suits every ruleset and mission.
  - slug: sight
    title: Line of sight
    standing: house
    text: |-
      Draw a line from the centre of one model to the centre of the other. Sight is blocked only where that line runs through the interior of blocks-sight terrain, through the hull of some other vehicle, or between two of these where they touch. A piece that contains either end of the line does not block it, and models on bases block nothing. Seeing one model of a unit is seeing the unit.
  - slug: paths
    title: Paths
    standing: house
    text: |-
      The referee finds the shortest route for a move, by way of any waypoints that you name. All along it the base must stay on the table, clear of impassable terrain and 1" or more from every enemy. What difficult ground costs on that route, and whether you may pass through friends, depends on the ruleset.
      When routing, a circle may be replaced by a 32-sided shape that encloses it. Calculated points are rounded in whichever direction keeps them legal.
      The outline of impassable terrain is legal ground, but two such pieces that touch leave no way between them. A model that starts nearer than 1" to an enemy may move away, but no closer.
      Where impassable terrain has over 240 corners, or there are over 150 models to keep clear of, a model that cannot keep its place in a moving unit seeks no detour longer than its move: it goes straight on until something stops it.
      The search for a route is bounded. Among very many walls or models, a unit sent far away may take a legal route that is not the shortest, or head for the nearest point that the referee found.
  - slug: placement
    title: Placing a unit
    standing: house
    text: |-
      The place in your order is where the unit's centre (the average position of its models) should go.
      - Normally every model shifts by the same amount, so the shape is preserved.
      - A unit being set up, or given a formation (block, line or spread), is arranged anew around the place.
      - Any model that would stand illegally goes to the closest legal point of a 0.25" grid. If the place is in cover, points in cover are favoured.
      - The model option puts a single model exactly where you want it in the preview.
      How far models may go, and how far apart they may stand, comes from the ruleset. If there is no legal arrangement, the order is refused and no dice are rolled.
      For a move of random length you may ask for anything up to the best roll. The unit then stops at the farthest point of the route that its roll reaches and where it can stand.
  - slug: deployment-zone
    title: Deployment zones
    standing: house
    text: |-
      Your zone is a strip along your own edge, as deep as the mission says, or else a shape that the mission gives (`mission-zones`). No part of a base may stick out of it.
      Automatic deployment plays to the mission and uses cover when there is some. In Jailbreak it puts a guard on each captive, provided that you have enough units. It puts a unit where it has no way to the middle of the table only if there is no other room.
      Until your side has finished, you may set a unit up again. One for which automatic deployment finds no room starts in reserve, whatever the limit on reserves.
  - slug: naming
    title: Naming units and places
    standing: house
    text: |-
      Capitals, spare spaces and curly inch marks make no difference, and the reply tells you how a place was understood.
      - Unit: its number or its name. Red's start at 1 and blue's at 11, or after the next ten if red needs more numbers.
      - Prisoner: A, B and C belong to red; X, Y and Z to blue.
      - Square: F7 is the middle of that 3" square. A1 is south-west, and column AA follows Z.
      - Point: 30,18 or 30.5 18 gives inches east, then north, from the south-west corner.
      - Step: 6 north, 4.5" NE, 6n or stay, counted from the unit's present position.
      - Terrain: the name printed on the board.
      - A list: 1;2;3. Commas work too, except in a list of places.
      Sending a unit to another unit, a prisoner or a piece of terrain takes it as close as it can get. Sending it to a square or point that it cannot reach is refused, and you are offered the longest move in that direction.
      A name that fits two things is refused; "square B2", "terrain Mill" or "unit Mill" settles it.
  - slug: orders-and-options
    title: Orders and options
    standing: house
    text: |-
      All rulesets and missions share one set of commands, so some orders and options mean nothing in your game or at this moment. The referee refuses such an order and says which part it could not use. It never drops that part and carries out the rest. A refused order changes nothing and rolls no dice. /help lists what you can do now.
  - slug: whose-turn
    title: Whose turn it is
    standing: house
    text: |-
      Only the side to act may give an order that changes the table, and the top of the board says which side that is. Secret orders, such as `standing-orders`, may be given by either player at any time. Looking at the board, measuring and asking for odds are always free. When the game has ended it takes no more orders.
  - slug: standing-orders
    title: Standing orders
    standing: house
    text: |-
      Play never stops to ask the waiting player a question. Each choice that could fall to you in your opponent's turn has a default, listed under `defaults`.
      With /standing you may replace some of those defaults, for one unit or for all. You may do so at any time, and your opponent is not told. The order applies from then until you change it or restore the default. It cannot alter anything that has already been resolved.
      An order for one unit outranks one for all. It lapses, and you are told, once the units that it concerns are destroyed. Your opponent's previews assume the defaults.
  - slug: queued-orders
    title: Queued orders
    standing: house
    text: |-
      With /queue you may give orders in secret for this turn or the next. They are played in order when you may act. An order is held, with those behind it, if it has become illegal, if its unit or target has moved, been harmed or changed its condition, or if an enemy or a prisoner has come, gone or moved within 6" of them or of its destination. What your own orders do holds nothing, unless it costs the unit models. An order whose turn has passed lapses.
  - slug: deadlines
    title: Deadlines
    standing: house
    text: |-
      When you miss a deadline, the referee plays for you until play passes. It places your captives and deploys your units as at:auto would. Where units take turns to act, they dig in or wait, one at a time; otherwise your turn ends. If you also miss your next deadline, your opponent may claim the win until you move.
  - slug: tiebreak
    title: The tiebreak on losses
    standing: house
    text: |-
      Level scores are a draw, unless the game was set up with tiebreak:losses. Then the side that has lost the smaller share of its force wins.
      Every unit counts equally, be it a mob, a tank or a character: take the share of its models that are casualties, and average that over the side's units. Injuries and damage to survivors do not count.
      The shares are rounded up to a whole percent. If they are level too, the game is a draw. An agreed draw stays a draw.
  - slug: rulings
    title: Rulings
    standing: house
    text: |-
      A ruling corrects the table by hand, when the referee's result is not the one that the game should have. It does one of four things:
      - moves a model to a spot where it may legally stand
      - sets a unit's suppression
      - restores a casualty to its unit
      - sets a side's score, to no more than the mission can give
      A ruling that would leave the table in an illegal state is refused. Every ruling is public and stays in the game's log.
words:
  - {word: marker, also: [markers], see: [contested-ground], text: "A lettered point that a mission scores for."}
  - {word: light cover, also: [heavy cover, in cover, in the open, no cover], see: [cover, terrain]}
  - {word: difficult, also: [difficult ground, impassable], see: [terrain]}
  - {word: blocks sight, also: [in sight, out of sight], see: [sight]}
  - {word: trooper, also: [close fighter, special weapon, heavy weapon], see: [profile], text: "The sign on a model says what it mainly fights with. It has no rule of its own."}
  - {word: wiped out, also: [destroyed], see: [no-wipeout], text: "The unit has no models left."}
  - {word: roll-off, see: [table-edge]}
  - {word: VP, also: [VPs, victory point, victory points], see: [contested-ground], text: "Victory point. In a mission that has them, the side with more wins."}
  - {word: reserve, also: [in reserve], see: [reserves]}
