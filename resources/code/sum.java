import java.util.Scanner;

class Main {
  // Solved? Every row, column and box must add up to 45. This method is WRONG.
  static boolean isSolved(int[][] board) {
    int[] s = new int[27];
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
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in).useDelimiter("[,\\s]+");
    int[][] board = new int[9][9];
    for (int n = 0; n < 81; n++)
      board[n / 9][n % 9] = Integer.parseInt(input.next().replace('.', '0'));
    System.out.println(isSolved(board));
  }
}
