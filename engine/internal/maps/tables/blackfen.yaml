# Marsh and alder woods: slow going, with firm lanes between the pools.
name: Blackfen
table: [48, 48]
terrain:
  - name: Barrow
    polygon: [[20.5, 24], [22, 20.5], [26, 20.5], [27.5, 24], [26, 27.5], [22, 27.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Reed Bed
    polygon: [[17, 9], [21, 7.5], [25.5, 9], [25, 13.5], [20, 14.5], [17, 13]]
    traits: [cover, difficult]
  - name: Rushes
    polygon: [[31, 39], [27, 40.5], [22.5, 39], [23, 34.5], [28, 33.5], [31, 35]]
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
    polygon: [[30, 6.5], [37, 6.5], [37, 12], [30, 12]]
    traits: [cover]
    cover: 2
  - name: Dyke
    polygon: [[18, 41.5], [11, 41.5], [11, 36], [18, 36]]
    traits: [cover]
    cover: 2
  - name: Osiers
    polygon: [[4, 8], [8, 6.5], [11.5, 8.5], [11, 13], [6.5, 14], [4, 12]]
    traits: [cover, difficult, blocks-sight]
  - name: Birches
    polygon: [[44, 40], [40, 41.5], [36.5, 39.5], [37, 35], [41.5, 34], [44, 36]]
    traits: [cover, difficult, blocks-sight]
  - name: Eel Hut
    polygon: [[27.5, 15], [30.5, 15], [30.5, 18], [27.5, 18]]
    traits: [blocks-sight, impassable]
  - name: Boathouse
    polygon: [[20.5, 33], [17.5, 33], [17.5, 30], [20.5, 30]]
    traits: [blocks-sight, impassable]
