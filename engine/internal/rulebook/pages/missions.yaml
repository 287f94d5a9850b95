title: Missions
order: 8
about: How every mission but Jailbreak is played, under either ruleset. A mission's briefing gives its own figures.
rules:
  - slug: mission-zones
    title: A mission's zones and edges
    standing: house
    text: |-
      With long edges, Red's zone runs along the south edge and Blue's along the north. With short edges, Red has the west and Blue the east. With quarters, Red has the south-west quarter of the table and Blue the north-east, less a circle about the centre. The strips are 12" deep and the circle reaches 12", unless the mission says otherwise.
      Your own edge is where your reserves come on and where your units retreat or fall back to. With quarters it is your long edge. For a zone that the mission draws, it is the nearest edge; of several, the one that the zone runs along farthest; and if that is level too, your usual long edge.
      Armies deploy in the order given by `jailbreak-mapping`. To take the other edge of an uneven map is to turn the map half round, under zones and markers that stay where they are.
  - slug: mission-length
    title: A mission's length
    standing: house
    text: |-
      A mission lasts a fixed number of turns, or from a fewest to a most. Then it ends as Jailbreak does: after the fewest, a D6 gives another turn on a 3+, and after each later turn on a 4+, until the most have been played.
      If you have nothing left, either on the table or in reserve, you lose immediately; if that is true of both sides, the game is drawn.
  - slug: mission-scoring
    title: Scoring in a mission
    standing: house
    text: |-
      Most victory points (VPs) wins, and a tie is a draw. One faction objective is allowed for each side. A mission may give VPs, to both sides or to one, for each:
      - marker that you control, as in `contested-ground`
      - carried marker that lies in your own zone, whoever is near it
      - enemy unit destroyed, however that came about. A character and a transport are each a unit, and no unit scores twice
      - scoring unit, not routed, with every base wholly in the enemy's zone. Passengers count by their vehicle's hull
      Each is paid at the end of every game turn, perhaps from a later turn on, or once at the end of the game. A destroyed unit is paid for as it falls, unless the mission leaves that to the end. What is paid at the end comes after the last turn's points, and is paid also when a side is wiped out.
  - slug: carried-markers
    title: Carried markers
    standing: house
    text: |-
      A mission may let a marker be carried. A unit that controls it at the start of a move, run, charge or consolidation of its own takes it along: the marker goes toward the middle of the unit's new position, round impassable terrain. Give escort:none to leave it, or name the markers to take.
      Each side can carry each marker 6" in a game turn, so a unit that goes farther leaves it behind.
      Nobody owns it: it lies where it was left, and either side may take it from there. It does not follow a forced move, a fall back or a unit that leaves the table, and it does not ride in a vehicle.
