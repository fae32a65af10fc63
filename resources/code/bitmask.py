Board = list[list[int]]


# Valid? One pass, with a bit for each digit of each row, column and box.
def is_valid(board: Board) -> bool:
    row = [0] * 9
    col = [0] * 9
    box = [0] * 9
    for i in range(9):
        for j in range(9):
            d = board[i][j]
            if d == 0:
                continue
            b = i // 3 * 3 + j // 3
            bit = 1 << (d - 1)
            m = row[i] | col[j] | box[b]
            if m & bit:
                return False
            row[i] |= bit
            col[j] |= bit
            box[b] |= bit
    return True


# Reads nine lines such as "5,3,.,.,7,.,.,.,." and prints the answer.
lines = [input().replace(".", "0") for _ in range(9)]
print(is_valid([[int(field) for field in line.split(",")] for line in lines]))
