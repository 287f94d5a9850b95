name: Black Box
about: A flight recorder lies in the open. Seize it, and carry it home under fire.
turns: [5, 7]
deployment: long-edges
markers:
  - {id: A, at: [50%, 50%], carried: true}
scoring:
  - {for: marker, points: 2, when: each-turn, from: 2}
  - {for: marker-in-own-zone, points: 7, when: end}
  - {for: unit-destroyed, points: 1}
