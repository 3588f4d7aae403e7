# yaml-language-server: $schema=../../schemas/table.schema.json
title: Salvage

players:
  you:
  heron:
    name: Mr Sallow
    computer: true
    # A miser: he spends only until he is ahead, and hides his poorest card.
    prefers: 3 * min(score - their.score, 1) + breath - total("hat", "worth")

outcomes:
  won: You win. Mr Sallow counts it all again.
  lost: Mr Sallow wins, and writes it down.
  drawn: A draw. Mr Sallow has no form for that.

counters:
  breath: { each: true, label: Breath, min: 0 }
  bonus: { each: true }
  score:
    each: true
    label: Worth
    min: 0
    value: >-
      total("haul", "worth") + bonus +
      (count("hat", "back") == 0 ? total("hat", "worth") : 0)
  rounds: { each: true, label: Rounds }

stats:
  cost: Breath
  worth: Worth

facings:
  face:
  back:
  tangled: { turn: 12 }

paths:
  deck: { each: true, label: Sea, shape: stack, facing: back }
  hand: { each: true, facing: back, peek: true }
  haul: { each: true, facing: face, limit: 4, inPlay: true }
  hat:
    {
      each: true,
      shape: stack,
      facing: back,
      peek: true,
      limit: 1,
      inPlay: true,
    }
  depths: { shape: stack, facing: face, dialog: depths }

layout:
  wide:
    - heron.deck heron.hand heron.hand heron.hand heron.hand . / 0.62
    - heron.hat heron.haul heron.haul heron.haul heron.haul depths
    - you.hat you.haul you.haul you.haul you.haul depths
    - you.deck you.hand you.hand you.hand you.hand . / 1.15
  tall:
    - heron.deck heron.hand heron.hand heron.hand depths / 0.7
    - heron.hat heron.haul heron.haul heron.haul heron.haul
    - you.hat you.haul you.haul you.haul you.haul
    - you.deck you.hand you.hand you.hand you.hand / 1.1

setup:
  - as: each
    do:
      - shuffle deck
      - deal 4 from deck to hand

phases:
  - name: mulligan
    if: turn == 1
    who: each
    moves: 2
    prompt: Throw up to two cards back in your sea for new ones, or keep these.
    pass: Keep these

  - name: ebb
    if: turn > 1
    do:
      - as: each
        do:
          - move top("hat") to depths
          - move bottom("haul") to depths
          - { each: haul, do: turn it to face }
          - deal 2 from deck to hand

  - name: breathe
    do: { as: each, do: breath += 3 }

  - name: dive
    label: Dive
    who: alternate
    prompt: Round {turn}. Spend breath to bring cards from your hand to your haul.
    pass: Come up for air

  - name: hide
    label: Hide
    who: each
    moves: 1
    until: hand.size == 0
    prompt: Hide one card under your hat. It costs no breath.
    pass: false

  - name: reveal
    do: { as: each, do: turn top("hat") to face }

  - name: scoring
    do:
      - if: leader("score") == ""
        do: { say: The round is level. }
      - as: leader("score")
        do:
          - rounds += 1
          - win me
          - first me
          - if: me == "you"
            do: { say: "You take the round, {score} to {their.score}." }
            else:
              { say: "Mr Sallow takes the round, {score} to {their.score}." }

  - name: verdict
    if: turn == 3 or you.rounds == 2 or heron.rounds == 2
    do:
      - if: you.rounds == heron.rounds
        do: finish drawn
      - if: you.rounds > heron.rounds
        do: finish won
        else: finish lost

  - name: tally
    label: Tally
    who: you
    prompt: Each hat, and the oldest card of each haul, will sink to the depths.
    pass: Next round

rules:
  - move: hand
    to: deck
    phase: mulligan
    do:
      - move it to deck at bottom
      - deal 1 from deck to hand
  - { move: hand, to: haul, phase: dive, cost: { breath: it.cost } }
  - { move: hand, to: hat, phase: hide }

abilities:
  tangle:
    on: constant
    if: it.facing == "tangled"
    boost: { worth: -it.worth }
  surface:
    on: turn-end
    do: { as: each, do: [breath = 0, bonus = 0] }

parts:
  anchor:
    text: Heavy, and worth it.
    stats: { cost: 3, worth: 4 }

  bell:
    text: When it is tangled or freed, gain 3 worth for the round.
    stats: { cost: 2, worth: 2 }
    abilities:
      ring: { on: changed-position, do: bonus += 3 }

  boot:
    text: When it sinks to the depths, draw a card.
    stats: { cost: 0, worth: 1 }
    abilities:
      pair: { on: left, do: deal 1 from deck to hand }

  bottle:
    text: When you haul it, look at three cards of your sea and keep one.
    stats: { cost: 1, worth: 1 }
    abilities:
      message:
        on: played
        do:
          - look: Keep one. The others go to the bottom of your sea.
            from: deck
            count: 3
            keep: 1
            to: hand
            rest: deck

  compass:
    text: Before you hide a card, you may spend 1 breath to gain 2 worth.
    stats: { cost: 1, worth: 1 }
    abilities:
      bearing:
        on: phase-start
        phase: hide
        do:
          - may: Follow the needle, and gain 2 worth for the round?
            cost: { breath: 1 }
            do: bonus += 2

  crab:
    text: Once a round, spend 1 breath to pinch or to scavenge.
    stats: { cost: 1, worth: 1 }
    abilities:
      prod:
        on: activated
        text: Prod the crab
        phase: dive
        cost: { breath: 1 }
        limit: 1
        do:
          - choose: What does the crab do?
            modes:
              pinch:
                text: "Pinch: your opponent loses 2 worth"
                do: their.bonus -= 2
              scavenge:
                text: "Scavenge: draw a card"
                if: deck.size > 0
                do: deal 1 from deck to hand

  eel:
    text: When it comes out from under your hat, gain 4 worth.
    stats: { cost: 1, worth: 1 }
    abilities:
      surprise: { on: revealed, do: bonus += 4 }

  gull:
    text: At the end of the round, it flies back to your hand.
    stats: { cost: 2, worth: 3 }
    abilities:
      home: { on: turn-end, do: move self to hand }

  kettle:
    text: At the start of each round, gain 1 breath.
    stats: { cost: 1, worth: 1 }
    abilities:
      steam: { on: turn-start, do: breath += 1 }

  net:
    text: When you haul it, tangle a card of theirs, which is worth nothing this round.
    stats: { cost: 2, worth: 1 }
    abilities:
      cast:
        on: played
        do:
          - target: Tangle which card?
            from: their.haul
            where: it.facing == "face"
            do: turn target to tangled

  pearl:
    text: When you win a round, draw a card.
    stats: { cost: 2, worth: 3 }
    abilities:
      luck: { on: contest-won, do: deal 1 from deck to hand }

  tide:
    name: Spring tide
    text: Your other cards are worth 1 more, unless they are tangled.
    stats: { cost: 2, worth: 1 }
    abilities:
      lift:
        on: constant
        of: mine
        if: it != self and it.facing != "tangled"
        boost: { worth: 1 }

dialogs:
  rules:
    title: The rules of Salvage
    opener: Rules
    body:
      - Each round you have 3 breath. Take turns to spend it, bringing cards from your hand to your haul. Coming up for air ends your dive for that round, whatever breath you have left.
      - Then each of you hides one card under a hat, for nothing. The hats come off, and whoever has more worth takes the round and goes first in the next.
      - Between rounds each hat, and the oldest card of each haul, sinks to the depths, and each of you draws two cards from your own sea.
      - Two rounds win the game. After three, whoever has more rounds wins.
  depths:
    title: The depths
    body: What has sunk, and is out of the game.
    stack: depths
