<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-sudoku">
    <comment>Sudoku board</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
  <mime-type type="application/x-sudoku-marking">
    <comment>Marked Sudoku homework</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.marking"/>
  </mime-type>
</mime-info>
