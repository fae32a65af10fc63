#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// Valid? One pass, with a bit for each digit of each row, column and box.
bool is_valid(int board[9][9]) {
  int row[9] = {0};
  int col[9] = {0};
  int box[9] = {0};
  for (int i = 0; i < 9; i++) {
    for (int j = 0; j < 9; j++) {
      int d = board[i][j];
      if (d == 0) continue; // @skip
      int b = i / 3 * 3 + j / 3; // @b
      int bit = 1 << (d - 1); // @bit
      int m = row[i] | col[j] | box[b]; // @ask
      if ((m & bit) != 0) return false; // @repeat @ask
      row[i] |= bit; // @take
      col[j] |= bit; // @take
      box[b] |= bit; // @take
    }
  }
  return true; // @yes
}

// Reads nine lines such as "5,3,.,.,7,.,.,.,.", a character at a time.
void read_board(int board[9][9]) {
  int n = 0;
  while (n < 81) {
    int c = getchar();
    if (c == EOF) exit(1);
    if (c == ',') continue;
    if (c == '\n' || c == '\r') continue;
    if (c == '.') c = '0'; // @dot
    int d = c - '0'; // @digit
    board[n / 9][n % 9] = d; // @digit
    n++; // @digit
  }
}

// Prints the answer.
int main(void) {
  int board[9][9];
  read_board(board);
  puts(is_valid(board) ? "true" : "false");
  return 0;
}
