# Farmland: open fields round an orchard, with a stout yard on each side.
name: Millbrook
table: [48, 48]
terrain:
  - name: Orchard
    polygon: [[20, 21.5], [24, 20], [28, 21.5], [28, 26.5], [24, 28], [20, 26.5]]
    traits: [cover, difficult, blocks-sight]
  - name: Wheatfield
    polygon: [[20, 0.5], [29, 1], [28.5, 7], [20.5, 6.5]]
    traits: [cover]
  - name: Hop Garden
    polygon: [[28, 47.5], [19, 47], [19.5, 41], [27.5, 41.5]]
    traits: [cover]
  - name: Sheepfold
    polygon: [[8, 1], [14, 1], [14, 6.5], [8, 6.5]]
    traits: [cover]
    cover: 2
  - name: Forge
    polygon: [[40, 47], [34, 47], [34, 41.5], [40, 41.5]]
    traits: [cover]
    cover: 2
  - name: Barn
    polygon: [[34, 16], [39, 16], [39, 20], [34, 20]]
    traits: [blocks-sight, impassable]
  - name: Old Mill
    polygon: [[14, 32], [9, 32], [9, 28], [14, 28]]
    traits: [blocks-sight, impassable]
  - name: Hazel Copse
    polygon: [[3, 18], [6, 16], [10, 17], [10.5, 21], [7, 22.5], [3.5, 21.5]]
    traits: [cover, difficult, blocks-sight]
  - name: Spinney
    polygon: [[45, 30], [42, 32], [38, 31], [37.5, 27], [41, 25.5], [44.5, 26.5]]
    traits: [cover, difficult, blocks-sight]
  - name: Hayricks
    polygon: [[35, 1], [41, 0.5], [42.5, 3.5], [41, 6.5], [35.5, 6]]
    traits: [cover, difficult]
  - name: Brambles
    polygon: [[13, 47], [7, 47.5], [5.5, 44.5], [7, 41.5], [12.5, 42]]
    traits: [cover, difficult]
  - name: Long Wall
    polygon: [[14, 17], [19, 17], [19, 17.5], [14, 17.5]]
    traits: [blocks-sight, impassable]
  - name: Yard Wall
    polygon: [[34, 31], [29, 31], [29, 30.5], [34, 30.5]]
    traits: [blocks-sight, impassable]
