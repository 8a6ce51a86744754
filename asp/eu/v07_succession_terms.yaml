serves: [V.7]
load: [succession_terms, succession_term, succession_open, stakes]
needs: [v07_succession, v07_succession_victory, v07_succession_defeat]
surveys: {province: [succession_open, succession_term]}

types:
  succession_term:
    words: [heirs-provinces, french-provinces, habsburg-claim, asiento-offer, dutch-spoils, english-spoils]

facts:
  succession_open(succession_term):
    path: events/V.7/open_terms/[succession_term]
    default: false
    quiet: true
    label: a term of the peace still awaits its choice, {succession_term}
  asiento:
    path: asiento
    type: country
    optional: true
    label: the holder of the Asiento
  asiento_eligible(country):
    path: countries/{country}/asiento_eligible
    label: "{country} is eligible for the Asiento"
    denial: "{country} is not eligible for the Asiento"

readings:
  succession_term_order:
    clauses: [V.7.A.peace.1, V.7.A.peace.2, V.7.B.peace.2, V.7.C.peace.2]
    flaw: The terms apply in a fixed order, though most of them do not depend on each other.
    choices:
      choices_in_order: >-
        The choices are made in that order. A term without a choice is entered at once, and an earlier choice
        may still take a province that it has moved.

news: [asiento]

says:
  if_spain_wins(term): "if SPA wins the war: {term}"
  if_spain_loses(term): "if SPA loses the war: {term}"
  earlier_term_first(clause, rule): "the terms are settled in order, and {clause} comes first. {rule}"
