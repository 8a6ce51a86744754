load: []
surveys: {}

types:
  revolt_strength: {words: [minus, plus], aliases: {minus: [weak], plus: [strong]}}

facts:
  revolt(province):
    path: revolts
    columns: {province: province}
    default: false
    quiet: true
    label: there is a revolt in {province}
    denial: there is no revolt in {province}
  revolt_strength(province):
    {row: revolt, path: strength, type: revolt_strength, quiet: true, label: "the strength of the revolt in {province}"}
  revolt_cause(province):
    row: revolt
    path: cause
    type: event
    default: none
    fixed: true
    quiet: true
    label: the event behind the revolt in {province}
  revolt_controller(province):
    row: revolt
    path: controller
    type: country
    default: none
    quiet: true
    label: the controller of the revolt in {province}

  colonial_revolt(site):
    path: colonial_revolts
    columns: {province: site}
    default: false
    quiet: true
    label: there is a revolt in {site}
    denial: there is no revolt in {site}
  colonial_revolt_strength(site):
    row: colonial_revolt
    path: strength
    type: revolt_strength
    quiet: true
    label: the strength of the revolt in {site}
  colonial_revolt_cause(site):
    row: colonial_revolt
    path: cause
    type: event
    default: none
    fixed: true
    quiet: true
    label: the event behind the revolt in {site}
  colonial_revolt_controller(site):
    row: colonial_revolt
    path: controller
    type: country
    default: none
    quiet: true
    label: the controller of the revolt in {site}

actions:
  put_down_revolt:
    slots:
      province: {optional: true, help: A province of the European map.}
      colony: {type: site, optional: true, help: "Instead: a province of the rest-of-the-world map."}
    wording: "the revolt is put down[ in {province}][ at the colony {colony}]"
    help: Report that no revolt is left in one province or colony.
    clauses: [base.revolt.end]
    mail:
      phrases:
        - "crush|suppress|quell|pacify|remove|defeat|end|over|gone|clear|eliminate revolt|rebellion|uprising|rising"
        - "pacify {province}"
      words: be marker counter col slave colony
      cues: {province: in at of from, colony: in at of from}
      traits: [report]

news: [revolt_breaks_out]

says:
  revolt_breaks_out(place, strength): a revolt ({strength}) breaks out in {place}
  revolt_is_over(place): the revolt in {place} is over
  no_revolt_in(place): there is no revolt in {place}
  name_one_revolt: name either a `province` or a `colony`
