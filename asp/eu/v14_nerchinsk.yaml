events:
  V.14:
    title: Treaty of Nerchinsk
    times: 1
    example: "{since: 35, treaty: declined}"
    called: [Nerchinsk]
load: [named, running]
needs: [base/colony_loss]
surveys: {}

types:
  treaty_answer: {words: [accepted, declined]}
  conquest_means: {words: [subdued, destroyed, occupied]}

facts:
  nerchinsk_treaty:
    path: events/V.14/treaty
    type: treaty_answer
    optional: true
    quiet: true
    label: the answer of RUS to the Treaty of Nerchinsk
  nerchinsk_conqueror(site):
    path: events/V.14/conquests/{site}
    absent: none
    type: country
    default: none
    quiet: true
    label: the conqueror of {site} in the war of V.14

actions:
  accept_treaty(by):
    phases: [events]
    wording: "{by} accepts the treaty"
    help: Accept China's Treaty of Nerchinsk.
    clauses: [V.14.events.1]
    mail:
      phrases: ["~accept|take treaty|nerchinsk", seal treaty, seal nerchinsk]
      if_open: [~accept, "~accept term|offer", "~accept china|chinese"]
      words: china chinese term offer tell envoy seal put
      refusal: {do: decline_treaty}
  decline_treaty(by):
    phases: [events]
    wording: "{by} declines the treaty"
    help: Decline China's Treaty of Nerchinsk, which means war.
    clauses: [V.14.events.1]
    mail:
      phrases: ["~decline treaty|nerchinsk"]
      if_open: [~decline, "~decline term|offer", "~decline china|chinese"]
      words: china chinese term offer tell envoy
  report_conquest(by):
    slots:
      province: {type: site, new: true}
      how: {type: conquest_means, help: "Its natives were subdued, a COL or TP in it was destroyed, or it was only occupied."}
    phases: [military, redeployment, peace]
    wording: "{by} counts {province} as conquered: {how}"
    help: Report a conquest that is to count for the peace in the war of V.14.
    clauses: [V.14.peace.1]
    mail:
      phrases: ["conquer|conquest {province}"]
      if_open: ["{how} {province}"]
      words: count native col tp be report peace have
      values: {how: {destroyed: burn burnt raze}}
      traits: [report]

readings:
  nerchinsk_trading_posts:
    clauses: [V.14.events.2]
    flaw: The treaty removes the COLs in the ceded provinces, even those of others, and leaves the fate of a TP open.
    choices:
      tps_stay: Every COL goes, whoever owns it. TPs stay.
      tps_go: TPs go too, as they do on Formosa in V.11.
  nerchinsk_allies:
    clauses: [V.14.peace.1]
    flaw: The text does not say who counts as an ally of RUS.
    choices:
      enemies_of_china: Every country that is at war with China while the war of this event lasts.
  nerchinsk_war:
    clauses: [V.14.events.3, V.14.peace.1]
    flaw: The text gives no peace terms, and does not cover a RUS that is already at war with China.
    choices:
      ordinary_war: Peace is made as usual, and ends the event. A war that is under way is not declared again.

news: [accept_treaty, decline_treaty]

says:
  nerchinsk_answer_owed: RUS must accept or decline China's treaty on the borders of Sibir
  nerchinsk_only_russia(country): the treaty is offered to RUS, not to {country}
  nerchinsk_answered(reply): RUS has already {reply} the treaty
  nerchinsk_fate(site): whether the settlement in {site} survives the treaty
  nerchinsk_restore_natives: give the four ceded provinces their original native strengths again
  nerchinsk_european_war: the war with China is fought as a European war, but native militias count
  nerchinsk_no_war(country): "{country} is not fighting in a war that came of the Treaty of Nerchinsk"
  nerchinsk_must_subdue(country): "{country} conquers a province only by subduing its natives"
  nerchinsk_must_destroy: China conquers a province only by destroying a COL or TP in it
  nerchinsk_not_an_enemys(site, owner): "{site} belongs to {owner}, which is not at war with China"
  nerchinsk_perhaps_not_chinese(site, owner): "{site} holds a COL or TP of {owner}, so check that it is a province of China"
  nerchinsk_conquest(country, site): "{site} counts as conquered by {country} for the peace modifiers"
