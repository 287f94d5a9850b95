# A goods yard: long lanes between wagons and sheds.
name: Railhead
table: [72, 48]
terrain:
  - name: Turntable
    polygon: [[32.5, 22.5], [34.5, 20.5], [37.5, 20.5], [39.5, 22.5], [39.5, 25.5], [37.5, 27.5], [34.5, 27.5], [32.5, 25.5]]
    traits: [cover]
    cover: 2
  - name: Wagons
    polygon: [[27, 15.5], [39, 15.5], [39, 18], [27, 18]]
    traits: [blocks-sight, impassable]
  - name: Tankers
    polygon: [[45, 32.5], [33, 32.5], [33, 30], [45, 30]]
    traits: [blocks-sight, impassable]
  - name: Engine Shed
    polygon: [[45, 15], [54, 15], [54, 21], [45, 21]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Goods Shed
    polygon: [[27, 33], [18, 33], [18, 27], [27, 27]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Platform
    polygon: [[31, 1.5], [42, 1.5], [42, 6.5], [31, 6.5]]
    traits: [cover]
    cover: 2
  - name: Loading Bay
    polygon: [[41, 46.5], [30, 46.5], [30, 41.5], [41, 41.5]]
    traits: [cover]
    cover: 2
  - name: Coal Heap
    polygon: [[17, 2], [21, 0.5], [25, 2], [25, 6], [21, 7.5], [17, 6]]
    traits: [cover, difficult]
  - name: Ballast
    polygon: [[55, 46], [51, 47.5], [47, 46], [47, 42], [51, 40.5], [55, 42]]
    traits: [cover, difficult]
  - name: Sleepers
    polygon: [[53, 1], [61, 1], [61, 6.5], [53, 6.5]]
    traits: [cover]
  - name: Crates
    polygon: [[19, 47], [11, 47], [11, 41.5], [19, 41.5]]
    traits: [cover]
  - name: Signal Box
    polygon: [[7, 16], [13, 16], [13, 22], [7, 22]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Pump House
    polygon: [[65, 32], [59, 32], [59, 26], [65, 26]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
