id: system
title: Reading
start: start.mdx
characters:
  wolf: Wolfeschlegelsteinhausenbergerdorffvoralternwaren
vars:
  road: none
