# For `validator odds` on 1631.yaml: the roll is left out.
steps:
  - {by: Austria, do: siege, province: Magdeburg}
