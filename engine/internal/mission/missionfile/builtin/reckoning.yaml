name: Reckoning
about: The armies have come to destroy each other. Late kills count for more, and ground taken only settles a level fight.
turns: [5, 7]
deployment: short-edges
scoring:
  - {for: unit-destroyed, points: 8}
  - {for: unit-destroyed, points: 2, from: 4}
  - {for: unit-in-enemy-zone, points: 1, when: each-turn}
