# Europa Universalis. A text is held to this only if it evidently is an event list for that game.

# In order of play, each with the wordings that may stand before PHASE in a heading.
phases:
  monarch: [monarch, monarch survival]
  events: [events, event]
  diplomacy: [diplomacy, diplomatic]
  income: [income]
  administration: [administration, administrative]
  military: [military]
  redeployment: [redeployment]
  peace: [peace]

# First and last year. Most of a list's historical dates fall in its period.
periods:
  I: [1492, 1519]
  II: [1520, 1559]
  III: [1560, 1614]
  IV: [1615, 1659]
  V: [1660, 1699]
  VI: [1700, 1759]
  VII: [1760, 1800]

# Countries that have a code in other periods only.
codes: [POR, VEN, POL, PRU, SWE, AUS, HAB]

abbreviations:
  [AM, AN, CB, CE, COL, CTZ, DRM, DTI, EC, EG, EW, FTI, GM, HRE, LD, MA, MP, MR, ND, OBZ, RM, ROTW,
   STZ, SUB, TP, VA, VP]
