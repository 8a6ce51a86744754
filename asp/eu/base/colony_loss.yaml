load: [colonial_revolt]
needs: [base/colonies, base/revolts]
surveys: {}

says:
  revolt_without_colony(site): >-
    `colonial_revolts` has a revolt in {site}, where there is no COL or TP. Add the colony, or end the revolt with
    `put_down_revolt`
