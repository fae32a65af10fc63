import java.util.Arrays;
import java.util.Scanner;

class Main {
  // Solved? A sorted copy of each row, column and box must be 1 to 9.
  static boolean inOrder(int[] copy) {
    Arrays.sort(copy); // @order
    for (int k = 0; k < 9; k++)
      if (copy[k] != k + 1) return false; // @pass @fail
    return true;
  }

  static boolean isSolved(int[][] board) { // @section
    int[] copy = new int[9];
    for (int i = 0; i < 9; i++) {
      for (int j = 0; j < 9; j++) {
        copy[j] = board[i][j]; // @take
      }
      if (!inOrder(copy)) return false;
    }
    for (int j = 0; j < 9; j++) { // @section
      for (int i = 0; i < 9; i++) {
        copy[i] = board[i][j]; // @take
      }
      if (!inOrder(copy)) return false;
    }
    for (int b = 0; b < 9; b++) { // @section
      for (int k = 0; k < 9; k++) {
        int i = b / 3 * 3 + k / 3;
        int j = b % 3 * 3 + k % 3;
        copy[k] = board[i][j]; // @take
      }
      if (!inOrder(copy)) return false;
    }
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
