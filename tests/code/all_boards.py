"""Usage: all_boards.py SOURCE FOLDER [SOURCE FOLDER]...

Runs each source on each board that sudoku-try has written to its folder. For each wrong answer, it prints the names of
the source and the board.
"""
import io
import sys
from contextlib import redirect_stdout
from pathlib import Path


def try_program(source: Path, folder: Path) -> None:
    program = compile(source.read_bytes(), source, "exec")
    for board in folder.glob("*.in"):
        sys.stdin = io.StringIO(board.read_text())
        with redirect_stdout(io.StringIO()) as answer:
            exec(program, {"__name__": "__main__"})
        if answer.getvalue().lower() != board.with_suffix(".out").read_text():
            print(source.name, board.stem)


for source, folder in zip(sys.argv[1::2], sys.argv[2::2]):
    try_program(Path(source), Path(folder))
