title: Old book
seed: 1
sections:
  - {level: medium, size: 5x5, count: 2, blocks: 1-5, givens: 30%}
  - {level: easy, size: 5x4, count: 1, rules: orthogonal, symmetry: half-turn}
  - {level: easy, shape: ".###.\n#####\n#####\n#####\n.###.", count: 1}
