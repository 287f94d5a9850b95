# The models and weapons that a force may name. Each is written as a force file would write it in place.
models:
  Regular: {WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, LD: 7, SV: 4+}
  Raider: {WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 3, A: 1, LD: 7, SV: 5+}
  Hunter: {WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, LD: 8, SV: 5+}
  Veteran: {WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 8, SV: 3+}
  Marshal: {WS: 5, BS: 5, S: 4, T: 4, W: 3, I: 5, A: 3, LD: 10, SV: 3+, INV: 4+}
# One of these by itself is an independent character.
characters: [Marshal]
weapons:
  Rifle: {RANGE: 24, S: 4, AP: 5, TYPE: Rapid Fire}
  Battle rifle: {RANGE: 30, S: 4, AP: 5, TYPE: Rapid Fire}
  Sidearm: {RANGE: 12, S: 4, AP: 5, TYPE: Pistol}
  Scattergun: {RANGE: 12, S: 4, AP: "-", TYPE: Assault 2}
  Arc gun: {RANGE: 24, S: 7, AP: 2, TYPE: "Rapid Fire, Gets Hot"}
  Cutter: {RANGE: 12, S: 8, AP: 1, TYPE: "Assault 1, Melta"}
  Flame gun: {RANGE: template, S: 4, AP: 5, TYPE: Assault 1}
  Shell thrower: {RANGE: 24, S: 4, AP: 6, TYPE: "Assault 1, Blast"}
  Long rifle: {RANGE: 36, S: 4, AP: 6, TYPE: "Heavy 1, Rending, Pinning"}
  Repeater: {RANGE: 36, S: 5, AP: 4, TYPE: Heavy 3}
  Mortar: {RANGE: 48, S: 4, AP: 6, TYPE: "Heavy 1, Blast, Barrage"}
  Twin repeater: {RANGE: 36, S: 5, AP: 4, TYPE: "Heavy 3, Twin-linked"}
  Quick-firer: {RANGE: 48, S: 7, AP: 4, TYPE: Heavy 4}
  Field gun: {RANGE: 48, S: 7, AP: 4, TYPE: "Heavy 1, Large Blast"}
  Blade: {TYPE: Melee}
  Power weapon: {TYPE: "Melee, Power Weapon"}
  Power fist: {TYPE: "Melee, Power Fist"}
