load: []
surveys: {}

names:
  zone:
    CTZ England: [English CTZ, CTZ ENG]
    CTZ Spain: [Spanish CTZ, CTZ SPA]
    CTZ Holland: [Dutch CTZ, CTZ HOL]
    CTZ Russia: [Russian CTZ, CTZ RUS]
    CTZ Turkey: [Turkish CTZ, CTZ TUR]

facts:
  marked_ctz(zone):
    path: zones/{zone}/ctz
    default: false
    label: "{zone} is a CTZ"
    denial: "{zone} is an STZ"
