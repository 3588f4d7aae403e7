id: low-tide-post
title: The Low Tide Post
description: Once a year the sea goes out for an hour, and a drowned village gets its mail. Tonight you carry the bag.
author: Paperstage
language: en
icon: icon.svg
titleScreen: { background: title, music: low-water }

characters:
  ida:
    name: Ida
    color: "#8a3f6b"
    vars: { trust: 0 }
    layers:
      outfit: cardigan
      cheeks: none
      eyes:
        {
          default: neutral,
          blink: { neutral: shut, stern: shut, sad: shut, surprised: shut },
        }
      brows: neutral
      spectacles: round
      mouth: { default: neutral, talk: open }
  tam:
    name: Tam
    color: "#c9791c"
    layers:
      body: oilskin
      eyes:
        {
          default: neutral,
          blink: { neutral: shut, worried: shut, surprised: shut },
        }
      brows: neutral
      mouth: { default: neutral, talk: open }
  heron:
    name: Mr Sallow
    color: "#3f7f8c"
    layers:
      body: tailcoat
      jaw: { default: closed, talk: open }
      head: neutral
      eye:
        { default: neutral, blink: { neutral: shut, sly: shut, cross: shut } }
  nell:
    name: Nell
    color: "#b93f2b"
    layers:
      stamp: plait
      eyes: { default: neutral, blink: { neutral: shut, tender: shut } }
      brows: neutral
      mouth: { default: neutral, talk: open }
    portrait: [0%, 0%, 100%, 100%]
  me: { name: "{player}", color: "#2b3566" }

vars:
  player: Robin
  minutes: { default: 60, min: 0, max: 60 }
  bag: { of: items }
  route: { values: [posts, wreck] }
  promised: false
  crossing: false
  # The cards of the reading.
  past: boat
  present: letter
  future: heron
  duel: { values: [lost, won, drawn] }

meta:
  carried: false

items:
  note:
    name: A letter in pencil
    text: For the bakery. It smells of several spices, none of them right.
    picture: items/note
  invitation:
    name: A wedding invitation
    text: For number nine. It asks for a reply by June.
    picture: items/invitation
  parcel:
    name: A parcel
    text: For the kennel. No amount of brown paper can disguise a stick.
    picture: items/parcel
  letter:
    name: Ida's letter
    text: Miss Nell Marrow, The Belfry, Underwick. It has been out forty-nine times.
    picture: items/letter
  lantern:
    name: Ida's lantern
    text: To be brought back.
    picture: items/lantern
  crown:
    name: A silver crown
    text: Found in the wreck. Not to be shown to herons.
    picture: items/crown
  reply:
    name: Nell's reply
    text: Thin, with something stiff inside.
    picture: items/reply

glossary:
  spring-tide:
    name: Spring tide
    text: When the sun and the moon pull together, the sea rises highest and falls lowest. It has nothing to do with the season.
  ebb:
    name: Ebb
    text: The going out of the tide. In Saltmarrow it is thought rude to watch.
  slack-water:
    name: Slack water
    text: The stillness between the tide going out and coming in. Elsewhere it lasts a few minutes.
  wrack:
    name: Wrack
    text: Weed that the sea has left behind, and whatever is tangled in it.
  receiver:
    name: Receiver of Wreck
    text: The officer to whom anything found in the sea must be declared. The post is for life, or longer.

achievements:
  whole-round:
    name: The whole round
    text: Deliver to every door in Underwick.
  beat-the-house:
    name: Beat the house
    text: Win a game of Salvage.
  fair-exchange:
    name: Fair exchange
    text: Make a friend of a claw.
    secret: true

positions: { aside: 22%, opposite: 79% }

expose: [minutes, crossing]

styles:
  ink: { font-style: italic }

chapters:
  - { title: Saltmarrow, at: start.md }
  - { title: Low water, at: sands.mdx }
  - { title: The drowned street, at: underwick.md }
  - { title: Ninety steps, at: belfry.md }

replays:
  - { title: Three cards, at: "post-office.md#three-cards" }
  - { title: The night of the flood, at: "flood.md#the-night-of-the-flood" }
  - { title: By hand, at: "endings.md#by-hand" }

descriptions:
  backgrounds/title: A bell tower stands in the sea under a huge moon, with a heron on a post nearby.
  backgrounds/harbour: A harbour at sunset. Crooked houses climb both sides of the bay, and the tip of a tower shows far out at sea.
  backgrounds/post-office: A lamplit post office. Walls of pigeonholes surround a round window full of night.
  backgrounds/sands: The bare sea bed by moonlight. A line of posts winds towards a distant tower.
  backgrounds/wreck: The ribs of a wrecked ship arch over the sand, hung with weed.
  backgrounds/underwick: A street of leaning houses, overgrown with kelp and coral. Their windows glow green.
  backgrounds/belfry: A great bronze bell hangs in a stone arch, with the moon behind it.
  backgrounds/flood: Huge waves close over the roofs of a village. One window is lit in the tower.
  backgrounds/dawn: The harbour at sunrise, with the sea back in the bay.
  backgrounds/tower: The bell tower of Underwick, from the weed at its door to a lit arch against the moon.
  cgs/rope: Ida holds the bell rope in the moonlight, and looks away.
  cgs/rope/answered: Ida smiles. A second hand, pale green and half there, holds the rope above hers.
  characters/ida: Ida, an old woman with a white bun, round spectacles and a plum cardigan.
  characters/ida/outfit/coat: Ida, in a postal cap and a long blue coat with a red scarf.
  characters/tam: Tam, a child with black curls, in a yellow sou'wester and an oilskin too big for them.
  characters/heron: Mr Sallow, a tall grey heron in a tailcoat, a red bow tie and a top hat.
  characters/nell: Nell, a young woman with a red plait and freckles.
  props/letter: A worn envelope with a moon on its stamp.
  props/reply: A sea-green envelope, sealed with a shell.
  props/lantern: A brass storm lantern, lit.
  props/sun: A fortune-telling card that shows a smiling sun.

credits:
  - The story, pictures and music were made for Paperstage by a language model, and share its MIT licence.
  - The pictures are drawn, and the sound is synthesised, by the scripts in the repository.
  - Thank you for carrying the bag.
