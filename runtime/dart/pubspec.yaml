name: befall
description: Plays Befall packs, the random and choice events of turn-based games, through libbefall.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.7.0
