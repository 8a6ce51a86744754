load: []
needs: [base/territory]
surveys: {}

says:
  cession_without_title(giver, province): what becomes of {province}, which {giver} is to cede but does not own
