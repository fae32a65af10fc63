import java.io.IOException;

class Main {
  // Valid? Three passes: the rows, the columns, the boxes.
  static boolean isValid(int[][] board) {
    for (int i = 0; i < 9; i++) {
      boolean[] seen = new boolean[10]; // @clear
      for (int j = 0; j < 9; j++) {
        int d = board[i][j];
        if (d == 0) continue; // @skip
        if (seen[d]) return false; // @repeat
        seen[d] = true; // @take
      }
    }
    for (int j = 0; j < 9; j++) { // @section
      boolean[] seen = new boolean[10]; // @clear
      for (int i = 0; i < 9; i++) {
        int d = board[i][j];
        if (d == 0) continue; // @skip
        if (seen[d]) return false; // @repeat
        seen[d] = true; // @take
      }
    }
    for (int b = 0; b < 9; b++) { // @section @box
      boolean[] seen = new boolean[10]; // @clear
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
  static void readBoard(int[][] board)
      throws IOException {
    int n = 0;
    while (n < 81) {
      int c = System.in.read();
      if (c < 0) System.exit(1);
      if (c == ',') continue;
      if (c == '\n' || c == '\r') continue;
      if (c == '.') c = '0'; // @dot
      int d = c - '0'; // @digit
      board[n / 9][n % 9] = d; // @digit
      n++; // @digit
    }
  }

  // Prints the answer.
  public static void main(String[] args) throws IOException {
    int[][] board = new int[9][9];
    readBoard(board);
    System.out.println(isValid(board));
  }
}
