name: Five lines
roll: 2d6 + stat
inputs: { stat: -1 to 3 }
outcomes: { Miss: 6 or less, Weak hit: 7 to 9, Strong hit: 10 or more }
about: A move with three bands.
