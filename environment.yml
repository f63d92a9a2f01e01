# From a clone: conda env create -f environment.yml && conda activate teachreg && teachreg
name: teachreg
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.13
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.8
  - numpy>=1.26
  - pandas>=2.2
  - scipy>=1.12
  # For building lessons and running the tests
  - hypothesis>=6.100
  - jupytext>=1.16
  - nbclient>=0.10
  - nbformat>=5.10
  - nbval>=0.11
  - pytest>=8
  - pytest-xdist>=3.5
  - pyyaml>=6
  - statsmodels>=0.14
  - pip
  - pip:
      - playwright>=1.45
      - -e .
