# One text column of a German paper, in a slot of fixed size.
kind: column
title: Suguru
language: de
width: 45mm
height: 115mm

# Many papers accept lines of 0.5 pt, which suit small cells. Ask yours; the default is 1 pt.
lines: {cell: 0.5pt, block: 1.7pt}

# Seven cells of 6 mm are the most that 45 mm holds.
days:
  mon: {level: easy, size: 6x6}
  tue: {level: easy, size: 6x6}
  wed: {level: medium, size: 6x6}
  thu: {level: medium, size: 7x7}
  fri: {level: hard, size: 7x7}
  sat: {level: expert, size: 7x7}

formats: [pdf, eps]
