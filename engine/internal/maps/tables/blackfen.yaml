# Marsh and alder woods: slow going, with firm lanes between the pools.
name: Blackfen
table: [48, 48]
terrain:
  - name: Barrow
    polygon: [[20.5, 24], [22, 20.5], [26, 20.5], [27.5, 24], [26, 27.5], [22, 27.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Reed Bed
    polygon: [[17, 2], [21, 0.5], [25.5, 2], [25, 6.5], [20, 7.5], [17, 6]]
    traits: [cover, difficult]
  - name: Rushes
    polygon: [[31, 46], [27, 47.5], [22.5, 46], [23, 41.5], [28, 40.5], [31, 42]]
    traits: [cover, difficult]
  - name: Alders
    polygon: [[33, 16], [37, 14.5], [41, 16.5], [41, 20.5], [36.5, 21.5], [33, 19.5]]
    traits: [cover, difficult, blocks-sight]
  - name: Willows
    polygon: [[15, 32], [11, 33.5], [7, 31.5], [7, 27.5], [11.5, 26.5], [15, 28.5]]
    traits: [cover, difficult, blocks-sight]
  - name: Mire
    polygon: [[8, 18], [12, 16.5], [17, 18], [16.5, 21.5], [12, 22.5], [8.5, 21.5]]
    traits: [difficult]
  - name: Slough
    polygon: [[40, 30], [36, 31.5], [31, 30], [31.5, 26.5], [36, 25.5], [39.5, 26.5]]
    traits: [difficult]
  - name: Peat Stacks
    polygon: [[30, 1], [37, 1], [37, 6.5], [30, 6.5]]
    traits: [cover]
    cover: 2
  - name: Dyke
    polygon: [[18, 47], [11, 47], [11, 41.5], [18, 41.5]]
    traits: [cover]
    cover: 2
  - name: Osiers
    polygon: [[1, 8], [5, 6.5], [8.5, 8.5], [8, 13], [3.5, 14], [1, 12]]
    traits: [cover, difficult, blocks-sight]
  - name: Birches
    polygon: [[47, 40], [43, 41.5], [39.5, 39.5], [40, 35], [44.5, 34], [47, 36]]
    traits: [cover, difficult, blocks-sight]
  - name: Eel Hut
    polygon: [[27.5, 15], [30.5, 15], [30.5, 18], [27.5, 18]]
    traits: [blocks-sight, impassable]
  - name: Boathouse
    polygon: [[20.5, 33], [17.5, 33], [17.5, 30], [20.5, 30]]
    traits: [blocks-sight, impassable]
