name: Reckoning
about: The armies meet down the length of the table, to destroy each other. The late kills count for more.
turns: [5, 7]
deployment: short-edges
scoring:
  - {for: unit-destroyed, points: 3}
  - {for: unit-destroyed, points: 1, from: 4}
  - {for: unit-in-enemy-zone, points: 1, when: end}
