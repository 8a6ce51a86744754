serves: [V.14]
load: [running, finished]
surveys: {}

says:
  nerchinsk_founding(country): >-
    if the new COL or TP borders Corea or Manchu it lies in China, so check that {country} may settle there under the
    base rules
  nerchinsk_border: the four provinces of Baikal and Amour that border Corea or Manchu belong to China
