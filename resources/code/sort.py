Board = list[list[int]]


# Solved? A sorted copy of each row, column and box must be 1 to 9.
def in_order(copy: list[int]) -> bool:
    copy.sort()  # @order
    for k in range(9):
        if copy[k] != k + 1:  # @pass @fail
            return False  # @fail
    return True


def is_solved(board: Board) -> bool:  # @section
    copy = [0] * 9
    for i in range(9):
        for j in range(9):
            copy[j] = board[i][j]  # @take
        if not in_order(copy):
            return False
    for j in range(9):  # @section
        for i in range(9):
            copy[i] = board[i][j]  # @take
        if not in_order(copy):
            return False
    for b in range(9):  # @section
        for k in range(9):
            i = b // 3 * 3 + k // 3
            j = b % 3 * 3 + k % 3
            copy[k] = board[i][j]  # @take
        if not in_order(copy):
            return False
    return True  # @yes


# Reads nine lines such as "5,3,.,.,7,.,.,.,." and prints the answer.
lines = [input().replace(".", "0") for _ in range(9)]
print(is_solved([[int(field) for field in line.split(",")] for line in lines]))
