% The first turn of each period in the grand campaign. A state's `calendar` replaces any of them.
usual_first_turn(i, 1; ii, 7; iii, 15; iv, 26; v, 35; vi, 43; vii, 53).
next_period(i, ii; ii, iii; iii, iv; iv, v; v, vi; vi, vii).
