import sys

Board = list[list[int]]


# Valid? Three passes: the rows, the columns, the boxes.
def is_valid(board: Board) -> bool:
    for i in range(9):
        seen = [False] * 10
        for j in range(9):
            d = board[i][j]
            if d == 0:
                continue
            if seen[d]:
                return False
            seen[d] = True
    for j in range(9):
        seen = [False] * 10
        for i in range(9):
            d = board[i][j]
            if d == 0:
                continue
            if seen[d]:
                return False
            seen[d] = True
    for b in range(9):
        seen = [False] * 10
        for k in range(9):
            i = b // 3 * 3 + k // 3
            j = b % 3 * 3 + k % 3
            d = board[i][j]
            if d == 0:
                continue
            if seen[d]:
                return False
            seen[d] = True
    return True


# Reads nine lines such as "5,3,.,.,7,.,.,.,.", a character at a time.
def read_board() -> Board:
    board = [[0] * 9 for _ in range(9)]
    n = 0
    for c in sys.stdin.read():
        if c in ",\r\n":
            continue
        if c == ".":
            c = "0"
        d = ord(c) - ord("0")
        board[n // 9][n % 9] = d
        n += 1
    return board


# Prints the answer.
print(is_valid(read_board()))
