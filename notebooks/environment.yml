name: pipwise
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pandas
  - matplotlib-base
  - ipykernel
  - nbconvert
