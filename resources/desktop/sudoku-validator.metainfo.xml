<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>sudoku-validator</id>
  <name>Sudoku Validator</name>
  <summary>Check Sudoku boards as you type</summary>
  <description>
    <p>
      Sudoku Validator shows the duplicates on a board as you type it, and finds the slips that you made in copying a
      puzzle. It opens boards from spreadsheets, forums and data sets, and shows a class, step by step, how a program
      checks them.
    </p>
  </description>
  <launchable type="desktop-id">sudoku-validator.desktop</launchable>
  <provides>
    <binary>sudoku-validator</binary>
    <binary>sudoku-check</binary>
    <binary>sudoku-try</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
