import java.io.*;
import java.nio.file.*;

// Runs Main on each board that sudoku-try has written to a folder, and prints the names of those that it answers
// wrongly. Starting Java anew for each board would take minutes.
class AllBoards {
  public static void main(String[] args) throws Exception {
    PrintStream report = System.out;
    try (DirectoryStream<Path> boards = Files.newDirectoryStream(Path.of(args[0]), "*.in")) {
      for (Path board : boards) {
        String name = board.getFileName().toString().replace(".in", "");
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(board)));
        System.setOut(new PrintStream(answer, true));
        Main.main(new String[0]);
        if (!answer.toString().equals(Files.readString(board.resolveSibling(name + ".out"))))
          report.println(name);
      }
    }
  }
}
