Board = list[list[int]]


# Solved? Every row, column and box must add up to 45. This method is WRONG.
def is_solved(board: Board) -> bool:
    s = [0] * 27
    for i in range(9):
        for j in range(9):
            d = board[i][j]
            if d < 1 or d > 9:  # @empty
                return False  # @empty
            b = i // 3 * 3 + j // 3
            s[i] += d  # @take
            s[9 + j] += d  # @take
            s[18 + b] += d  # @take
    for k in range(27):
        if s[k] != 45:  # @pass @fail
            return False  # @fail
    return True  # @yes


# Reads nine lines such as "5,3,.,.,7,.,.,.,." and prints the answer.
lines = [input().replace(".", "0") for _ in range(9)]
print(is_solved([[int(field) for field in line.split(",")] for line in lines]))
