import java.io.IOException;

class Main {
  // Valid? One pass, with a bit for each digit of each row, column and box.
  static boolean isValid(int[][] board) {
    int[] row = new int[9];
    int[] col = new int[9];
    int[] box = new int[9];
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
