load: []

says:
  becomes_independent(state): the state of {state} becomes independent
