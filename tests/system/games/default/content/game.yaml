id: system
title: The Signal Box
author: A. Tester
titleScreen: { music: theme }
credits: [Words by the test suite]
characters:
  mio: { name: Mio, color: "#ffd0c0" }
vars:
  player: Sam
  age: 20
  coins: 0
  road: none
descriptions:
  backgrounds/yard: A railway yard
  backgrounds/tunnel: A tunnel
  characters/mio: A signaller
