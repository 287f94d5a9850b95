title: Other factions
order: 4
rulesets: [edge]
about: >-
  The Epirian Foundation, the Karist Enclave and the Artarian Remnant, with the abilities that they bring. Their figures come from
  the community catalogue at github.com/BSData/maelstroms-edge, and a few from the publisher's cards. No rulebook was to hand, so each
  ability is reconstructed from a line in that catalogue, and its details are house rules.
rules:
  - slug: factions
    title: Factions
    standing: house
    text: |-
      A force is picked from one faction's list, which sets its prices and its limits. /faction show gives any list, and /force build picks from it. A server may add lists of its own.
      The published prices were set for the published rules, and come out unevenly under these. Each faction therefore has points limits of its own, chosen by playing it against the Broken. Where two forces' points are compared, as in a challenge or under a league's limit, each counts for its share of its own faction's limit.
      A force that names a faction other than the Broken, but takes no unit type from its list, is taken as written.
  - slug: epirian-foundation
    title: Epirian Foundation
    standing: house
    text: |-
      Contractor Teams and Spider Drone Teams are core. A Spider Drone Team mixes a human handler with robots, as `model-kinds` allows; he has Command (0), and so gives no orders.
      From the catalogue: the profiles, the weapons and the prices of models. From the publisher's cards too: the Spider Drone, the SecDef Lieutenant, the Guardian Pistol and the Clingfire Sprayer.
      House rules: who carries what, the prices of weapons, most unit sizes, the points limits, and the Apprentice Bot Handler's profile, which is a Contractor Leader's.
      Not refereed: robots' protocols, and the Spider Drone's extra cover when dug in.
  - slug: karist-enclave
    title: Karist Enclave
    standing: house
    text: |-
      Karist Troopers and Angel Minnows are core, but Minnows do not score. Angels are neither organic nor inorganic, so `poison` and `emp` add nothing against them.
      From the catalogue, with no card to confirm it: the profiles, the weapons and the prices of models.
      House rules: who carries what, the prices of weapons, the angels' weapons, some unit sizes and the points limits. The Shadow Walker has `aerial-insertion` in place of its teleport.
      Not refereed: the Commune Reactor.
  - slug: artarian-remnant
    title: Artarian Remnant
    standing: house
    text: |-
      Every unit is a single champion. The Militus Warrior is core, and scores although it is large, by `holds-ground`.
      From the catalogue: the profiles, the weapons and the prices of models. From the publisher's card too: the Militus Dominator.
      House rules: who carries what, the prices of weapons, the Militus Gauntlet, the limits, and that the Warrior Prime and the Nimbus Pathfinder score.
      Not refereed: the command point for every three champions, and spending points on movement, shots or defence.
  - slug: f-pen
    title: F-PEN (X+)
    standing: house
    text: |-
      Whatever the target's armour, a roll of X or more penetrates it. Such a weapon may have a dash for its PEN.
      House rule: if it has a PEN as well, it uses whichever roll is easier. A 1 still fails.
  - slug: phase
    title: Phase
    standing: house
    text: |-
      A `field` cannot cancel this weapon's hits.
      House rule: cover and `dodge` can, but a target uses only one of the three in a round, and that is its field unless another is higher.
  - slug: sniper
    title: Sniper (X+)
    standing: house
    text: |-
      A shot that hits with an unmodified X or more gains 1 DAM, cannot be cancelled by cover, and picks its victim.
      House rule: the victim is the last model in the target's casualty order, which is usually its character or leader; if that falls, the last but one. Picked hits do their damage first. A field or `dodge` can cancel them. Wild shots gain nothing from Sniper.
  - slug: long-ranged
    title: Long Ranged (X)
    standing: house
    text: |-
      The weapon reaches X inches farther than its RNG, and misses at short range, so it is not fired there.
      House rule: RNG and X together count as its RNG for `range-bands`.
  - slug: guided
    title: Guided
    standing: house
    text: |-
      The weapon needs one less to hit, even with a wild shot, but never less than 2.
      The catalogue names this ability without saying what it does, so all of this is a house rule.
  - slug: marksman
    title: Marksman (X)
    standing: house
    text: |-
      The model has X more SKL when it shoots, but not in `cq-fighting`.
      House rule: X is added after `ind-fire` has halved its SKL.
  - slug: heavy-gunner
    title: Heavy Gunner
    standing: house
    text: |-
      When this model shoots, its weapons do not count as `heavy`. In a fight they still do.
  - slug: dodge
    title: Dodge (X)
    standing: house
    text: |-
      Each time that the unit is shot at, it may cancel X hits in place of using cover.
      House rule: it uses the highest of its cover, its Dodge and its `field`; on a tie, the field and then Dodge. Dodge cancels the weakest hits first, of any weapon, and works for large units and on the move, but not in a fight. It is not `taking-cover`. Where models differ, the unit has the value that most of them share, the higher on a tie.
  - slug: mobile
    title: Mobile
    standing: house
    text: |-
      The model has `dodge` (1). A unit in which every model is Mobile does not fire wild for making a `dash`, and cannot `hold-and-fire`.
      House rule: to shoot without moving it advances, with to:stay. A `heavy` weapon hinders it as usual.
  - slug: stoic
    title: Stoic
    standing: house
    text: |-
      When the unit is `shaken` with fewer STs than twice its discipline, it digs in where it stands, in cover or not.
      House rule: it is the leader who must be Stoic, as a joined character is its unit's leader. A `fearless` unit gains nothing.
  - slug: fearsome
    title: Fearsome (X)
    standing: house
    text: |-
      An enemy unit within 12" of this model counts X more STs, which are psych, so a `fearless` unit ignores them.
      House rule: they count only in a `discipline-check`, even for a unit with none of its own. They are never shaken off, and bring no unit nearer to being `shell-shocked`. Sight is not needed, and only the highest X applies.
  - slug: scout
    title: Scout
    standing: house
    text: |-
      A unit in which every model is a Scout may deploy anywhere in its own half of the table, or come on from `reserves` by either flank.
      House rule: outside its own zone it must keep out of the enemy's, and be at least 12" from enemies that have deployed. From reserve it enters by whichever is nearest to the place that you name: your edge, or one of the two that meet it.
  - slug: aerial-insertion
    title: Aerial Insertion
    standing: house
    text: |-
      A unit in `reserves` may land anywhere that is more than 6" from every enemy, if all its models have this.
      House rule: bring it on with /deploy and a place; add reserve:edge to walk on instead. It does not scatter, moves no further, and may fire wild.
  - slug: holds-ground
    title: Holds Ground
    standing: house
    text: |-
      Being large does not stop this model's unit from scoring. The name is Umpire's own, for what the catalogue allows the Militus Warrior.
words:
  - {word: neither organic nor inorganic, also: [neither], see: [model-kinds, karist-enclave], text: "An angel. Poison and EMP add no damage against it."}
