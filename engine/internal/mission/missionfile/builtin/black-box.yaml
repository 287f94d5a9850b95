name: Black Box
about: Two ships went down between the lines. Red needs recorder A and Blue recorder B. Carry yours home, and keep them from theirs.
turns: [5, 7]
deployment: long-edges
markers:
  - {id: A, at: [25%, 55%], carried: true}
  - {id: B, at: [75%, 45%], carried: true}
scoring:
  - {for: marker-in-own-zone, id: A, points: 4, when: each-turn, side: red}
  - {for: marker-in-own-zone, id: B, points: 4, when: each-turn, side: blue}
  - {for: marker, points: 1, when: each-turn}
