name: Lone Mast
about: One relay mast stands between two camps. Crowd onto it, and clear the enemy off.
turns: [5, 7]
deployment: quarters
markers:
  - {id: A, at: [50%, 50%]}
scoring:
  - {for: marker, points: 3, when: each-turn, from: 2}
  - {for: unit-destroyed, points: 1}
