serves: [V.14]
load: [running, finished]
surveys: {}

says:
  nerchinsk_border: the four provinces of Baikal and Amour that border Corea or Manchu belong to China
