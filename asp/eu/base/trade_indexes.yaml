load: []
needs: [base/limits]
surveys: {}

actions:
  raise_dti(by):
    phases: [administration]
    wording: "{by} raises its DTI"
    help: Report that the DTI has gone up a level. The cost and the roll are the base game's.
    clauses: [base.trade_index]
    mail:
      phrases:
        - ~raise dti
        - "rebuild|restore|recover|regain dti"
        - "dti also|too|please|correction|instead"
        - "dti {old_level} {new_level}"
        - "win|bring|get back dti"
      words: level point step notch go get rebuild restore recover regain more
      doubts: ~try invest investment down
      cues: {new_level: to, old_level: from}
      spare: {new_level: number, old_level: number}
  raise_fti(by):
    phases: [administration]
    wording: "{by} raises its FTI"
    help: Report that the FTI has gone up a level. The cost and the roll are the base game's.
    clauses: [base.trade_index]
    mail:
      phrases:
        - ~raise fti
        - "rebuild|restore|recover|regain fti"
        - "fti also|too|please|correction|instead"
        - "fti {old_level} {new_level}"
        - "win|bring|get back fti"
      words: level point step notch go get rebuild restore recover regain more
      doubts: ~try invest investment down
      cues: {new_level: to, old_level: from}
      spare: {new_level: number, old_level: number}

says:
  index_at_top(country, index): the {index} of {country} is as high as a state can hold
