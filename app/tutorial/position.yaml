# The table of /learn. Red has a unit for each step, and Blue only ever digs in.
rules: edge
mission: jailbreak
table: [48, 48]
turn: 1
to_act: red
# No lesson teaches Shadow Strike, so none offers it.
under_way: {priority: red, activations_left: 2, red_shadow_strike: false}
terrain:
  - {name: Orchard, polygon: [[3, 12], [9, 12], [9, 17], [3, 17]], traits: [cover]}
  - {name: Barn, polygon: [[2, 19], [17, 19], [17, 23], [2, 23]], traits: [impassable, blocks-sight]}
  - {name: Trench, polygon: [[25, 7], [32, 7], [32, 12], [25, 12]], traits: [cover]}
  - {name: Keep, polygon: [[3, 39], [10, 39], [10, 45], [3, 45]], traits: [cover], cover: 2}
units:
  - {id: 1, side: red, name: Scouts, models: [{type: Rabble Trooper, weapons: [Slug Pistol], at: [[6, 8.5], [4.5, 8], [7.5, 8]]}]}
  - {id: 2, side: red, name: Rifles, models: [{type: Rabble Trooper, at: [[22, 21], [20.5, 21], [23.5, 21], [21, 19.5], [23, 19.5]]}]}
  - {id: 3, side: red, name: Rookies, suppression: 3, models: [{type: Rabble Trooper, at: [[28.5, 10], [27, 9.5], [30, 9.5]]}]}
  - {id: 4, side: red, name: Rescuers, models: [{type: Rabble Trooper, at: [[40, 19], [38.5, 19], [41.5, 19]]}]}
  - {id: 11, side: blue, name: Guards, models: [{type: Rabble Trooper, at: [[24, 34], [22.5, 34], [25.5, 34], [21, 34.5], [27, 34.5]]}]}
  - {id: 12, side: blue, name: Sentries, models: [{type: Rabble Trooper, at: [[6.5, 42], [5, 42.5], [8, 42.5]]}]}
prisoners:
  - {id: A, at: [40, 17]}
  - {id: B, at: [24, 36]}
