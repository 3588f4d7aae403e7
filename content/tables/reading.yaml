# yaml-language-server: $schema=../../schemas/table.schema.json
# A sandbox: it has no `rules`, so any card may go anywhere.
title: Three cards
prompt: Lay a card in each of the three places, then select each and turn it over.

outcomes:
  fair:
  foul:

facings:
  back:
  face:
  reversed: { turn: 180 }

paths:
  deck: { label: The deck, shape: stack, facing: back, dialog: deck }
  behind: { label: Behind you, shape: stack }
  underfoot: { label: Underfoot, shape: stack }
  coming: { label: Coming in, shape: stack }
  counter: { label: The counter }

layout:
  wide:
    - behind underfoot coming / 1.7
    - deck counter counter
  tall:
    - behind underfoot coming
    - deck counter counter / 0.7

parts:
  moon:
    name: The Moon
    text: Something pulls at you from a long way off.
    looks: { reversed: { text: It has let go of you for a while. } }
  bell:
    name: The Bell
    text: You will be called, and you will hear it.
    looks: { reversed: { text: You will be called twice. } }
  boat:
    name: The Boat
    text: A crossing, and dry feet.
    tags: fair
    looks: { reversed: { text: A crossing. } }
  heron:
    name: The Heron
    text: A tall stranger, who can wait longer than you.
    looks: { reversed: { text: He blinks first. } }
  key:
    name: The Key
    text: A door that was only stiff.
    tags: fair
    looks: { reversed: { text: The right key for the last house. } }
  lantern:
    name: The Lantern
    text: Enough light for the next step.
    tags: fair
    looks: { reversed: { text: Bring matches. } }
  letter:
    name: The Letter
    text: Late is not the same as lost.
    tags: fair
    looks: { reversed: { text: Somebody has not finished writing. } }
  wave:
    name: The Wave
    text: What went out is coming back.
    looks: { reversed: { text: Sooner than you think. } }

setup: shuffle deck

abilities:
  read:
    on: activated
    text: Hear the reading
    needs:
      - that: behind.size > 0 and underfoot.size > 0 and coming.size > 0
        reason: Ida wants a card in each of the three places.
      - that: >-
          facing(top("behind")) != "back" and
          facing(top("underfoot")) != "back" and
          facing(top("coming")) != "back"
        reason: Turn all three over first.
    do:
      - past = kind(top("behind"))
      - present = kind(top("underfoot"))
      - future = kind(top("coming"))
      - if: find("coming", "fair") == top("coming") and facing(top("coming")) == "face"
        do: finish fair
        else: finish foul

dialogs:
  deck:
    title: The deck
    body: Slip a card in wherever you like. Ida is looking the other way.
    stack: deck
    buttons:
      - { text: Draw, draw: counter }
      - { text: Deal three, deal: [behind, underfoot, coming] }
      - { text: Peek at the top, look: 1 }
