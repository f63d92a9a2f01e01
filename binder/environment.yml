# Binder reads this file, not the one at the top level. postBuild installs teachreg itself.
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Without an exact version, Binder chooses a Python that is too old.
  - python=3.12
  - anywidget>=0.9.13
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.8
  - numpy>=1.26
  - pandas>=2.2
  - scipy>=1.12
  - pip
