# What the lessons need, on Binder and under binder/lab.
name: searchlab
channels:
  - conda-forge
dependencies:
  - python=3.13 # Binder recognises only this form
  - ijava=1.4.0
  - openjdk=21.0.10 # on 25, a dependency of tablesaw prints warnings
  - maven=3.9.16
  - jupyterlab=4.6.4
  - ipywidgets=8.1.9
  - anywidget=0.11.0
