load: []
surveys: {}

actions:
  court_minor(by, minor):
    slots:
      minor: country
    phases: [diplomacy]
    wording: "{by} courts {minor}"
    help: Make a diplomacy attempt on a minor with an event's bonus. The roll itself is the base game's.
    clauses: []
    mail:
      phrases:
        - "court|woo|diplomacy {minor}"
        - "envoy|ambassador|embassy|diplomat|overture {minor}"
        - "~raise|cultivate relation {minor}"
        - "diplomatically {minor}"
        - "emperor|imperial bonus {minor}"
        - "imperial|emperor {bonus} {minor}"
        - "win diplomatically {minor}"
        - "win over {minor}"
        - "approach {minor}"
        - "butter {minor}"
        - "use {bonus} {minor}"
        - "cosy|sweet {minor}"
      words: >-
        ~try ~send action effort mission work spend bonus emperor strong medium small weak large basic investment
        modifier drm event apply direct target get give imperial influence up same roll talk
      cues: {minor: on with to towards at in for target win over, cost: _ducat}
      spare: {bonus: signed, cause: event, cost: number}

says:
  bonus_applies(country, minor, bonus): "{country} adds {bonus} to its diplomacy on {minor}"
