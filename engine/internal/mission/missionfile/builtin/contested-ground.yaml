name: Contested Ground
about: Hold the markers on the centre line with scoring units. Each scores at the end of every turn, and most victory points wins.
turns: {quick: 4, standard: 5}
deployment: long-edges
markers:
  - {id: A, at: [25%, 50%]}
  - {id: B, at: [50%, 50%]}
  - {id: C, at: [75%, 50%]}
scoring:
  - {for: marker, points: 1, when: each-turn}
