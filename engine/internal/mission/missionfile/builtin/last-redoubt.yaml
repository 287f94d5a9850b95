name: Last Redoubt
about: Blue is dug in round two strongpoints, and scores for every turn that it keeps them. Red must storm them before the end.
turns: 5
deployment:
  red: [[0, 0], [100%, 0], [100%, 12], [0, 12]]
  blue: [[20%, 62.5%], [80%, 62.5%], [80%, 100%], [20%, 100%]]
markers:
  - {id: A, at: [35%, 62.5%]}
  - {id: B, at: [65%, 62.5%]}
scoring:
  - {for: marker, points: 1, when: each-turn, from: 2, side: blue}
  - {for: marker, points: 3, when: each-turn, side: red}
  - {for: unit-destroyed, points: 2, side: red}
