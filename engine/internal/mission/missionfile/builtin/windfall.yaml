name: Windfall
about: A supply drop has scattered across the field. Race for the crates, and haul back what you can.
turns: 5
deployment: short-edges
markers:
  - {id: A, at: [50%, 12%], carried: true}
  - {id: B, at: [42%, 70%], carried: true}
  - {id: C, at: [50%, 50%], carried: true}
  - {id: D, at: [58%, 30%], carried: true}
  - {id: E, at: [50%, 88%], carried: true}
scoring:
  - {for: marker, points: 3, when: end}
  - {for: marker-in-own-zone, points: 1, when: each-turn}
  - {for: unit-destroyed, points: 2}
