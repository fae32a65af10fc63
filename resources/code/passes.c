#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// Valid? Three passes: the rows, the columns, the boxes.
bool is_valid(int board[9][9]) {
  for (int i = 0; i < 9; i++) {
    bool seen[10] = {false};
    for (int j = 0; j < 9; j++) {
      int d = board[i][j];
      if (d == 0) continue;
      if (seen[d]) return false;
      seen[d] = true;
    }
  }
  for (int j = 0; j < 9; j++) {
    bool seen[10] = {false};
    for (int i = 0; i < 9; i++) {
      int d = board[i][j];
      if (d == 0) continue;
      if (seen[d]) return false;
      seen[d] = true;
    }
  }
  for (int b = 0; b < 9; b++) {
    bool seen[10] = {false};
    for (int k = 0; k < 9; k++) {
      int i = b / 3 * 3 + k / 3;
      int j = b % 3 * 3 + k % 3;
      int d = board[i][j];
      if (d == 0) continue;
      if (seen[d]) return false;
      seen[d] = true;
    }
  }
  return true;
}

// Reads nine lines such as "5,3,.,.,7,.,.,.,." and prints the answer.
int main(void) {
  int board[9][9];
  char field[16];
  for (int n = 0; n < 81; n++) {
    if (scanf(" %15[^,\n],", field) != 1) return 1;
    board[n / 9][n % 9] = atoi(field);
  }
  puts(is_valid(board) ? "true" : "false");
  return 0;
}
