load: [always]
needs: [forces]

says:
  siege_without_besieger(province): >-
    {province} is marked `besieged`, but no besieger has a Combat unit there, so it does not count as besieged
  besieger_without_siege(power, province): >-
    {power} is marked as a `besieger` in {province}, which is not marked `besieged` and does not count as such
  no_besieger_left(province): no besieger is left in {province}, so the siege is lifted
  whether_still_besieged(province): >-
    the state does not show whether a besieger is left in {province}: set `besieged` there by hand
