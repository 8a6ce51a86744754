format: 1
game: eu
title: Wider Reunions

drop: [V.3.second.diplomacy.1]        # Sweden stays out
tables:
  reunion_claim("Artois"): [reunion_claim("Artois"), reunion_claim("Hainaut")]
readings:
  reunions_both_bars: played
