import java.io.*;
import java.lang.reflect.Method;
import java.net.*;
import java.nio.file.*;
import javax.tools.ToolProvider;

// Usage: java AllBoards.java SOURCE FOLDER [SOURCE FOLDER]...
//
// Compiles each source, and runs it on each board that sudoku-try has written to its folder. For each wrong answer, it
// prints the names of the source and the board.
class AllBoards {
  static final PrintStream report = System.out;

  public static void main(String[] args) throws Exception {
    for (int n = 0; n < args.length; n += 2)
      tryProgram(Path.of(args[n]), Path.of(args[n + 1]));
  }

  static void tryProgram(Path source, Path folder) throws Exception {
    Method main = compile(source, Files.createTempDirectory(folder, "classes"));
    try (DirectoryStream<Path> boards = Files.newDirectoryStream(folder, "*.in")) {
      for (Path board : boards) {
        String name = board.getFileName().toString().replace(".in", "");
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(board)));
        System.setOut(new PrintStream(answer, true));
        main.invoke(null, (Object) new String[0]);
        if (!answer.toString().equals(Files.readString(board.resolveSibling(name + ".out"))))
          report.println(source.getFileName() + " " + name);
      }
    }
  }

  // Returns the program's main method. Every program's class is called Main, so each needs a loader of its own.
  static Method compile(Path source, Path classes) throws Exception {
    String[] arguments = {"-Xlint:all", "-Werror", "-d", classes.toString(), source.toString()};
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0)
      System.exit(1);
    ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
    Method main = loader.loadClass("Main").getMethod("main", String[].class);
    main.setAccessible(true);
    return main;
  }
}
