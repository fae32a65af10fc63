import java.util.Scanner;

class Main {
  // Solved? Only nine different powers of two, from 1 to 256, add up to 511.
  static boolean isSolved(int[][] board) {
    int[] s = new int[27];
    for (int i = 0; i < 9; i++) {
      for (int j = 0; j < 9; j++) {
        int d = board[i][j];
        if (d < 1 || d > 9) return false; // @empty
        int b = i / 3 * 3 + j / 3;
        int v = 1 << (d - 1); // @v
        s[i] += v; // @take
        s[9 + j] += v; // @take
        s[18 + b] += v; // @take
      }
    }
    for (int k = 0; k < 27; k++)
      if (s[k] != 511) return false; // @pass @fail
    return true; // @yes
  }

  // Reads nine lines such as "5,3,.,.,7,.,.,.,." and prints the answer.
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in).useDelimiter("[,\\s]+");
    int[][] board = new int[9][9];
    for (int n = 0; n < 81; n++)
      board[n / 9][n % 9] = Integer.parseInt(input.next().replace('.', '0'));
    System.out.println(isSolved(board));
  }
}
