# Crags and spoil heaps split the table into three passes.
name: Slate Quarry
table: [72, 48]
terrain:
  - name: Crusher
    polygon: [[32, 22], [35, 20.5], [39, 21], [40, 26], [37, 27.5], [33, 27]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Crag
    polygon: [[23, 18], [26, 16], [29.5, 17.5], [29, 22], [26, 23.5], [23, 22]]
    traits: [blocks-sight, impassable]
  - name: Tor
    polygon: [[49, 30], [46, 32], [42.5, 30.5], [43, 26], [46, 24.5], [49, 26]]
    traits: [blocks-sight, impassable]
  - name: Spoil Heap
    polygon: [[40, 14.5], [44, 13], [49, 14.5], [49, 18.5], [45, 20], [41, 18.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Scree
    polygon: [[32, 33.5], [28, 35], [23, 33.5], [23, 29.5], [27, 28], [31, 29.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Gorse
    polygon: [[29, 8], [33, 6.5], [37.5, 8], [37, 12.5], [33, 14], [29, 12.5]]
    traits: [cover, difficult]
  - name: Heather
    polygon: [[43, 40], [39, 41.5], [34.5, 40], [35, 35.5], [39, 34], [43, 35.5]]
    traits: [cover, difficult]
  - name: Kiln
    polygon: [[15, 7.5], [22, 7.5], [22, 13], [15, 13]]
    traits: [cover]
    cover: 2
  - name: Winch House
    polygon: [[57, 40.5], [50, 40.5], [50, 35], [57, 35]]
    traits: [cover]
    cover: 2
  - name: Pines
    polygon: [[6, 17], [10, 15], [14, 17], [14, 21], [10, 22.5], [6, 21]]
    traits: [cover, difficult, blocks-sight]
  - name: Larches
    polygon: [[66, 31], [62, 33], [58, 31], [58, 27], [62, 25.5], [66, 27]]
    traits: [cover, difficult, blocks-sight]
  - name: Boulders
    polygon: [[54, 8.5], [58, 7], [62.5, 9], [62, 13.5], [57.5, 14.5], [54, 12.5]]
    traits: [cover]
  - name: Slabs
    polygon: [[18, 39.5], [14, 41], [9.5, 39], [10, 34.5], [14.5, 33.5], [18, 35.5]]
    traits: [cover]
