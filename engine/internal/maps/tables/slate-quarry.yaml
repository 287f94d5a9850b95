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
    polygon: [[40, 17.5], [44, 16], [49, 17.5], [49, 21.5], [45, 23], [41, 21.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Scree
    polygon: [[32, 30.5], [28, 32], [23, 30.5], [23, 26.5], [27, 25], [31, 26.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Gorse
    polygon: [[29, 1.5], [33, 0], [37.5, 1.5], [37, 6], [33, 7.5], [29, 6]]
    traits: [cover, difficult]
  - name: Heather
    polygon: [[43, 46.5], [39, 48], [34.5, 46.5], [35, 42], [39, 40.5], [43, 42]]
    traits: [cover, difficult]
  - name: Kiln
    polygon: [[15, 1], [22, 1], [22, 6.5], [15, 6.5]]
    traits: [cover]
    cover: 2
  - name: Winch House
    polygon: [[57, 47], [50, 47], [50, 41.5], [57, 41.5]]
    traits: [cover]
    cover: 2
  - name: Pines
    polygon: [[6, 17], [10, 15], [14, 17], [14, 21], [10, 22.5], [6, 21]]
    traits: [cover, difficult, blocks-sight]
  - name: Larches
    polygon: [[66, 31], [62, 33], [58, 31], [58, 27], [62, 25.5], [66, 27]]
    traits: [cover, difficult, blocks-sight]
  - name: Boulders
    polygon: [[54, 1.5], [58, 0], [62.5, 2], [62, 6.5], [57.5, 7.5], [54, 5.5]]
    traits: [cover]
  - name: Slabs
    polygon: [[18, 46.5], [14, 48], [9.5, 46], [10, 41.5], [14.5, 40.5], [18, 42.5]]
    traits: [cover]
