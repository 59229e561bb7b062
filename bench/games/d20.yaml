name: Bare d20
inputs:
  dc: 10 to 30
  bonus: 0 to 10
  penalty: 0 to 10
roll: d20 + bonus - penalty
outcomes:
  Critical success: roll >= dc + 10
  Success: roll >= dc
  Failure: roll > dc - 10
  Critical failure: otherwise
