events:
  V.4:
    title: Creation of the Kingdom of Prussia
    times: 1
    example: "{since: 35}"
    called: [Kingdom of Prussia, Prussian Kingdom, King in Prussia]
load: [named]
needs: [base/territory, base/minors]
surveys: {province: [named]}

facts:
  former_province(country, province):
    path: countries/{country}/former_provinces/[province]
    fixed: true
    label: "{country} had {province} when the German Empire annexed it"

readings:
  prussia_annexed_lands:
    clauses: [V.4.pre.1, V.4.events.1]
    flaw: Prussia must own a province for the event to occur, but it owns none while it is inside the German Empire.
    choices:
      count_as_prussian: While it owns none, the provinces that it would take out of the Empire count as its own.
      owned_only: Only what it owns counts, so a Prussia that is wholly annexed never secedes.
  prussia_marked_off:
    clauses: [V.4.pre.1]
    flaw: The text does not say whether the event counts as played when it is marked off.
    choices:
      not_played: It is not played, and may come again.
  prussia_no_empire:
    clauses: [V.4.events.2]
    flaw: The German Empire receives a CB, though there may be no German Empire.
    choices:
      no_cb: Nobody then has the CB.

says:
  prussia_all_in_hre: Prussia has no province that began the game outside the HRE
  prussia_secedes: Prussia leaves the German Empire and is a normal minor again
