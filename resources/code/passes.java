import java.util.Scanner;

class Main {
  // Valid? Three passes: the rows, the columns, the boxes.
  static boolean isValid(int[][] board) {
    for (int i = 0; i < 9; i++) {
      boolean[] seen = new boolean[10];
      for (int j = 0; j < 9; j++) {
        int d = board[i][j];
        if (d == 0) continue;
        if (seen[d]) return false;
        seen[d] = true;
      }
    }
    for (int j = 0; j < 9; j++) {
      boolean[] seen = new boolean[10];
      for (int i = 0; i < 9; i++) {
        int d = board[i][j];
        if (d == 0) continue;
        if (seen[d]) return false;
        seen[d] = true;
      }
    }
    for (int b = 0; b < 9; b++) {
      boolean[] seen = new boolean[10];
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
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in).useDelimiter("[,\\s]+");
    int[][] board = new int[9][9];
    for (int n = 0; n < 81; n++)
      board[n / 9][n % 9] = Integer.parseInt(input.next().replace('.', '0'));
    System.out.println(isValid(board));
  }
}
