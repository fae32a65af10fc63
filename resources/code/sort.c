#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int compare(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

// Solved? A sorted copy of each row, column and box must be 1 to 9.
bool in_order(int copy[9]) {
  qsort(copy, 9, sizeof(int), compare); // @order
  for (int k = 0; k < 9; k++)
    if (copy[k] != k + 1) return false; // @pass @fail
  return true;
}

bool is_solved(int board[9][9]) { // @section
  int copy[9] = {0};
  for (int i = 0; i < 9; i++) {
    for (int j = 0; j < 9; j++) {
      copy[j] = board[i][j]; // @take
    }
    if (!in_order(copy)) return false;
  }
  for (int j = 0; j < 9; j++) { // @section
    for (int i = 0; i < 9; i++) {
      copy[i] = board[i][j]; // @take
    }
    if (!in_order(copy)) return false;
  }
  for (int b = 0; b < 9; b++) { // @section
    for (int k = 0; k < 9; k++) {
      int i = b / 3 * 3 + k / 3;
      int j = b % 3 * 3 + k % 3;
      copy[k] = board[i][j]; // @take
    }
    if (!in_order(copy)) return false;
  }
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
