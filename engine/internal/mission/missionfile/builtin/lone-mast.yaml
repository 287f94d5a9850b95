name: Lone Mast
about: One relay mast stands between two camps, and it comes alive late. Wear the enemy down, then be the one standing at its foot.
turns: [5, 7]
deployment: quarters
zone_depth: 18
control_range: 2
markers:
  - {id: A, at: [50%, 50%]}
scoring:
  - {for: marker, points: 2, when: each-turn, from: 4}
  - {for: unit-destroyed, points: 3}
