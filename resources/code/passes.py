import sys

Board = list[list[int]]


# Valid? Three passes: the rows, the columns, the boxes.
def is_valid(board: Board) -> bool:
    for i in range(9):
        seen = [False] * 10  # @clear
        for j in range(9):
            d = board[i][j]
            if d == 0:  # @skip
                continue  # @skip
            if seen[d]:  # @repeat
                return False  # @repeat
            seen[d] = True  # @take
    for j in range(9):  # @section
        seen = [False] * 10  # @clear
        for i in range(9):
            d = board[i][j]
            if d == 0:  # @skip
                continue  # @skip
            if seen[d]:  # @repeat
                return False  # @repeat
            seen[d] = True  # @take
    for b in range(9):  # @section @box
        seen = [False] * 10  # @clear
        for k in range(9):  # @box
            i = b // 3 * 3 + k // 3  # @i
            j = b % 3 * 3 + k % 3  # @j
            d = board[i][j]
            if d == 0:  # @skip
                continue  # @skip
            if seen[d]:  # @repeat
                return False  # @repeat
            seen[d] = True  # @take
    return True  # @yes


# Reads nine lines such as "5,3,.,.,7,.,.,.,.", a character at a time.
def read_board() -> Board:
    board = [[0] * 9 for _ in range(9)]
    n = 0
    for c in sys.stdin.read():
        if c in ",\r\n":
            continue
        if c == ".":  # @dot
            c = "0"  # @dot
        d = ord(c) - ord("0")  # @digit
        board[n // 9][n % 9] = d  # @digit
        n += 1  # @digit
    return board


# Prints the answer.
print(is_valid(read_board()))
