# A burnt-out town: short lines of sight and heavy cover round an open square.
name: Ash Quarter
table: [48, 48]
terrain:
  - name: Chapel
    polygon: [[18, 15], [25, 15], [25, 20.5], [18, 20.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Library
    polygon: [[30, 33], [23, 33], [23, 27.5], [30, 27.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Tenement
    polygon: [[33, 1], [40, 1], [40, 6.5], [33, 6.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Arcade
    polygon: [[15, 47], [8, 47], [8, 41.5], [15, 41.5]]
    traits: [cover, difficult, blocks-sight]
    cover: 2
  - name: Bank
    polygon: [[29, 18.5], [33.5, 18.5], [33.5, 23], [29, 23]]
    traits: [blocks-sight, impassable]
  - name: Gaol
    polygon: [[19, 29.5], [14.5, 29.5], [14.5, 25], [19, 25]]
    traits: [blocks-sight, impassable]
  - name: Market
    polygon: [[9, 1], [16, 1], [16, 6.5], [9, 6.5]]
    traits: [cover]
  - name: Tram Stop
    polygon: [[39, 47], [32, 47], [32, 41.5], [39, 41.5]]
    traits: [cover]
  - name: Barricade
    polygon: [[21, 2], [28, 2], [28, 6.5], [21, 6.5]]
    traits: [cover]
    cover: 2
  - name: Sandbags
    polygon: [[27, 46], [20, 46], [20, 41.5], [27, 41.5]]
    traits: [cover]
    cover: 2
  - name: Rubble
    polygon: [[3, 18], [7, 16.5], [10, 18.5], [9.5, 22.5], [4, 23]]
    traits: [cover, difficult]
  - name: Cinders
    polygon: [[45, 30], [41, 31.5], [38, 29.5], [38.5, 25.5], [44, 25]]
    traits: [cover, difficult]
  - name: Gable
    polygon: [[13.5, 16.5], [14, 16.5], [14, 21.5], [13.5, 21.5]]
    traits: [blocks-sight, impassable]
  - name: Facade
    polygon: [[34.5, 31.5], [34, 31.5], [34, 26.5], [34.5, 26.5]]
    traits: [blocks-sight, impassable]
