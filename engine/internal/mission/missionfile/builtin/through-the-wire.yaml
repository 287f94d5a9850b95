name: Through the Wire
about: Both armies must get past each other. Slip your scoring units into the enemy's zone, and stop theirs.
turns: 5
deployment: short-edges
scoring:
  - {for: unit-in-enemy-zone, points: 2, when: each-turn}
  - {for: unit-destroyed, points: 1}
