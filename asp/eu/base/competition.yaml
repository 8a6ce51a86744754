load: []
needs: [base/limits, base/fleets]
surveys: {}

facts:
  competitions(country):
    path: countries/{country}/competitions
    type: attempts
    default: 0
    quiet: true
    label: the number of competition attempts that {country} has made in this turn

types:
  attempts: {min: 0, max: 60}

actions:
  compete(by, zone):
    slots:
      against: country
      zone: {optional: true, new: true, help: "The trade zone. Left out: the attempt is not on a commercial fleet."}
    phases: [administration]
    wording: "{by} competes against {against}[ in {zone}]"
    help: Make a competition attempt. The cost, the roll and its result are the base game's.
    clauses: [base.competition]
    mail:
      phrases:
        - "compete|competition|undercut {against}"
        - "compete|competition {zone}"
        - "challenge|contest trade|fleet {against}"
      words: >-
        ~try free trader commercial fleet trade action launch run start aim target direct new another colbert strong
        medium small weak investment enter merchant home own take push squeeze out roll
      cues: {against: "against with on at target _\"s _fleet _commercial _trade hit", zone: in, cost: _ducat}
      spare: {bonus: signed, cost: number}

says:
  competes_with_itself(country): "{country} cannot compete against itself"
  competes_without_fleet(country, zone): "{country} has no commercial fleet in {zone}, so check the attempt or the list of fleets"
  resolve_competition(country, rival): >-
    resolve the competition attempt of {country} against {rival} under the base rules, and state what it changes
