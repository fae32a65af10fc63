#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// Valid? Three passes: the rows, the columns, the boxes.
bool is_valid(int board[9][9]) {
  for (int i = 0; i < 9; i++) {
    bool seen[10] = {false}; // @clear
    for (int j = 0; j < 9; j++) {
      int d = board[i][j];
      if (d == 0) continue; // @skip
      if (seen[d]) return false; // @repeat
      seen[d] = true; // @take
    }
  }
  for (int j = 0; j < 9; j++) { // @section
    bool seen[10] = {false}; // @clear
    for (int i = 0; i < 9; i++) {
      int d = board[i][j];
      if (d == 0) continue; // @skip
      if (seen[d]) return false; // @repeat
      seen[d] = true; // @take
    }
  }
  for (int b = 0; b < 9; b++) { // @section @box
    bool seen[10] = {false}; // @clear
    for (int k = 0; k < 9; k++) { // @box
      int i = b / 3 * 3 + k / 3; // @i
      int j = b % 3 * 3 + k % 3; // @j
      int d = board[i][j];
      if (d == 0) continue; // @skip
      if (seen[d]) return false; // @repeat
      seen[d] = true; // @take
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
