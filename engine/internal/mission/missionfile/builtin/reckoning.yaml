name: Reckoning
about: The armies meet down the length of the table, to destroy each other. Late kills count for more, and the field settles a level fight.
turns: [5, 7]
deployment: short-edges
markers:
  - {id: A, at: [50%, 50%]}
scoring:
  - {for: unit-destroyed, points: 8}
  - {for: unit-destroyed, points: 2, from: 4}
  - {for: marker, points: 1, when: each-turn, from: 4}
