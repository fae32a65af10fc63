#include "tests/support/pupils.h"
#include "tests/support/suite.h"

#include <QStandardPaths>
#include <QTest>

using namespace sudoku::test;

namespace {

/// Expects each pupil's score, and the start of the feedback, on a line each.
void expectScores(const Folder& folder, const QString& expected)
{
    QString lines;
    for (const QJsonObject& pupil : tryEach(folder, {"--no-sandbox", "--timeout", "60"}))
        lines += pupil["pupil"].toString() + ' ' + QString::number(pupil["score"].toInt(-1)) + ' '
                 + pupil["feedback"].toString() + '\n';
    QVERIFY2(linesStartWith(lines, expected), qPrintable(lines));
}

} // namespace

/// sudoku-try --each on pupils' sources in each language, and on LeetCode's function in each.
class LanguagesTest : public QObject
{
    Q_OBJECT

private slots:
    void cAndCpp()
    {
        if (QStandardPaths::findExecutable("c++").isEmpty())
            QSKIP("There is no C++ compiler.");
        const Folder folder;
        folder.write("ann.c", "\xEF\xBB\xBF// int main() was here\r\n"
                              R"(
bool isValidSudoku(char** board, int boardSize, int* boardColSize) {
    for (int p = 0; p < 81; p++)
        for (int q = 0; q < p; q++)
            if (board[p / 9][p % 9] != '.' && board[p / 9][p % 9] == board[q / 9][q % 9] && p / 9 == q / 9)
                return false;
    return boardSize == boardColSize[8];
})");
        folder.write("bob.cpp", R"(class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        set<tuple<int, char>> seen;
        for (int n = 0; n < 81; n++)
            for (int unit : {n / 9, 9 + n % 9, 18 + n / 27 * 3 + n % 9 / 3})
                if (char c = board[n / 9][n % 9]; c != '.' && !seen.emplace(unit, c).second)
                    return false;
        return true;
    }
};)");
        folder.write("cy.cpp", CValidator{}.source());
        folder.write("di.cpp", "int helper();\nint main() { return helper(); }");
        expectScores(folder, "ann 33\nbob 100\ncy 100\ndi -1 It does not build: undefined reference\n");
    }

    void python()
    {
        if (QStandardPaths::findExecutable("python3").isEmpty())
            QSKIP("There is no Python.");
        const QByteArray check = R"(
        seen = [(u, c) for i, row in enumerate(board) for j, c in enumerate(row) if c != "."
                for u in (i, 9 + j, 18 + i // 3 * 3 + j // 3)]
        return len(seen) == len(set(seen))
)";
        const Folder folder;
        folder.write("ann.py",
                     "class Solution:\n    def isValidSudoku(self, board: List[List[str]]) -> bool:" + check);
        folder.write("bob/rules.py", "def valid(board):" + check);
        folder.write(
            "bob/run.py",
            "import sys, rules\nsys.exit(not rules.valid([l.strip().split(',') for l in open(sys.argv[1])]))");
        folder.write("cy.py", "x = input()\nif x\n");
        folder.write("di.py", "def valid(board):" + check
                                  + "if not valid([input().split(',') for _ in range(9)]): print(false)");
        expectScores(folder, "ann 100\nbob 100\ncy -1 It does not build: cy.py:2: SyntaxError\ndi -1\n");
    }

    void java()
    {
        if (QStandardPaths::findExecutable("javac").isEmpty())
            QSKIP("There is no Java compiler.");
        const QByteArray check = R"(
        java.util.Set<Integer> seen = new java.util.HashSet<>();
        for (int n = 0; n < 81; n++)
            for (int unit : new int[] {n / 9, 9 + n % 9, 18 + n / 27 * 3 + n % 9 / 3})
                if (board[n / 9][n % 9] > '0' && !seen.add(unit * 100 + board[n / 9][n % 9])) return false;
        return true;
    }
})";
        const Folder folder;
        folder.write(
            "ann.java",
            "class Solution {\n    public boolean isValidSudoku(char[][] board) { List<String> unused;"
                + check);
        folder.write("bob.java", "package school; // \xB1\xE8\n"
                                 R"(public class Checker {
    public static void main(String[] args) throws Exception {
        char[][] board = new char[9][];
        String[] lines = new String(System.in.readAllBytes()).split("\n");
        for (int i = 0; i < 9; i++) board[i] = lines[i].toCharArray();
        System.out.println(valid(board) ? "Correct" : "Wrong");
    }
    static boolean valid(char[][] board) {)"
                                     + check);
        folder.write("cy.java", "\uFEFFclass A {\n    void main() { int x }\n}");
        expectScores(folder, "ann 100\nbob 100\ncy -1 It does not build: cy.java:2: error\n");
    }
};

SUDOKU_TEST(LanguagesTest)
#include "languages_test.moc"
