title: Contested Ground
order: 7
about: A simple mission for victory points, playable under either ruleset.
rules:
  - slug: contested-ground
    title: Contested Ground
    standing: house
    text: |-
      Three markers lie along the middle of the table, at 1/4, 1/2 and 3/4 of its width. Armies deploy up to 12" from their edges, in the order given by `jailbreak-mapping`. One faction objective is allowed for each side. The game runs for 5 turns at standard size and 4 at quick size.
      When a game turn ends, you gain 1 victory point (VP) for every marker that you control. To control one, you need a scoring unit within 3" of it, with no enemy unit of any sort that close. A routed unit neither controls nor denies.
      VPs that are awarded at the end of the game come after the final turn's. Most VPs wins, and a tie is a draw. If you have nothing left, either on the table or in reserve, you lose immediately; if that is true of both sides, the game is drawn.
