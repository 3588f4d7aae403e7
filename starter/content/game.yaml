# yaml-language-server: $schema=../node_modules/paperstage/schemas/game.schema.json
id: starter # names your players' saves, so never change it
title: Night Train
description: Two suitcases, one platform, and something that ticks.
titleScreen: { background: station }
characters:
  ada: { name: Ada, color: "#d9663d" }
vars:
  honest: false
descriptions:
  backgrounds/carriage: A lamplit compartment, with dark hills in the window
  characters/ada: A woman in a rust-red coat and a round hat
