# A great ruin in the middle, with walled gardens and woods on the flanks.
name: Fallen Abbey
table: [72, 48]
terrain:
  - name: Nave
    polygon: [[29, 21.5], [33.5, 21.5], [33.5, 19], [38.5, 19], [38.5, 21.5], [43, 21.5], [43, 26.5], [38.5, 26.5], [38.5, 29], [33.5, 29], [33.5, 26.5], [29, 26.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Cloister
    polygon: [[21, 0.5], [28, 0.5], [28, 6.5], [21, 6.5]]
    traits: [cover]
    cover: 2
  - name: Crypt
    polygon: [[51, 47.5], [44, 47.5], [44, 41.5], [51, 41.5]]
    traits: [cover]
    cover: 2
  - name: Herb Garden
    polygon: [[34, 0.5], [43, 0.5], [43, 6.5], [34, 6.5]]
    traits: [cover]
  - name: Graveyard
    polygon: [[38, 47.5], [29, 47.5], [29, 41.5], [38, 41.5]]
    traits: [cover]
  - name: Yews
    polygon: [[9, 18.5], [13, 16.5], [17.5, 18.5], [17.5, 23], [13, 24.5], [9, 22.5]]
    traits: [cover, difficult, blocks-sight]
  - name: Oaks
    polygon: [[63, 29.5], [59, 31.5], [54.5, 29.5], [54.5, 25], [59, 23.5], [63, 25.5]]
    traits: [cover, difficult, blocks-sight]
  - name: Belfry
    polygon: [[47, 16], [51.5, 16], [51.5, 20.5], [47, 20.5]]
    traits: [blocks-sight, impassable]
  - name: Gatehouse
    polygon: [[25, 32], [20.5, 32], [20.5, 27.5], [25, 27.5]]
    traits: [blocks-sight, impassable]
  - name: Vineyard
    polygon: [[53, 0.5], [61, 1], [61.5, 6.5], [53.5, 6]]
    traits: [cover, difficult]
  - name: Hives
    polygon: [[19, 47.5], [11, 47], [10.5, 41.5], [18.5, 42]]
    traits: [cover, difficult]
  - name: Abbey Wall
    polygon: [[57, 20], [65, 20], [65, 20.5], [57, 20.5]]
    traits: [blocks-sight, impassable]
  - name: Lych Wall
    polygon: [[15, 28], [7, 28], [7, 27.5], [15, 27.5]]
    traits: [blocks-sight, impassable]
