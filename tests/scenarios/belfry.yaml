# At the top of the tower, with Ida's trust and time to spare.
at: belfry.md#the-belfry
vars:
  ida.trust: 2
  minutes: 40
  bag: [lantern]
