kind: column
title: Old column
width: 90mm
days:
  mon: {level: easy, size: 4x4, credit: A. Setter}
  tue: {level: easy, size: 4x4}
  sat: {level: easy, size: 5x4}
skip: 2091-01-02
