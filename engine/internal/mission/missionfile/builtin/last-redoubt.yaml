name: Last Redoubt
about: Blue holds a redoubt with two strongpoints, and must still have them at the end. Red scores for every turn that it spends inside.
turns: 5
deployment:
  red: [[0, 0], [100%, 0], [100%, 12], [0, 12]]
  blue: [[20%, 70%], [80%, 70%], [80%, 100%], [20%, 100%]]
markers:
  - {id: A, at: [28%, 73%]}
  - {id: B, at: [72%, 73%]}
scoring:
  - {for: marker, points: 4, when: each-turn, side: red}
  - {for: unit-in-enemy-zone, points: 2, when: each-turn, side: red}
  - {for: marker, points: 3, when: end, side: blue}
