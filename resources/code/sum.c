#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// Solved? Every row, column and box must add up to 45. This method is WRONG.
bool is_solved(int board[9][9]) {
  int s[27] = {0};
  for (int i = 0; i < 9; i++) {
    for (int j = 0; j < 9; j++) {
      int d = board[i][j];
      if (d < 1 || d > 9) return false; // @empty
      int b = i / 3 * 3 + j / 3;
      s[i] += d; // @take
      s[9 + j] += d; // @take
      s[18 + b] += d; // @take
    }
  }
  for (int k = 0; k < 27; k++)
    if (s[k] != 45) return false; // @pass @fail
  return true; // @yes
}

// Reads nine lines such as "5,3,.,.,7,.,.,.,." and prints the answer.
int main(void) {
  int board[9][9];
  char field[16];
  for (int n = 0; n < 81; n++) {
    if (scanf(" %15[^,\n],", field) != 1) return 1;
    board[n / 9][n % 9] = atoi(field);
  }
  puts(is_solved(board) ? "true" : "false");
  return 0;
}
