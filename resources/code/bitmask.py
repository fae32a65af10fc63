import sys

Board = list[list[int]]


# Valid? One pass, with a bit for each digit of each row, column and box.
def is_valid(board: Board) -> bool:
    row = [0] * 9
    col = [0] * 9
    box = [0] * 9
    for i in range(9):
        for j in range(9):
            d = board[i][j]
            if d == 0:  # @skip
                continue  # @skip
            b = i // 3 * 3 + j // 3  # @b
            bit = 1 << (d - 1)  # @bit
            m = row[i] | col[j] | box[b]  # @ask
            if m & bit:  # @repeat @ask
                return False  # @repeat
            row[i] |= bit  # @take
            col[j] |= bit  # @take
            box[b] |= bit  # @take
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
