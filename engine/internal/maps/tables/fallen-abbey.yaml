# A great ruin in the middle, with walled gardens and woods on the flanks.
name: Fallen Abbey
table: [72, 48]
terrain:
  - name: Nave
    polygon: [[29, 21.5], [33.5, 21.5], [33.5, 19], [38.5, 19], [38.5, 21.5], [43, 21.5], [43, 26.5], [38.5, 26.5], [38.5, 29], [33.5, 29], [33.5, 26.5], [29, 26.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Cloister
    polygon: [[21, 8.5], [28, 8.5], [28, 14.5], [21, 14.5]]
    traits: [cover]
    cover: 2
  - name: Crypt
    polygon: [[51, 39.5], [44, 39.5], [44, 33.5], [51, 33.5]]
    traits: [cover]
    cover: 2
  - name: Herb Garden
    polygon: [[34, 7.5], [43, 7.5], [43, 13.5], [34, 13.5]]
    traits: [cover]
  - name: Graveyard
    polygon: [[38, 40.5], [29, 40.5], [29, 34.5], [38, 34.5]]
    traits: [cover]
  - name: Yews
    polygon: [[9, 15.5], [13, 13.5], [17.5, 15.5], [17.5, 20], [13, 21.5], [9, 19.5]]
    traits: [cover, difficult, blocks-sight]
  - name: Oaks
    polygon: [[63, 32.5], [59, 34.5], [54.5, 32.5], [54.5, 28], [59, 26.5], [63, 28.5]]
    traits: [cover, difficult, blocks-sight]
  - name: Belfry
    polygon: [[47, 16], [51.5, 16], [51.5, 20.5], [47, 20.5]]
    traits: [blocks-sight, impassable]
  - name: Gatehouse
    polygon: [[25, 32], [20.5, 32], [20.5, 27.5], [25, 27.5]]
    traits: [blocks-sight, impassable]
  - name: Vineyard
    polygon: [[53, 7.5], [61, 8], [61.5, 13.5], [53.5, 13]]
    traits: [cover, difficult]
  - name: Hives
    polygon: [[19, 40.5], [11, 40], [10.5, 34.5], [18.5, 35]]
    traits: [cover, difficult]
  - name: Abbey Wall
    polygon: [[57, 20], [65, 20], [65, 20.5], [57, 20.5]]
    traits: [blocks-sight, impassable]
  - name: Lych Wall
    polygon: [[15, 28], [7, 28], [7, 27.5], [15, 27.5]]
    traits: [blocks-sight, impassable]
