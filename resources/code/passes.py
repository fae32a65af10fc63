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


# Reads nine lines such as "5,3,.,.,7,.,.,.,." and prints the answer.
lines = [input().replace(".", "0") for _ in range(9)]
print(is_valid([[int(field) for field in line.split(",")] for line in lines]))
