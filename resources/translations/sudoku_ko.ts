<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>main</name>
    <message>
        <source>Checks Sudoku boards as you type.</source>
        <translation>입력하는 즉시 스도쿠 판을 검사합니다.</translation>
    </message>
    <message>
        <source>Board files or folders to open.</source>
        <translation>열 판 파일 또는 폴더.</translation>
    </message>
</context>
<context>
    <name>sudoku::AssignmentFile</name>
    <message>
        <source>It holds more than %L1 boards</source>
        <translation>판이 %L1개를 넘습니다</translation>
    </message>
    <message>
        <source>%1 is in doubt: open its file, settle the doubts, and save it</source>
        <translation>%1에 불확실한 부분이 있습니다. 그 파일을 열어 확인한 뒤 저장하세요</translation>
    </message>
    <message>
        <source>%1 is empty, so any solved board would be right</source>
        <translation>%1이(가) 비어 있어서 완성된 판이면 무엇이든 정답이 됩니다</translation>
    </message>
    <message>
        <source>%1 has a duplicate. Only puzzles to solve can be marked, and not the exercises “Find the duplicates” and “Valid or not?”</source>
        <translation>%1에 중복이 있습니다. 푸는 퍼즐만 채점할 수 있고, “중복 찾기”와 “유효할까요?” 문제는 채점할 수 없습니다</translation>
    </message>
    <message>
        <source>%1 is full, like an answer key: choose the file with the puzzles as they were set</source>
        <translation>%1이(가) 정답지처럼 다 채워져 있습니다. 낸 그대로의 퍼즐 파일을 고르세요</translation>
    </message>
    <message>
        <source>%1 has no solution, so no answer to it could be right</source>
        <translation>%1에 해가 없어서 어떤 답도 정답이 될 수 없습니다</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>문제 %1</translation>
    </message>
</context>
<context>
    <name>sudoku::BoardWords</name>
    <message>
        <source>row %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>%1번 블록</translation>
    </message>
    <message>
        <source>%1 has two %2s</source>
        <extracomment>%1 is a unit, such as &quot;column 9&quot;; %2 is a digit</extracomment>
        <translation>%1에 숫자 %2 두 개</translation>
    </message>
    <message>
        <source>%1 has three %2s</source>
        <translation>%1에 숫자 %2 세 개</translation>
    </message>
    <message>
        <source>%1 has four %2s</source>
        <translation>%1에 숫자 %2 네 개</translation>
    </message>
    <message>
        <source>%1 has five %2s</source>
        <translation>%1에 숫자 %2 다섯 개</translation>
    </message>
    <message>
        <source>%1 has six %2s</source>
        <translation>%1에 숫자 %2 여섯 개</translation>
    </message>
    <message>
        <source>%1 has seven %2s</source>
        <translation>%1에 숫자 %2 일곱 개</translation>
    </message>
    <message>
        <source>%1 has eight %2s</source>
        <translation>%1에 숫자 %2 여덟 개</translation>
    </message>
    <message>
        <source>%1 has nine %2s</source>
        <translation>%1에 숫자 %2 아홉 개</translation>
    </message>
    <message>
        <source>row %1 column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>in columns %1</source>
        <translation>위치: %1열</translation>
    </message>
    <message>
        <source>in rows %1</source>
        <translation>위치: %1행</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>위치: %1</translation>
    </message>
    <message>
        <source>1 duplicate</source>
        <translation>중복 1개</translation>
    </message>
    <message numerus="yes">
        <source>%n duplicates</source>
        <translation>
            <numerusform>중복 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>완성</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>중복 없음</translation>
    </message>
    <message>
        <source>%1 of 81 cells filled</source>
        <translation>81칸 중 %1칸 채움</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The %1 at %2 repeats</source>
        <extracomment>%1 is a digit; %2 is a cell, such as &quot;row 1, column 3&quot;</extracomment>
        <translation>%2의 숫자 %1 중복</translation>
    </message>
    <message>
        <source>in %1</source>
        <extracomment>%1 is a list of units, such as &quot;row 1 and box 1&quot;</extracomment>
        <translation>%1에서</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>불확실</translation>
    </message>
    <message>
        <source>the whole board is doubtful</source>
        <translation>판 전체가 불확실함</translation>
    </message>
    <message>
        <source>1 doubtful cell</source>
        <translation>불확실한 칸 1개</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful cells</source>
        <translation>
            <numerusform>불확실한 칸 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoku::Bugs</name>
    <message>
        <source>It misses every duplicate that only a row reveals.</source>
        <translation>행에서만 보이는 중복을 모두 놓칩니다.</translation>
    </message>
    <message>
        <source>It misses every duplicate that only a column reveals.</source>
        <translation>열에서만 보이는 중복을 모두 놓칩니다.</translation>
    </message>
    <message>
        <source>It misses every duplicate that only a box reveals.</source>
        <translation>블록에서만 보이는 중복을 모두 놓칩니다.</translation>
    </message>
    <message>
        <source>It skips the last cell of each row.</source>
        <translation>각 행의 마지막 칸을 건너뜁니다.</translation>
    </message>
    <message>
        <source>It skips the last cell of each column.</source>
        <translation>각 열의 마지막 칸을 건너뜁니다.</translation>
    </message>
    <message>
        <source>It skips the last cell of each box.</source>
        <translation>각 블록의 마지막 칸을 건너뜁니다.</translation>
    </message>
    <message>
        <source>It skips the first cell of each row.</source>
        <translation>각 행의 첫 칸을 건너뜁니다.</translation>
    </message>
    <message>
        <source>It skips the first cell of each column.</source>
        <translation>각 열의 첫 칸을 건너뜁니다.</translation>
    </message>
    <message>
        <source>It skips the first cell of each box.</source>
        <translation>각 블록의 첫 칸을 건너뜁니다.</translation>
    </message>
    <message>
        <source>It ignores the cells of %1.</source>
        <translation>%1의 칸을 보지 않습니다.</translation>
    </message>
    <message>
        <source>It ignores the digit %1.</source>
        <translation>검사하지 않는 숫자가 있습니다: %1.</translation>
    </message>
    <message>
        <source>It accepts the number %1, which is outside 1 to 9.</source>
        <translation>1~9를 벗어난 수를 받아들입니다: %1.</translation>
    </message>
    <message>
        <source>It compares each cell only with the next one.</source>
        <translation>각 칸을 바로 다음 칸하고만 비교합니다.</translation>
    </message>
    <message>
        <source>It compares only the first cell of a row, column or box with the others.</source>
        <translation>행, 열, 블록의 첫 칸만 다른 칸과 비교합니다.</translation>
    </message>
    <message>
        <source>It sees a duplicate only if the digit stands three times or more.</source>
        <translation>같은 숫자가 세 번 이상 나와야만 중복으로 봅니다.</translation>
    </message>
    <message>
        <source>It says yes if the rows, the columns or the boxes are right, though all three must be.</source>
        <translation>행, 열, 블록 중 하나만 맞아도 &quot;예&quot;라고 답합니다. 셋 다 맞아야 합니다.</translation>
    </message>
    <message>
        <source>It stops at the first empty cell of a row, column or box.</source>
        <translation>행, 열, 블록의 첫 빈칸에서 멈춥니다.</translation>
    </message>
    <message>
        <source>It misses a digit that stands three times or more.</source>
        <translation>세 번 이상 나오는 숫자를 놓칩니다.</translation>
    </message>
    <message>
        <source>It ignores the cell at %1.</source>
        <translation>%1의 칸을 보지 않습니다.</translation>
    </message>
    <message>
        <source>It takes empty cells for duplicates.</source>
        <translation>빈칸을 중복으로 여깁니다.</translation>
    </message>
    <message>
        <source>It says no to every board with an empty cell. If it asks &quot;solved?&quot;, use --solved.</source>
        <translation>빈칸이 있는 판에는 모두 &quot;아니요&quot;라고 답합니다. &quot;완성인가?&quot;를 묻는 검사기라면 --solved를 쓰세요.</translation>
    </message>
    <message>
        <source>It says no whenever a digit is on the board twice, even in different rows, columns and boxes.</source>
        <translation>행, 열, 블록이 모두 달라도 같은 숫자가 두 번 있으면 &quot;아니요&quot;라고 답합니다.</translation>
    </message>
    <message>
        <source>It says no to a board that breaks no rule but cannot be completed.</source>
        <translation>규칙은 어기지 않았지만 완성할 수 없는 판에 &quot;아니요&quot;라고 답합니다.</translation>
    </message>
    <message>
        <source>It looks for duplicates on the diagonals too.</source>
        <translation>대각선에서도 중복을 찾습니다.</translation>
    </message>
    <message>
        <source>It mixes up different boxes, as row / 3 + column / 3 would.</source>
        <translation>행 / 3 + 열 / 3으로 계산한 것처럼 서로 다른 블록을 혼동합니다.</translation>
    </message>
    <message>
        <source>It takes any 3x3 square for a box.</source>
        <translation>아무 3x3 정사각형이나 블록으로 여깁니다.</translation>
    </message>
    <message>
        <source>It says no to the empty board.</source>
        <translation>빈 판에 &quot;아니요&quot;라고 답합니다.</translation>
    </message>
    <message>
        <source>It says no to every board that holds the digit %1.</source>
        <translation>이 숫자가 있는 판에는 모두 &quot;아니요&quot;라고 답합니다: %1.</translation>
    </message>
    <message>
        <source>It misses some duplicates, and all of them are in rows.</source>
        <translation>일부 중복을 놓치며, 모두 행의 중복입니다.</translation>
    </message>
    <message>
        <source>It misses some duplicates, and all of them are in columns.</source>
        <translation>일부 중복을 놓치며, 모두 열의 중복입니다.</translation>
    </message>
    <message>
        <source>It misses some duplicates, and all of them are in boxes.</source>
        <translation>일부 중복을 놓치며, 모두 블록의 중복입니다.</translation>
    </message>
    <message>
        <source>It finds duplicates only in %1.</source>
        <translation>%1의 중복만 찾습니다.</translation>
    </message>
    <message>
        <source>It misses every duplicate in %1.</source>
        <translation>%1의 중복을 모두 놓칩니다.</translation>
    </message>
    <message>
        <source>It says yes to every board.</source>
        <translation>모든 판에 &quot;예&quot;라고 답합니다.</translation>
    </message>
    <message>
        <source>It says no to every board.</source>
        <translation>모든 판에 &quot;아니요&quot;라고 답합니다.</translation>
    </message>
    <message>
        <source>It has yes and no the wrong way round.</source>
        <translation>&quot;예&quot;와 &quot;아니요&quot;가 뒤바뀌었습니다.</translation>
    </message>
    <message>
        <source>It seems to add up the digits: boards with duplicates pass if every sum is 45.</source>
        <translation>숫자를 더하는 것 같습니다. 합이 모두 45이면 중복이 있어도 통과합니다.</translation>
    </message>
</context>
<context>
    <name>sudoku::Gradebook</name>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>%1번 문제: %2</translation>
    </message>
    <message>
        <source>unreadable: %1 (%2)</source>
        <translation>읽을 수 없음: %1 (%2)</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>경고: %1</translation>
    </message>
    <message>
        <source>another puzzle</source>
        <translation>다른 문제</translation>
    </message>
    <message>
        <source>typed in by the teacher</source>
        <translation>교사가 입력함</translation>
    </message>
    <message>
        <source>corrected by the teacher: %1</source>
        <translation>교사가 고침: %1</translation>
    </message>
    <message>
        <source>answers that differ: %1</source>
        <translation>서로 다른 답: %1</translation>
    </message>
    <message>
        <source>answers to this puzzle: %1</source>
        <translation>이 문제에 대한 답: %1개</translation>
    </message>
</context>
<context>
    <name>sudoku::HintWords</name>
    <message>
        <source>Look at %1: something can be ruled out there.</source>
        <translation>%1을 보세요. 지울 수 있는 후보가 있습니다.</translation>
    </message>
    <message>
        <source>Look at %1: an entry there is wrong.</source>
        <translation>%1을 보세요. 틀린 칸이 있습니다.</translation>
    </message>
    <message>
        <source>No pattern that hints know leads to a digit here. The cell with the fewest candidates is in %1.</source>
        <translation>힌트가 아는 기법으로는 숫자를 정할 수 없습니다. 후보가 가장 적은 칸은 %1에 있습니다.</translation>
    </message>
    <message>
        <source>Look at %1: a digit is forced there.</source>
        <translation>%1을 보세요. 정해지는 숫자가 있습니다.</translation>
    </message>
    <message>
        <source>%1 must be %2: %3 has no other place for it.</source>
        <translation>%1은 %2입니다. %3에서 이 숫자가 들어갈 다른 칸이 없습니다.</translation>
    </message>
    <message>
        <source>%1 must be %2: every other digit is ruled out there.</source>
        <translation>%1은 %2입니다. 다른 숫자는 모두 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Locked candidates: in %1, the %2 can go only in cells of %3. So it goes nowhere else in %3.</source>
        <translation>잠긴 후보: %1에서 %2의 자리는 %3에 속한 칸뿐입니다. 따라서 %3의 다른 칸에는 올 수 없습니다.</translation>
    </message>
    <message>
        <source>Naked pair: two cells of %1 can take only %2. So its other cells cannot.</source>
        <translation>드러난 쌍: %1의 두 칸에는 %2만 올 수 있습니다. 따라서 다른 칸에는 올 수 없습니다.</translation>
    </message>
    <message>
        <source>Naked triple: three cells of %1 can take only %2. So its other cells cannot.</source>
        <translation>드러난 셋: %1의 세 칸에는 %2만 올 수 있습니다. 따라서 다른 칸에는 올 수 없습니다.</translation>
    </message>
    <message>
        <source>Hidden pair: in %1, only two cells can take %2. So they take nothing else.</source>
        <translation>숨은 쌍: %1에서 %2의 자리는 두 칸뿐입니다. 따라서 그 칸에 다른 숫자는 올 수 없습니다.</translation>
    </message>
    <message>
        <source>Hidden triple: in %1, only three cells can take %2. So they take nothing else.</source>
        <translation>숨은 셋: %1에서 %2의 자리는 세 칸뿐입니다. 따라서 그 칸에 다른 숫자는 올 수 없습니다.</translation>
    </message>
    <message>
        <source>X-wing: in %1 and %2, the %3 can go only in %4 and %5. So it goes nowhere else in those two.</source>
        <translation>X-윙: %1과 %2에서 %3의 자리는 %4과 %5뿐입니다. 따라서 그 두 줄의 다른 칸에는 올 수 없습니다.</translation>
    </message>
    <message>
        <source>XY-wing: whichever digit %1 takes, one of its two partners is %2. So no cell that sees both can be %2.</source>
        <translation>XY-윙: %1에 어느 숫자가 오든 짝이 되는 두 칸 중 하나는 %2입니다. 따라서 두 칸을 모두 보는 칸에는 올 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is wrong: in the solution it is %2.</source>
        <translation>%1은 틀렸습니다. 정답은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 is %2 in the solution.</source>
        <translation>%1의 정답은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1은 이제 %2입니다.</translation>
    </message>
</context>
<context>
    <name>sudoku::MarkWords</name>
    <message>
        <source>Another puzzle</source>
        <translation>다른 문제</translation>
    </message>
    <message>
        <source>Clues altered</source>
        <translation>주어진 숫자 바뀜</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>틀림</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완성</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>맞음</translation>
    </message>
    <message>
        <source>Fewer than half of the set clues are there.</source>
        <translation>주어진 숫자가 절반도 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Clues changed or missing: %1.</source>
        <translation>바뀌거나 빠진 주어진 숫자: %1개.</translation>
    </message>
    <message>
        <source>It has no duplicate, but it cannot be completed.</source>
        <translation>중복은 없지만 완성할 수 없습니다.</translation>
    </message>
    <message>
        <source>Wrong entries: %1.</source>
        <translation>틀린 칸: %1개.</translation>
    </message>
    <message>
        <source>Right so far. Empty cells: %1.</source>
        <translation>지금까지는 맞습니다. 빈칸: %1개.</translation>
    </message>
    <message>
        <source>It solves the set puzzle.</source>
        <translation>낸 문제를 맞게 풀었습니다.</translation>
    </message>
    <message>
        <source>the %1 is wrong</source>
        <translation>숫자 %1: 틀림</translation>
    </message>
    <message>
        <source>the clue %1 is missing</source>
        <translation>주어진 숫자 %1: 빠짐</translation>
    </message>
    <message>
        <source>the clue %1 was changed to %2</source>
        <translation>주어진 숫자가 바뀜: %1 → %2</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>백지</translation>
    </message>
    <message>
        <source>Nothing has been filled in.</source>
        <translation>아무것도 채우지 않았습니다.</translation>
    </message>
    <message>
        <source>It gets its mark when its doubts are settled.</source>
        <translation>불확실한 부분을 확인하면 채점됩니다.</translation>
    </message>
</context>
<context>
    <name>sudoku::MethodWords</name>
    <message>
        <source>Three passes</source>
        <translation>세 번 훑기</translation>
    </message>
    <message>
        <source>Bit masks</source>
        <translation>비트 마스크</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Sum to 45</source>
        <translation>합 45</translation>
    </message>
    <message>
        <source>Sum to 511</source>
        <translation>합 511</translation>
    </message>
    <message>
        <source>Solved?</source>
        <translation>완성인가?</translation>
    </message>
    <message>
        <source>Valid?</source>
        <translation>유효한가?</translation>
    </message>
    <message>
        <source>Is the board valid? Go through each row, then each column, then each box, and tick off the digits seen.</source>
        <translation>판이 유효할까요? 각 행, 각 열, 각 블록을 차례로 훑으며 나온 숫자를 표시합니다.</translation>
    </message>
    <message>
        <source>Is the board valid? Read each cell once, and keep a bit for each digit of each row, column and box.</source>
        <translation>판이 유효할까요? 각 칸을 한 번만 읽고, 행·열·블록마다 숫자별로 비트 하나를 둡니다.</translation>
    </message>
    <message>
        <source>Is the board solved? Copy each row, column and box, sort the copy, and expect 1 to 9.</source>
        <translation>판이 완성되었을까요? 각 행·열·블록을 복사해 정렬하면 1부터 9까지여야 합니다.</translation>
    </message>
    <message>
        <source>Is the board solved? 1 + 2 + … + 9 is 45, so add up each row, column and box, and expect 45.</source>
        <translation>판이 완성되었을까요? 1 + 2 + … + 9는 45이므로 각 행·열·블록의 합이 45여야 합니다.</translation>
    </message>
    <message>
        <source>Is the board solved? Add 1, 2, 4, … 256 for the digits 1 to 9. Only nine different digits make 511.</source>
        <translation>판이 완성되었을까요? 숫자 1~9 대신 1, 2, 4, … 256을 더합니다. 아홉 숫자가 모두 달라야 511이 됩니다.</translation>
    </message>
    <message>
        <source>9 flags</source>
        <translation>플래그 9개</translation>
    </message>
    <message>
        <source>27 masks</source>
        <translation>마스크 27개</translation>
    </message>
    <message>
        <source>9 digits</source>
        <translation>숫자 9개</translation>
    </message>
    <message>
        <source>27 counters</source>
        <translation>카운터 27개</translation>
    </message>
    <message>
        <source>%1 is empty, so there is nothing to record.</source>
        <translation>%1은 비어 있어 기록할 것이 없습니다.</translation>
    </message>
    <message>
        <source>%1 holds %2, but %3 already has it, at %4: a duplicate.</source>
        <translation>%1의 숫자는 %2입니다. 같은 숫자가 %4에 이미 있으므로 중복입니다(%3).</translation>
    </message>
    <message>
        <source>%1 is empty, which fails the range check: the board cannot be solved yet.</source>
        <translation>%1은 비어 있어 범위 검사를 통과하지 못합니다. 아직 완성된 판이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is copied, and the copy is now sorted.</source>
        <translation>%1 복사가 끝나 사본을 정렬했습니다.</translation>
    </message>
    <message>
        <source>The method answers yes: solved.</source>
        <translation>이 방법의 답은 &apos;예&apos;, 완성입니다.</translation>
    </message>
    <message>
        <source>The method answers no: not solved.</source>
        <translation>이 방법의 답은 &apos;아니요&apos;, 완성이 아닙니다.</translation>
    </message>
    <message>
        <source>The method answers yes: valid.</source>
        <translation>이 방법의 답은 &apos;예&apos;, 유효합니다.</translation>
    </message>
    <message>
        <source>The method answers no: not valid.</source>
        <translation>이 방법의 답은 &apos;아니요&apos;, 유효하지 않습니다.</translation>
    </message>
    <message>
        <source>The answer is wrong: every sum is 45, and yet there are duplicates. %1.</source>
        <translation>틀린 답입니다. 합은 모두 45이지만 중복이 있습니다. %1.</translation>
    </message>
    <message>
        <source>%1 is empty, so the copy gets a 0.</source>
        <translation>%1은 비어 있어 사본에 0을 넣습니다.</translation>
    </message>
    <message>
        <source>%1 holds %2, which %3 has not had yet, so it is ticked off.</source>
        <translation>%1의 숫자는 %2입니다. %3에서 처음 나왔으므로 표시합니다.</translation>
    </message>
    <message>
        <source>%1 holds %2. Its row, column and box have no %2 yet, so all three record it.</source>
        <translation>%1의 숫자는 %2입니다. 행, 열, 블록에 아직 없으므로 세 곳에 모두 기록합니다.</translation>
    </message>
    <message>
        <source>%1 holds %2, which goes into the copy.</source>
        <translation>%1의 숫자는 %2입니다. 사본에 넣습니다.</translation>
    </message>
    <message>
        <source>%1 holds %2, which is in range, so the counters of its row, column and box go up by %3.</source>
        <translation>%1의 숫자는 %2입니다. 범위 안이므로 행, 열, 블록의 카운터가 %3만큼 늘어납니다.</translation>
    </message>
    <message>
        <source>%1 adds up to %2, as it should.</source>
        <translation>%1의 합은 %2입니다. 맞습니다.</translation>
    </message>
    <message>
        <source>%1 adds up to %2, not %3.</source>
        <translation>%1의 합은 %2입니다. 기대한 값은 %3입니다.</translation>
    </message>
    <message>
        <source>%1, sorted, is 1 to 9, as it should be.</source>
        <translation>%1의 정렬 결과는 1부터 9까지입니다. 맞습니다.</translation>
    </message>
    <message>
        <source>%1, sorted, is not 1 to 9: it has an empty cell.</source>
        <translation>%1의 정렬 결과가 1부터 9까지가 아닙니다. 빈칸이 있습니다.</translation>
    </message>
    <message>
        <source>%1, sorted, is not 1 to 9: a digit repeats.</source>
        <translation>%1의 정렬 결과가 1부터 9까지가 아닙니다. 숫자가 반복됩니다.</translation>
    </message>
    <message>
        <source>%1 begins, and no digit has been seen in it yet.</source>
        <translation>%1 시작입니다. 아직 나온 숫자가 없습니다.</translation>
    </message>
</context>
<context>
    <name>sudoku::ReadWords</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>no board found</source>
        <translation>판을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>the XML is not well formed: %1</source>
        <translation>XML 형식이 잘못되었습니다: %1</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 MiB</source>
        <translation>줄이 %1 MiB 제한보다 깁니다</translation>
    </message>
    <message>
        <source>the document is larger than the limit of %1 MiB</source>
        <translation>문서가 %1 MiB 제한보다 큽니다</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1</source>
        <translation>중첩이 %1단계 제한보다 깊습니다</translation>
    </message>
    <message>
        <source>line %1 has 1 value, a row needs 9</source>
        <translation>%1번째 줄의 값이 1개입니다. 한 행에는 9개가 필요합니다</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %n values, a row needs 9</source>
        <translation>
            <numerusform>%1번째 줄의 값이 %n개입니다. 한 행에는 9개가 필요합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>1 row, a board needs 9</source>
        <translation>행이 1개입니다. 판에는 9개가 필요합니다</translation>
    </message>
    <message numerus="yes">
        <source>%n rows, a board needs 9</source>
        <translation>
            <numerusform>행이 %n개입니다. 판에는 9개가 필요합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>a %1x%1 board, and only 9x9 is supported</source>
        <translation>%1x%1 판입니다. 9x9만 지원합니다</translation>
    </message>
    <message numerus="yes">
        <source>%n values, a board needs 81</source>
        <translation>
            <numerusform>값이 %n개입니다. 판에는 81개가 필요합니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digits: leading zeros may have been lost</source>
        <translation>
            <numerusform>숫자가 %n개입니다. 앞의 0이 사라졌을 수 있습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>81 values in groups, but not nine groups of nine</source>
        <translation>값은 81개이지만 아홉 개씩 아홉 묶음이 아닙니다</translation>
    </message>
    <message>
        <source>%1: a spreadsheet rounded this board to a number</source>
        <translation>%1: 스프레드시트가 이 판을 수로 반올림했습니다</translation>
    </message>
    <message>
        <source>two readings: the board may start at line %1 or at line %2; remove the empty rows that are not part of it</source>
        <translation>두 가지로 읽힙니다. 판이 %1번째 줄 또는 %2번째 줄에서 시작할 수 있습니다. 판에 속하지 않는 빈 행을 지우세요</translation>
    </message>
    <message>
        <source>two readings: the board may start at field %1 or at field %2 of each row; remove the columns that are not part of it</source>
        <translation>두 가지로 읽힙니다. 판이 각 행의 %1번째 또는 %2번째 필드에서 시작할 수 있습니다. 판에 속하지 않는 열을 지우세요</translation>
    </message>
    <message>
        <source>what opens here is never closed: the text may have been cut off</source>
        <translation>여기서 열린 것이 닫히지 않았습니다. 텍스트가 잘렸을 수 있습니다</translation>
    </message>
    <message>
        <source>the record has no field &quot;%1&quot;</source>
        <translation>레코드에 &quot;%1&quot; 필드가 없습니다</translation>
    </message>
    <message>
        <source>no board in field &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 필드에 판이 없습니다</translation>
    </message>
    <message>
        <source>the move log is not replayed: this is the board before those moves</source>
        <translation>수순 기록은 재생하지 않습니다. 그 수를 두기 전의 판입니다</translation>
    </message>
    <message>
        <source>some locks or notes no longer fit the grid, and were left out</source>
        <translation>일부 잠금이나 메모가 판과 맞지 않아 제외했습니다</translation>
    </message>
    <message>
        <source>field &quot;%1&quot; holds another board, which is not read</source>
        <translation>&quot;%1&quot; 필드의 다른 판은 읽지 않았습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a digit nor an empty cell</source>
        <translation>숫자도 빈칸도 아닙니다: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 is outside the range 1 to 9</source>
        <translation>1~9 범위를 벗어납니다: %1</translation>
    </message>
    <message>
        <source>a pipe or a device, not a file</source>
        <translation>파일이 아니라 파이프 또는 장치입니다</translation>
    </message>
    <message>
        <source>a link to a folder, which is not followed: open it by itself</source>
        <translation>폴더에 대한 링크는 따라가지 않습니다. 따로 여세요</translation>
    </message>
    <message>
        <source>it holds no files</source>
        <translation>들어 있는 파일이 없습니다</translation>
    </message>
    <message>
        <source>an old or binary Excel workbook (.xls or .xlsb): save it as .xlsx, or copy the nine rows and paste them</source>
        <translation>이전 형식 또는 바이너리 Excel 통합 문서(.xls, .xlsb)입니다. .xlsx로 저장하거나 아홉 행을 복사해 붙여 넣으세요</translation>
    </message>
    <message>
        <source>a Word or Writer document: copy the grid and paste it</source>
        <translation>Word 또는 Writer 문서입니다. 격자를 복사해 붙여 넣으세요</translation>
    </message>
    <message>
        <source>an office document of a kind that is not read: save it as .xlsx, or copy the grid and paste it</source>
        <translation>읽을 수 없는 종류의 오피스 문서입니다. .xlsx로 저장하거나 격자를 복사해 붙여 넣으세요</translation>
    </message>
    <message>
        <source>a compressed archive that is not a zip: unpack it first</source>
        <translation>zip이 아닌 압축 파일입니다. 먼저 압축을 푸세요</translation>
    </message>
    <message>
        <source>it is encrypted: save or unpack it without its password</source>
        <translation>암호화되어 있습니다. 암호 없이 저장하거나 압축을 푸세요</translation>
    </message>
    <message>
        <source>a damaged or incomplete zip archive or workbook</source>
        <translation>손상되었거나 완전하지 않은 zip 파일 또는 통합 문서입니다</translation>
    </message>
    <message>
        <source>a damaged zip archive or workbook: %1</source>
        <translation>손상된 zip 파일 또는 통합 문서입니다: %1</translation>
    </message>
    <message>
        <source>this format needs %1, and the program was built without it</source>
        <translation>이 형식에는 %1이(가) 필요하지만 프로그램이 그것 없이 빌드되었습니다</translation>
    </message>
    <message>
        <source>an element has more attributes than the limit of %1</source>
        <translation>요소의 속성이 한도인 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>the archive has more files than the limit of %1</source>
        <translation>압축 파일 안의 파일이 한도인 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>unpacked, it is larger than the limit of %1 MiB</source>
        <translation>압축을 풀면 한도인 %1 MiB보다 큽니다</translation>
    </message>
    <message>
        <source>unpacked, the archive is larger than the limit of %1 GiB</source>
        <translation>압축을 모두 풀면 한도인 %1 GiB보다 큽니다</translation>
    </message>
    <message>
        <source>the archive is larger than the limit of %1 MiB for a pipe: give it as a file</source>
        <translation>압축 파일이 파이프의 한도인 %1 MiB보다 큽니다. 파일로 지정하세요</translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1</source>
        <translation>압축 파일이 한도인 %1단계보다 깊게 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>the sheet is larger than the limit of %1 cells</source>
        <translation>시트가 한도인 %1칸보다 큽니다</translation>
    </message>
    <message>
        <source>the page is past the limit of %1 MiB, or has too many tags: copy the table and paste it</source>
        <translation>페이지가 한도인 %1 MiB를 넘거나 태그가 너무 많습니다. 표를 복사해 붙여 넣으세요</translation>
    </message>
    <message>
        <source>the digits span %1 by %2 cells, and a board needs 9 by 9</source>
        <translation>숫자가 %1×%2칸에 걸쳐 있지만 판은 9×9여야 합니다</translation>
    </message>
    <message>
        <source>an outer row or column of the board is empty, so its edges are not known: draw a border round it</source>
        <translation>판의 바깥쪽 행이나 열이 비어 있어 경계를 알 수 없습니다. 판 둘레에 테두리를 그리세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands in a list of boards, and is none</source>
        <translation>판 목록에 있는 &quot;%1&quot;은(는) 판이 아닙니다</translation>
    </message>
    <message>
        <source>something here looks like a board, and was not read</source>
        <translation>여기에 판처럼 보이는 것이 있지만 읽지 않았습니다</translation>
    </message>
    <message>
        <source>this looks like a row, and belongs to no board</source>
        <translation>행처럼 보이지만 어느 판에도 속하지 않습니다</translation>
    </message>
    <message>
        <source>a block of formulas is not read, since the workbook has a typed board</source>
        <translation>직접 입력한 판이 있으므로 수식으로만 된 영역은 읽지 않습니다</translation>
    </message>
    <message>
        <source>this may be a header, and was taken as the first row; if it is one, there are only 8 rows</source>
        <translation>머리글일 수 있지만 첫 행으로 읽었습니다. 머리글이라면 행이 8개뿐입니다</translation>
    </message>
    <message>
        <source>an empty field was taken as an empty cell, though a value may have been lost</source>
        <translation>빈 필드를 빈 칸으로 읽었지만 값이 빠졌을 수도 있습니다</translation>
    </message>
    <message>
        <source>numbers of several digits were taken as the candidates of empty cells</source>
        <translation>여러 자리 수를 빈 칸의 후보로 읽었습니다</translation>
    </message>
    <message>
        <source>the order of the 81 values is not evident, and was taken to be row by row</source>
        <translation>81개 값의 순서가 분명하지 않아 행 순서로 읽었습니다</translation>
    </message>
    <message>
        <source>an outer row or column is empty, so the board&apos;s edges were taken from what is around it</source>
        <translation>바깥쪽 행이나 열이 비어 있어 주변 내용으로 판의 경계를 정했습니다</translation>
    </message>
    <message>
        <source>%1, row %2, column %3: %4</source>
        <translation>%1, %2행 %3열: %4</translation>
    </message>
    <message>
        <source>a picture in the %1 format, which cannot be decoded here: save it as JPEG or PNG</source>
        <translation>여기서 해독할 수 없는 %1 형식의 그림입니다. JPEG 또는 PNG로 저장하세요</translation>
    </message>
    <message>
        <source>a damaged or incomplete picture or PDF document</source>
        <translation>손상되었거나 불완전한 그림 또는 PDF 문서입니다</translation>
    </message>
    <message>
        <source>no 9x9 grid was found in the picture</source>
        <translation>그림에서 9x9 격자를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>a grid of letters or black squares, not a Sudoku</source>
        <translation>스도쿠가 아니라 글자나 검은 칸이 있는 격자입니다</translation>
    </message>
    <message>
        <source>a grid is cut off by the edge of the picture, and was not read</source>
        <translation>그림 가장자리에서 잘린 격자는 읽지 않았습니다</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB: save it at a smaller size</source>
        <translation>한도인 %1 MiB보다 큽니다. 더 작은 크기로 저장하세요</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 megapixels: save it at a smaller size</source>
        <translation>한도인 %1메가픽셀보다 큽니다. 더 작은 크기로 저장하세요</translation>
    </message>
    <message>
        <source>it has more pages than the limit of %1: split it</source>
        <translation>쪽 수가 한도인 %1쪽을 넘습니다. 파일을 나누세요</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>Line %1, character %2: %3</source>
        <translation>%1번째 줄 %2번째 글자: %3</translation>
    </message>
    <message>
        <source>a Hangul document (.hwp or .hwpx): copy the grid and paste it</source>
        <translation>한글 문서(.hwp 또는 .hwpx)입니다. 표를 복사해서 붙여 넣으세요</translation>
    </message>
    <message>
        <source>an office document in flat XML, such as .fods: save it as .ods or .xlsx</source>
        <translation>.fods 같은 플랫 XML 문서입니다. .ods나 .xlsx로 저장하세요</translation>
    </message>
    <message>
        <source>it is compressed by a method that is not read, such as Deflate64: unpack the zip first</source>
        <translation>Deflate64처럼 읽을 수 없는 방식으로 압축되어 있습니다. zip을 먼저 푸세요</translation>
    </message>
    <message>
        <source>this board breaks the regular spacing of the others, so a row or a column of it may have been lost</source>
        <translation>이 판만 다른 판들과 간격이 다릅니다. 행이나 열이 빠졌을 수 있습니다</translation>
    </message>
    <message>
        <source>a hidden board is here, and was not read</source>
        <translation>여기에 숨겨진 판이 있으며, 읽지 않았습니다</translation>
    </message>
    <message>
        <source>this digit stands in a smaller cell than the others, and may be a note</source>
        <translation>이 숫자는 다른 칸보다 작은 칸에 있어 메모일 수 있습니다</translation>
    </message>
    <message>
        <source>this cell holds a picture, which was not read: a digit may be missing</source>
        <translation>이 칸에는 그림이 있어 읽지 못했습니다. 숫자가 빠졌을 수 있습니다</translation>
    </message>
    <message>
        <source>the page has fields to type in, and the browser may not have copied what was typed</source>
        <translation>페이지에 입력란이 있는데, 브라우저가 입력한 내용을 복사하지 않았을 수 있습니다</translation>
    </message>
    <message>
        <source>something that was typed on this page could not be drawn, so digits may be missing: print it to a new PDF</source>
        <translation>이 쪽에 입력된 내용 일부를 그릴 수 없어 숫자가 빠졌을 수 있습니다. 새 PDF로 인쇄해 보세요</translation>
    </message>
    <message>
        <source>another grid is cut off by the edge of the picture, and was not read</source>
        <translation>또 다른 격자가 그림 가장자리에서 잘려 있어 읽지 않았습니다</translation>
    </message>
    <message>
        <source>the picture has another grid, which could not be read as a Sudoku</source>
        <translation>그림에 격자가 하나 더 있지만 스도쿠로 읽을 수 없었습니다</translation>
    </message>
    <message>
        <source>the grid’s frame is not clear, so the board may be a row or a column off</source>
        <translation>격자의 테두리가 분명하지 않아 판이 한 행이나 한 열 어긋났을 수 있습니다</translation>
    </message>
    <message>
        <source>pencil marks were left out in 1 cell</source>
        <translation>1칸의 메모는 읽지 않았습니다</translation>
    </message>
    <message numerus="yes">
        <source>pencil marks were left out in %n cells</source>
        <translation>
            <numerusform>%n칸의 메모는 읽지 않았습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>판 %1</translation>
    </message>
    <message>
        <source>binary data, not text; if it is UTF-16 with no byte order mark, save it as UTF-8</source>
        <translation>텍스트가 아닌 이진 데이터입니다. 바이트 순서 표시가 없는 UTF-16이라면 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>the grid’s regions are not 3x3 boxes, and only the standard rules are supported</source>
        <translation>격자의 구역이 3x3 상자가 아닙니다. 표준 규칙만 지원합니다</translation>
    </message>
    <message>
        <source>doubtful cells: %1</source>
        <translation>불확실한 칸: %1</translation>
    </message>
    <message>
        <source>the whole board was saved as doubtful, and has not been confirmed</source>
        <translation>판 전체가 불확실한 상태로 저장되었고 아직 확인되지 않았습니다</translation>
    </message>
    <message>
        <source>a row is missing or extra somewhere in this stack of boards, so this one may be out of step</source>
        <translation>이어진 판들 어딘가에 행이 빠졌거나 남아서 이 판이 어긋났을 수 있습니다</translation>
    </message>
    <message>
        <source>some text here is not UTF-8, so its letters are wrong: save the file as UTF-8</source>
        <translation>이곳의 텍스트가 UTF-8이 아니어서 글자가 깨졌습니다. 파일을 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>the name is not UTF-8, so its letters may be wrong: unpack the zip where it was made, or pack it with UTF-8 names</source>
        <translation>이름이 UTF-8이 아니어서 글자가 깨졌을 수 있습니다. zip을 만든 곳에서 풀거나 UTF-8 이름으로 다시 압축하세요</translation>
    </message>
    <message numerus="yes">
        <source>a row is missing or extra somewhere, so the answers for the %n boards before this place, from line %1 on, are withdrawn</source>
        <translation>
            <numerusform>어딘가에 행이 빠졌거나 남아서, %1번째 줄부터 이곳 앞까지 판 %n개의 답을 철회합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>a colour or a style rule may hide or show a digit here</source>
        <translation>색이나 스타일 규칙이 이곳의 숫자를 숨기거나 보이게 할 수 있습니다</translation>
    </message>
    <message>
        <source>an empty folder</source>
        <translation>빈 폴더</translation>
    </message>
    <message>
        <source>a marking file: open it by itself in the window, sudoku-validator</source>
        <translation>채점 파일입니다. sudoku-validator 창에서 이 파일만 여세요</translation>
    </message>
</context>
<context>
    <name>sudoku::SolverWords</name>
    <message>
        <source>No solution</source>
        <translation>해 없음</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>해가 하나</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>해가 여러 개</translation>
    </message>
    <message>
        <source>With %1 there, it has one solution</source>
        <translation>이 칸이 %1일 때 해가 하나입니다</translation>
    </message>
    <message>
        <source>With this digit one cell to the left, it has one solution</source>
        <translation>이 숫자를 왼쪽으로 한 칸 옮기면 해가 하나입니다</translation>
    </message>
    <message>
        <source>With this digit one cell to the right, it has one solution</source>
        <translation>이 숫자를 오른쪽으로 한 칸 옮기면 해가 하나입니다</translation>
    </message>
    <message>
        <source>A blank typed twice? With the rest of the row one cell to the left, it has one solution</source>
        <translation>빈칸을 두 번 입력했나요? 행의 나머지를 왼쪽으로 한 칸 옮기면 해가 하나입니다</translation>
    </message>
    <message>
        <source>A blank left out? With the rest of the row one cell to the right, it has one solution</source>
        <translation>빈칸을 빠뜨렸나요? 행의 나머지를 오른쪽으로 한 칸 옮기면 해가 하나입니다</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>A blank left out before this cell? With all the rest one cell on, it has one solution</source>
        <translation>이 칸 앞에서 빈칸을 빠뜨렸나요? 나머지를 모두 한 칸 뒤로 밀면 해가 하나입니다</translation>
    </message>
    <message>
        <source>One blank too many here? With all the rest one cell back, it has one solution</source>
        <translation>여기에 빈칸을 하나 더 넣었나요? 나머지를 모두 한 칸 앞으로 당기면 해가 하나입니다</translation>
    </message>
    <message>
        <source>With this cell empty, it has one solution</source>
        <translation>이 칸을 비우면 해가 하나입니다</translation>
    </message>
</context>
<context>
    <name>sudoku::check::CommandLine</name>
    <message>
        <source>Prints true for each Sudoku board that has no duplicate, and false for each that has.</source>
        <translation>중복이 없는 스도쿠 판에는 true를, 있는 판에는 false를 출력합니다.</translation>
    </message>
    <message>
        <source>Answer true only if the board is complete and correct.</source>
        <translation>판이 완성되고 올바를 때만 true로 답합니다.</translation>
    </message>
    <message>
        <source>Give the reasons after each answer.</source>
        <translation>각 답 뒤에 이유를 표시합니다.</translation>
    </message>
    <message>
        <source>Print one JSON object for each board.</source>
        <translation>판마다 JSON 객체 하나를 출력합니다.</translation>
    </message>
    <message>
        <source>Print the boards themselves, as comma or line.</source>
        <translation>판 자체를 comma 또는 line 형식으로 출력합니다.</translation>
    </message>
    <message>
        <source>Take the board from this field of each record.</source>
        <translation>각 레코드의 이 필드에서 판을 읽습니다.</translation>
    </message>
    <message>
        <source>Print the answer of a classroom method: passes, bitmask, sort or sum.</source>
        <translation>수업용 방법의 답을 출력합니다: passes, bitmask, sort, sum.</translation>
    </message>
    <message>
        <source>With --method, list its steps first.</source>
        <translation>--method와 함께 쓰면 단계를 먼저 나열합니다.</translation>
    </message>
    <message>
        <source>Print none, unique or multiple: how many solutions there are.</source>
        <translation>해의 개수를 none, unique, multiple로 출력합니다.</translation>
    </message>
    <message>
        <source>--to takes comma or line, not &quot;%1&quot;.</source>
        <translation>--to의 값은 comma 또는 line입니다. 받은 값: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--method takes passes, bitmask, sort or sum, not &quot;%1&quot;.</source>
        <translation>--method의 값은 passes, bitmask, sort, sum 중 하나입니다. 받은 값: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--trace needs --method.</source>
        <translation>--trace에는 --method가 필요합니다.</translation>
    </message>
    <message>
        <source>--field takes a name, or a number from 1.</source>
        <translation>--field의 값은 이름 또는 1 이상의 번호입니다.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>경고: %1</translation>
    </message>
    <message>
        <source>Board files, archives or folders. With none, or with -, standard input.</source>
        <translation>판 파일, 압축 파일 또는 폴더. 없거나 -이면 표준 입력.</translation>
    </message>
    <message>
        <source>With --against, print a CSV with one row for each pupil.</source>
        <translation>--against와 함께 쓰면 학생마다 한 행씩 CSV를 출력합니다.</translation>
    </message>
    <message>
        <source>--gradebook needs --against.</source>
        <translation>--gradebook에는 --against가 필요합니다.</translation>
    </message>
    <message>
        <source>Exit status: 0 if every answer is true (or unique, or right), 1 if some answer is not,
2 if some answer is unsure, anything could not be read or written, or the options are wrong.</source>
        <translation>종료 상태: 모든 답이 true(또는 unique, right)이면 0, 아닌 답이 있으면 1,
unsure인 답이 있거나 읽기·쓰기에 실패했거나 옵션이 잘못되었으면 2.</translation>
    </message>
    <message>
        <source>Mark each board against the puzzles in FILE: print right, unfinished, blank, wrong, altered or other.</source>
        <translation>각 판을 FILE의 퍼즐에 대해 채점하여 right, unfinished, blank, wrong, altered, other 중 하나를 출력합니다.</translation>
    </message>
</context>
<context>
    <name>sudoku::terminal::Program</name>
    <message>
        <source>cannot write the output: %1</source>
        <translation>출력을 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Try %1 --help.</source>
        <translation>%1 --help를 참고하세요.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 옵션과 --%2 옵션은 함께 쓸 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>sudoku::trial::ClassTrial</name>
    <message>
        <source>Not tried: %1.</source>
        <translation>시험하지 않음: %1.</translation>
    </message>
    <message>
        <source>Its isValidSudoku was called as on LeetCode.</source>
        <translation>LeetCode에서처럼 isValidSudoku를 호출했습니다.</translation>
    </message>
    <message>
        <source>It was run with %1.</source>
        <translation>실행 옵션: %1.</translation>
    </message>
    <message>
        <source>It does not build: %1</source>
        <translation>빌드되지 않습니다: %1</translation>
    </message>
    <message>
        <source>Not tried: there is no program, and no source in C, C++, Python or Java.</source>
        <translation>시험하지 않음: 프로그램도 없고 C, C++, Python, Java 소스도 없습니다.</translation>
    </message>
    <message>
        <source>Not tried: there are more than %1 programs.</source>
        <translation>시험하지 않음: 프로그램이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Pupils done: %1 of %2</source>
        <translation>학생 %2명 중 %1명 완료</translation>
    </message>
    <message>
        <source>It uses %1, which only Visual Studio has: build it there, or ask for it in standard C.</source>
        <translation>Visual Studio에만 있는 %1을(를) 사용합니다. 그곳에서 빌드하거나 표준 C로 다시 받으세요.</translation>
    </message>
    <message>
        <source>It opens the fixed file “%1”: it must read standard input, or the file that its last argument names.</source>
        <translation>고정된 파일 “%1”을(를) 엽니다. 표준 입력이나 마지막 인수로 지정된 파일을 읽어야 합니다.</translation>
    </message>
    <message>
        <source>Its programs score differently (%1): name the one that counts.</source>
        <translation>프로그램마다 점수가 다릅니다(%1). 채점할 프로그램을 지정하세요.</translation>
    </message>
</context>
<context>
    <name>sudoku::trial::CommandLine</name>
    <message>
        <source>cannot write to %1: %2</source>
        <translation>%1에 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Boards written: %1.</source>
        <translation>저장한 판: %1개.</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>%2개 중 %1번째 판</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>시작할 수 없습니다(%1): %2</translation>
    </message>
    <message>
        <source>Runs a Sudoku validator once for each test board, with the board on standard input, and tells what it gets wrong.</source>
        <translation>시험용 판마다 스도쿠 검사기를 한 번씩 실행하여 표준 입력으로 판을 주고, 무엇을 틀리는지 알려 줍니다.</translation>
    </message>
    <message>
        <source>The validator and its arguments. No shell is involved.</source>
        <translation>검사기와 그 인수. 셸은 거치지 않습니다.</translation>
    </message>
    <message>
        <source>Ask &quot;solved?&quot; of full boards, in place of &quot;valid?&quot;.</source>
        <translation>&quot;유효한가?&quot; 대신 가득 찬 판에 &quot;완성인가?&quot;를 묻습니다.</translation>
    </message>
    <message>
        <source>The words that mean yes; by default true.</source>
        <translation>&quot;예&quot;를 뜻하는 말. 기본값은 true.</translation>
    </message>
    <message>
        <source>The words that mean no; by default false.</source>
        <translation>&quot;아니요&quot;를 뜻하는 말. 기본값은 false.</translation>
    </message>
    <message>
        <source>Try every pair of cells that share a row, a column or a box.</source>
        <translation>같은 행, 열, 블록에 있는 모든 칸의 쌍을 시험합니다.</translation>
    </message>
    <message>
        <source>Write the boards and answers as NAME.in and NAME.out, and run nothing.</source>
        <translation>판과 답을 NAME.in과 NAME.out으로 저장하고 아무것도 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>Print the report as JSON.</source>
        <translation>보고서를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>The limit for one run; by default 2.</source>
        <translation>한 번 실행의 제한 시간. 기본값은 2.</translation>
    </message>
    <message>
        <source>--yes and --no take two different texts.</source>
        <translation>--yes와 --no에는 서로 다른 말을 써야 합니다.</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds, above 0 and up to %1.</source>
        <translation>--timeout에는 0보다 크고 %1 이하인 초 단위 수를 써야 합니다.</translation>
    </message>
    <message>
        <source>Name the validator after --, as in: sudoku-try -- python3 validator.py</source>
        <translation>-- 뒤에 검사기를 쓰세요. 예: sudoku-try -- python3 validator.py</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <translation>설치되어 있지 않습니다: %1</translation>
    </message>
    <message>
        <source>To build a source, or to try a class&apos;s folder, use --each.</source>
        <translation>소스를 빌드하거나 학급 폴더를 시험하려면 --each를 쓰세요.</translation>
    </message>
    <message>
        <source>Only one program was tried, with the others as its arguments. To try them all, use --each.</source>
        <translation>프로그램 하나만 시험했고 나머지는 그 인수로 넘겼습니다. 모두 시험하려면 --each를 쓰세요.</translation>
    </message>
    <message>
        <source>There are no files in %1.</source>
        <translation>%1에 파일이 없습니다.</translation>
    </message>
    <message>
        <source>How a board is written: comma (the default), spaces, digits or line.</source>
        <translation>판을 적는 형식: comma(기본값), spaces, digits, line.</translation>
    </message>
    <message>
        <source>Give the board as a file, named in a last argument.</source>
        <translation>판을 파일로 주고, 그 이름을 마지막 인수로 넘깁니다.</translation>
    </message>
    <message>
        <source>Take the exit status for the answer: 0 is yes, 1 is no.</source>
        <translation>종료 상태를 답으로 봅니다. 0은 예, 1은 아니요입니다.</translation>
    </message>
    <message>
        <source>Find out how the validator reads and answers, where no option says so.</source>
        <translation>옵션으로 정하지 않은 입력 방식과 답하는 방식을 알아냅니다.</translation>
    </message>
    <message>
        <source>In place of a command, take pupils&apos; programs or a class&apos;s folder. Build each, detect, and score it.</source>
        <translation>명령 대신 학생들의 프로그램이나 학급 폴더를 받습니다. 각각 빌드하고 방식을 알아내어 점수를 매깁니다.</translation>
    </message>
    <message>
        <source>With --each, print a CSV with one row for each pupil.</source>
        <translation>--each와 함께 쓰면 학생마다 한 행씩 CSV를 출력합니다.</translation>
    </message>
    <message>
        <source>--csv needs --each.</source>
        <translation>--csv에는 --each가 필요합니다.</translation>
    </message>
    <message>
        <source>Name the pupils&apos; programs or their folder, as in: sudoku-try --each class/</source>
        <translation>학생들의 프로그램이나 그 폴더를 지정하세요. 예: sudoku-try --each class/</translation>
    </message>
    <message>
        <source>--input takes comma, spaces, digits or line, not &quot;%1&quot;.</source>
        <translation>--input에는 comma, spaces, digits, line 중 하나를 씁니다(&quot;%1&quot; 아님).</translation>
    </message>
    <message>
        <source>Pupils with no score: %1 of %2.</source>
        <translation>점수가 없는 학생: %2명 중 %1명.</translation>
    </message>
    <message>
        <source>No sandbox can be started, so nothing was run (%1). Install bubblewrap, and allow it user namespaces: on Ubuntu 24.04, load the profile bwrap-userns-restrict from apparmor-profiles. To run the programs with all your rights, use --no-sandbox.</source>
        <translation>샌드박스를 시작할 수 없어 아무것도 실행하지 않았습니다(%1). bubblewrap을 설치하고 사용자 네임스페이스를 허용하세요. Ubuntu 24.04에서는 apparmor-profiles의 bwrap-userns-restrict 프로필을 불러오세요. 사용자의 모든 권한으로 프로그램을 실행하려면 --no-sandbox를 쓰세요.</translation>
    </message>
    <message>
        <source>Run the programs with all your rights, where no sandbox can be started.</source>
        <translation>샌드박스를 시작할 수 없는 곳에서 사용자의 모든 권한으로 프로그램을 실행합니다.</translation>
    </message>
    <message>
        <source>Exit status: 0 if every answer is right, 1 if not or if there is no score, 2 if a program, a compiler or the sandbox cannot be started.</source>
        <translation>종료 상태: 모든 답이 맞으면 0, 아니거나 점수가 없으면 1, 프로그램·컴파일러·샌드박스를 시작할 수 없으면 2.</translation>
    </message>
    <message>
        <source>cannot read %1</source>
        <translation>읽을 수 없습니다: %1</translation>
    </message>
</context>
<context>
    <name>sudoku::trial::Fairness</name>
    <message>
        <source>It reads nothing: the board is on standard input, or with --file in a file that is named in its last argument.</source>
        <translation>아무것도 읽지 않습니다. 판은 표준 입력으로 주어지며, --file을 쓰면 마지막 인수로 지정된 파일로 주어집니다.</translation>
    </message>
    <message>
        <source>It answers, but does not end, as if it asked for another board: it must stop at the end of its input.</source>
        <translation>답은 하지만 다른 판을 기다리는 것처럼 끝나지 않습니다. 입력이 끝나면 멈춰야 합니다.</translation>
    </message>
    <message>
        <source>It had to be ended. If it is only slow, give it more time with --timeout.</source>
        <translation>강제로 종료했습니다. 느릴 뿐이라면 --timeout으로 시간을 더 주세요.</translation>
    </message>
    <message>
        <source>It does not always answer in words whose meaning is certain: name its words with --yes and --no, or use --status.</source>
        <translation>뜻이 확실한 말로 답하지 않을 때가 있습니다. --yes와 --no로 그 말을 지정하거나 --status를 쓰세요.</translation>
    </message>
    <message>
        <source>It fails on every board, and may expect another form of input: see --input and --file.</source>
        <translation>모든 판에서 실패합니다. 다른 입력 형식을 기대하는 것일 수 있습니다. --input과 --file을 참고하세요.</translation>
    </message>
    <message>
        <source>It answers the other question, “solved?”, and not “valid?”: use --solved to score that.</source>
        <translation>“유효한가?”가 아니라 “풀렸는가?”라는 다른 질문에 답합니다. 그것을 채점하려면 --solved를 쓰세요.</translation>
    </message>
    <message>
        <source>What it prints could mean yes as well as no: name its words with --yes and --no, or use --status.</source>
        <translation>출력이 예일 수도, 아니요일 수도 있습니다. --yes와 --no로 그 말을 지정하거나 --status를 쓰세요.</translation>
    </message>
    <message>
        <source>It gives every board the same answer, so it may expect another form of input: see --input and --file.</source>
        <translation>모든 판에 같은 답을 합니다. 다른 입력 형식을 기대하는 것일 수 있습니다. --input과 --file을 참고하세요.</translation>
    </message>
    <message>
        <source>It is wrong so often that it may expect another form of input. If it should read this one, say so with --input.</source>
        <translation>너무 자주 틀려서 다른 입력 형식을 기대하는 것일 수 있습니다. 이 형식을 읽어야 한다면 --input으로 지정하세요.</translation>
    </message>
</context>
<context>
    <name>sudoku::trial::Report</name>
    <message>
        <source>Every answer is right: %1 of %1.</source>
        <translation>모든 답이 맞습니다: %1개 중 %1개.</translation>
    </message>
    <message>
        <source>Right answers: %1 of %2.</source>
        <translation>맞은 답: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>Said &quot;%1&quot; where &quot;%2&quot; is right</source>
        <translation>정답 &quot;%2&quot; 대신 &quot;%1&quot; 출력</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>비정상 종료</translation>
    </message>
    <message>
        <source>Timed out after %L1 s, and was ended</source>
        <translation>제한 시간 %L1초를 넘겨 종료함</translation>
    </message>
    <message>
        <source>Flooded its output, and was ended</source>
        <translation>출력이 너무 많아 종료함</translation>
    </message>
    <message>
        <source>Not tried, since it had to be ended so often</source>
        <translation>너무 자주 종료해야 해서 시험하지 않음</translation>
    </message>
    <message>
        <source>The simplest board that it fails on, ready to paste into the window:</source>
        <translation>틀린 판 가운데 가장 단순한 것입니다. 창에 그대로 붙여 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>The right answer is &quot;%1&quot;.</source>
        <translation>정답은 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>아무것도 출력하지 않았습니다.</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>출력한 내용:</translation>
    </message>
    <message>
        <source>It crashed with signal %1.</source>
        <translation>%1번 시그널로 비정상 종료했습니다.</translation>
    </message>
    <message>
        <source>It ended with exit status %1.</source>
        <translation>끝났을 때의 종료 상태: %1.</translation>
    </message>
    <message>
        <source>Score: %1 of 100.</source>
        <translation>점수: 100점 중 %1점.</translation>
    </message>
    <message>
        <source>Detected: it needs no options.</source>
        <translation>알아낸 방식: 옵션이 필요 없습니다.</translation>
    </message>
    <message>
        <source>Detected: %1</source>
        <translation>알아낸 방식: %1</translation>
    </message>
    <message>
        <source>It prints &quot;%1&quot; and then &quot;%2&quot;, and only on boards that deserve the first. Is a return missing?</source>
        <translation>&quot;%1&quot; 다음에 &quot;%2&quot;도 출력하며, 앞의 답이 맞는 판에서만 그렇습니다. return을 빠뜨렸나요?</translation>
    </message>
    <message>
        <source>Can it read this input? With --detect, other ways to read and to answer are tried.</source>
        <translation>이 입력을 읽을 수 있나요? --detect를 쓰면 다른 읽기 방식과 답하기 방식도 시도합니다.</translation>
    </message>
    <message>
        <source>No score.</source>
        <translation>점수 없음.</translation>
    </message>
    <message>
        <source>Gave no clear answer; &quot;%1&quot; or &quot;%2&quot; was expected</source>
        <translation>분명한 답이 없음(&quot;%1&quot; 또는 &quot;%2&quot; 필요)</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::BoardModel</name>
    <message>
        <source>typing</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>메모 %1</translation>
    </message>
    <message>
        <source>duplicate in %1</source>
        <translation>%1에서 중복</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>표시됨</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>불확실함</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>주어진 숫자</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>고침</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::BoardTable</name>
    <message>
        <source>Boards</source>
        <translation>판 목록</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::CodeView</name>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::CornerEditor</name>
    <message>
        <source>Top left corner</source>
        <translation>왼쪽 위 모서리</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>오른쪽 위 모서리</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>오른쪽 아래 모서리</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>왼쪽 아래 모서리</translation>
    </message>
    <message>
        <source>Place the Corners</source>
        <translation>모서리 지정</translation>
    </message>
    <message>
        <source>Turn the picture upright, and drag the four handles to the corners of the grid. Or choose a handle with Tab, and move it with the arrow keys; Shift is faster.</source>
        <translation>그림을 똑바로 돌린 뒤 네 손잡이를 격자의 모서리로 끄세요. Tab으로 손잡이를 고르고 화살표 키로 옮길 수도 있습니다. Shift를 누르면 더 빠릅니다.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>읽기</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>왼쪽으로 회전(&amp;L)</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>오른쪽으로 회전(&amp;R)</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::DiagnosticNotice</name>
    <message>
        <source>Place the Corners…</source>
        <translation>모서리 지정…</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>“%1” 파일을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Show the Line</source>
        <translation>해당 줄 보기</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Dialogs</name>
    <message>
        <source>&amp;Discard</source>
        <translation>저장 안 함(&amp;D)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>덮어쓰기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>다시 불러오기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>내 변경 유지(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open Instead</source>
        <translation>대신 열기(&amp;O)</translation>
    </message>
    <message>
        <source>Paste Only the &amp;First</source>
        <translation>첫 판만 붙여넣기(&amp;F)</translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation>파일(&amp;F)…</translation>
    </message>
    <message>
        <source>The &amp;Board on Show</source>
        <translation>지금 보이는 판(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>계속(&amp;G)</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>Leave Such Cells &amp;Empty</source>
        <translation>그런 칸은 비워 두기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open with That Row in Doubt</source>
        <translation>그 행을 불확실로 두고 열기(&amp;O)</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::DiskFollower</name>
    <message>
        <source>The list is out of date: its files have changed on disk.</source>
        <translation>목록이 최신이 아닙니다. 디스크의 파일이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>다시 읽기</translation>
    </message>
    <message>
        <source>Open it again to see the changes.</source>
        <translation>바뀐 내용을 보려면 다시 여세요.</translation>
    </message>
    <message>
        <source>No board can be read there now.</source>
        <translation>지금은 읽을 수 있는 판이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk, and what is open stays as it was.</source>
        <translation>디스크의 “%1”이(가) 바뀌었지만 열려 있는 내용은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>디스크의 “%1” 파일이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>The board here has unsaved changes too. Undo brings them back after a reload.</source>
        <translation>이 판에도 저장하지 않은 변경이 있습니다. 다시 불러온 뒤 실행 취소로 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk, and was read again.</source>
        <translation>디스크의 “%1”이(가) 바뀌어 다시 읽었습니다.</translation>
    </message>
    <message>
        <source>1 board is no longer in it.</source>
        <translation>판 1개가 없어졌습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln boards are no longer in it.</source>
        <translation>
            <numerusform>판 %Ln개가 없어졌습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Corrections that were left out, since their boards have changed or gone: %L1.</source>
        <translation>판이 바뀌거나 없어져서 빠진 수정: %L1개.</translation>
    </message>
    <message>
        <source>Undo brings back what was here.</source>
        <translation>실행 취소로 이전 내용을 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Reading was stopped, so the list is incomplete.</source>
        <translation>읽기를 중지하여 목록이 완전하지 않습니다.</translation>
    </message>
    <message>
        <source>Boards that can no longer be read there, and stay as they were: %L1.</source>
        <translation>더는 읽을 수 없어 그대로 둔 판: %L1개.</translation>
    </message>
    <message>
        <source>Boards that you had moved or removed are back in their places.</source>
        <translation>옮기거나 삭제한 판은 원래 자리로 돌아왔습니다.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Document</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>다시 불러오기</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Example</name>
    <message>
        <source>Example A</source>
        <translation>예제 A</translation>
    </message>
    <message>
        <source>valid, though far from full</source>
        <translation>많이 비었지만 유효합니다</translation>
    </message>
    <message>
        <source>Example B</source>
        <translation>예제 B</translation>
    </message>
    <message>
        <source>one wrong digit, in the very last cell</source>
        <translation>맨 마지막 칸의 숫자 하나가 틀렸습니다</translation>
    </message>
    <message>
        <source>Row only</source>
        <translation>행에서만</translation>
    </message>
    <message>
        <source>a duplicate that no column or box shows</source>
        <translation>열과 블록에서는 보이지 않는 중복</translation>
    </message>
    <message>
        <source>Column only</source>
        <translation>열에서만</translation>
    </message>
    <message>
        <source>a duplicate that no row or box shows</source>
        <translation>행과 블록에서는 보이지 않는 중복</translation>
    </message>
    <message>
        <source>Box only</source>
        <translation>블록에서만</translation>
    </message>
    <message>
        <source>why rows and columns are not enough</source>
        <translation>행과 열만으로는 부족한 이유</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>완성</translation>
    </message>
    <message>
        <source>every method reads to the end</source>
        <translation>모든 방법이 끝까지 읽습니다</translation>
    </message>
    <message>
        <source>All 5s</source>
        <translation>모두 5</translation>
    </message>
    <message>
        <source>every sum is 45, and every unit is wrong</source>
        <translation>합은 모두 45이지만 모든 묶음이 틀렸습니다</translation>
    </message>
    <message>
        <source>Subtle</source>
        <translation>교묘한 판</translation>
    </message>
    <message>
        <source>four cells off by one fool the sum</source>
        <translation>1씩 어긋난 네 칸이 합을 속입니다</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>막다른 판</translation>
    </message>
    <message>
        <source>valid, and yet it cannot be completed</source>
        <translation>유효하지만 완성할 수 없습니다</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::GridView</name>
    <message>
        <source>Board</source>
        <translation>판</translation>
    </message>
    <message>
        <source>Selected cells: %1</source>
        <translation>선택한 칸: %1</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Lesson</name>
    <message>
        <source>This board is in doubt. The method’s answer is only about the digits as they were read.</source>
        <translation>이 판에는 불확실한 부분이 있습니다. 이 방법의 답은 읽은 그대로의 숫자에 대한 것일 뿐입니다.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::ListModel</name>
    <message>
        <source>Board</source>
        <translation>판</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>채움</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>채점</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>해</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>학생</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>%1번과 같음</translation>
    </message>
    <message>
        <source>answers that differ</source>
        <translation>서로 다른 답안</translation>
    </message>
    <message>
        <source>The file that was set</source>
        <translation>과제로 낸 파일</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>고침</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::ListPanel</name>
    <message>
        <source>Show only</source>
        <translation>표시할 항목</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>이름으로 검색</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>선택</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Loader</name>
    <message>
        <source>The reading failed, perhaps for lack of memory.</source>
        <translation>읽지 못했습니다. 메모리가 부족할 수 있습니다.</translation>
    </message>
    <message>
        <source>What is open stays as it was.</source>
        <translation>열려 있는 내용은 그대로입니다.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>읽는 중…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>판(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>교실(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>목록(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Toolbar</source>
        <translation>도구 모음(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Digit Pad</source>
        <translation>숫자 패드(&amp;D)</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::MemoryView</name>
    <message>
        <source>Sorted</source>
        <translation>정렬 후</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>숫자</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Opener</name>
    <message>
        <source>Your unsaved work is restored.</source>
        <translation>저장하지 않은 작업을 복원했습니다.</translation>
    </message>
    <message>
        <source>The work was not restored.</source>
        <translation>작업을 복원하지 않았습니다.</translation>
    </message>
    <message>
        <source>It is open in another window.</source>
        <translation>다른 창에서 열려 있습니다.</translation>
    </message>
    <message>
        <source>Unsaved work from last time is waiting.</source>
        <translation>지난번에 저장하지 않은 작업이 있습니다.</translation>
    </message>
    <message>
        <source>Unsaved work from the computer “%1” is waiting. It may still be open there.</source>
        <translation>컴퓨터 “%1”에서 저장하지 않은 작업이 있습니다. 그 컴퓨터에서 아직 열려 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>There is nothing to open.</source>
        <translation>열 것이 없습니다.</translation>
    </message>
    <message>
        <source>The folder holds no files.</source>
        <translation>폴더에 파일이 없습니다.</translation>
    </message>
    <message>
        <source>The window holds at most %L1 boards; the rest were not read. sudoku-check has no such limit.</source>
        <translation>창에는 판을 %L1개까지 담을 수 있어 나머지는 읽지 않았습니다. sudoku-check에는 이 제한이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>“%1” 파일을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>The marking file is damaged, or from a later version of this program.</source>
        <translation>채점 파일이 손상되었거나 이 프로그램의 더 새 버전에서 만든 것입니다.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Paster</name>
    <message>
        <source>Add this board to the list?</source>
        <translation>이 판을 목록에 추가할까요?</translation>
    </message>
    <message numerus="yes">
        <source>Add these %Ln boards to the list?</source>
        <translation>
            <numerusform>이 판 %Ln개를 목록에 추가할까요?</numerusform>
        </translation>
    </message>
    <message>
        <source>They go after the board on show. Save writes the whole list as one file.</source>
        <translation>지금 보이는 판 뒤에 들어갑니다. 저장하면 목록 전체가 한 파일이 됩니다.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>읽는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>그림을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The text could not be pasted.</source>
        <translation>텍스트를 붙여넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>The picture holds more than this first board. To see all, save it as a file and open that.</source>
        <translation>그림에 이 첫 번째 판 말고도 더 있습니다. 모두 보려면 파일로 저장한 뒤 여세요.</translation>
    </message>
    <message>
        <source>The text holds more than this first board. To see all, save it as a file and open that.</source>
        <translation>텍스트에 이 첫 판 외에도 내용이 더 있습니다. 모두 보려면 파일로 저장해 여세요.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::PrintDialog</name>
    <message>
        <source>Print or Export</source>
        <translation>인쇄 또는 내보내기</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>첫 쪽</translation>
    </message>
    <message>
        <source>The board on show</source>
        <translation>지금 보이는 판</translation>
    </message>
    <message>
        <source>The selected boards</source>
        <translation>선택한 판</translation>
    </message>
    <message>
        <source>The list as it is shown</source>
        <translation>표시된 목록</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>새 퍼즐</translation>
    </message>
    <message>
        <source>Find the duplicates</source>
        <translation>중복 찾기</translation>
    </message>
    <message>
        <source>Valid or not?</source>
        <translation>유효할까요?</translation>
    </message>
    <message>
        <source>No captions</source>
        <translation>설명 없음</translation>
    </message>
    <message>
        <source>Titles and difficulty</source>
        <translation>제목과 난이도</translation>
    </message>
    <message>
        <source>File names and difficulty</source>
        <translation>파일 이름과 난이도</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>정답 없음</translation>
    </message>
    <message>
        <source>At the back</source>
        <translation>뒤쪽에</translation>
    </message>
    <message>
        <source>Apart, as an answer key</source>
        <translation>별도의 정답지로</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>판(&amp;B):</translation>
    </message>
    <message>
        <source>D&amp;ifficulty:</source>
        <translation>난이도(&amp;I):</translation>
    </message>
    <message>
        <source>Duplicates on &amp;each:</source>
        <translation>판마다 중복 수(&amp;E):</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>개수(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;On a page:</source>
        <translation>쪽당 개수(&amp;O):</translation>
    </message>
    <message>
        <source>Pape&amp;r:</source>
        <translation>용지(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>제목(&amp;T):</translation>
    </message>
    <message>
        <source>C&amp;aptions:</source>
        <translation>설명(&amp;A):</translation>
    </message>
    <message>
        <source>Ans&amp;wers:</source>
        <translation>정답(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>Export as P&amp;DF…</source>
        <translation>PDF로 내보내기(&amp;D)…</translation>
    </message>
    <message>
        <source>Export as PN&amp;G…</source>
        <translation>PNG로 내보내기(&amp;G)…</translation>
    </message>
    <message>
        <source>Export the PDF and keep it: the answers are marked against that file.</source>
        <translation>PDF를 내보내 보관하세요. 답은 그 파일을 기준으로 채점합니다.</translation>
    </message>
    <message>
        <source>The program cannot mark these exercises, so use the answer key.</source>
        <translation>이 문제는 프로그램이 채점할 수 없으니 정답지를 쓰세요.</translation>
    </message>
    <message>
        <source>C&amp;lues only, without entries and notes</source>
        <translation>입력한 숫자와 메모 없이 단서만(&amp;L)</translation>
    </message>
    <message>
        <source>With the duplicates mar&amp;ked</source>
        <translation>중복 표시(&amp;K)</translation>
    </message>
    <message>
        <source>With the &amp;verdict and coordinates</source>
        <translation>판정과 좌표 넣기(&amp;V)</translation>
    </message>
    <message>
        <source>With a line for &amp;name and date</source>
        <translation>이름과 날짜 칸 넣기(&amp;N)</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>인쇄할 것이 없습니다.</translation>
    </message>
    <message>
        <source>The list shows no board.</source>
        <translation>목록에 표시된 판이 없습니다.</translation>
    </message>
    <message>
        <source>Not every board is fit to be a puzzle. Print all the same?</source>
        <translation>문제로 쓰기에 알맞지 않은 판이 있습니다. 그래도 인쇄할까요?</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>학습지</translation>
    </message>
    <message>
        <source>board</source>
        <translation>판</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>인쇄하지 못했습니다.</translation>
    </message>
    <message>
        <source>The printer, or the file to print to, could not be opened.</source>
        <translation>프린터 또는 인쇄할 파일을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>쪽을 준비하는 중…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>인쇄</translation>
    </message>
    <message>
        <source>%1 - key</source>
        <translation>%1 - 정답</translation>
    </message>
    <message>
        <source>Print the Answer Key</source>
        <translation>정답지 인쇄</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 문서 (*.pdf)</translation>
    </message>
    <message>
        <source>Export as PDF</source>
        <translation>PDF로 내보내기</translation>
    </message>
    <message>
        <source>Export the Answer Key</source>
        <translation>정답 내보내기</translation>
    </message>
    <message>
        <source>Export as PNG</source>
        <translation>PNG로 내보내기</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 이미지 (*.png)</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Recovery</name>
    <message>
        <source>Unsaved work is not protected against a crash: %1.</source>
        <translation>저장하지 않은 작업을 비정상 종료로부터 보호할 수 없습니다: %1.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::RowWords</name>
    <message>
        <source>With a warning</source>
        <translation>경고 있음</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>반복된 문제</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>확인 필요</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>With duplicates</source>
        <translation>중복 있음</translation>
    </message>
    <message>
        <source>Unfinished, no duplicates</source>
        <translation>미완성, 중복 없음</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>완성</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>여러 개</translation>
    </message>
    <message>
        <source>One</source>
        <translation>하나</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>모든 판</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Saver</name>
    <message>
        <source>board</source>
        <translation>판</translation>
    </message>
    <message>
        <source>What it holds now would be lost.</source>
        <translation>지금 들어 있는 내용은 사라집니다.</translation>
    </message>
    <message numerus="yes">
        <source>It holds at least %Ln boards, and all of them would be lost.</source>
        <translation>
            <numerusform>판이 %Ln개 이상 들어 있으며 모두 사라집니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln boards, and all of them would be lost.</source>
        <translation>
            <numerusform>판이 %Ln개 들어 있으며 모두 사라집니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>디스크의 “%1” 파일이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Comma format (*.csv)</source>
        <translation>쉼표 형식 (*.csv)</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>“%1” 저장됨</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>“%1”의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Save “%1”?</source>
        <translation>“%1”을(를) 저장할까요?</translation>
    </message>
    <message>
        <source>Its file has changed or gone, so this may be the last copy.</source>
        <translation>파일이 바뀌었거나 없어져서 이것이 마지막 사본일 수 있습니다.</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>저장하지 않으면 사라집니다.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”이(가) 이미 있습니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>“%1” could not be saved: %2.</source>
        <translation>“%1” 파일을 저장하지 못했습니다: %2.</translation>
    </message>
    <message>
        <source>Nothing on disk was changed. Try another name or another folder.</source>
        <translation>디스크의 내용은 바뀌지 않았습니다. 다른 이름이나 폴더를 써 보세요.</translation>
    </message>
    <message>
        <source>Save This Board Alone</source>
        <translation>이 판만 저장</translation>
    </message>
    <message>
        <source>Leave out the records that could not be read?</source>
        <translation>읽을 수 없었던 항목을 뺄까요?</translation>
    </message>
    <message>
        <source>Only boards can be saved. Unreadable records: %L1.</source>
        <translation>판만 저장할 수 있습니다. 읽을 수 없는 항목: %L1개.</translation>
    </message>
    <message>
        <source>leave out records</source>
        <translation>항목 빼기</translation>
    </message>
    <message>
        <source>Save your work as a new file?</source>
        <translation>작업을 새 파일로 저장할까요?</translation>
    </message>
    <message>
        <source>“%1” stays as it is. Your changes will be lost if you do not save them.</source>
        <translation>“%1”은(는) 그대로 둡니다. 저장하지 않으면 바꾼 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Locks and notes are saved as comments after the board&apos;s nine lines, so a program that reads nine lines still gets the board.</source>
        <translation>잠금과 메모는 판의 아홉 줄 뒤에 주석으로 저장되므로, 아홉 줄을 읽는 프로그램도 판을 그대로 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Save the Selected Boards</source>
        <translation>선택한 판 저장</translation>
    </message>
    <message>
        <source>Marking file (*.marking)</source>
        <translation>채점 파일 (*.marking)</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>통합 문서 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 파일 (*.csv)</translation>
    </message>
    <message>
        <source>it is too large for this format, or there is no room for a temporary file</source>
        <translation>이 형식에 담기에 너무 크거나 임시 파일을 쓸 공간이 없습니다</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Session</name>
    <message>
        <source>Lesson copy</source>
        <translation>수업용 사본</translation>
    </message>
    <message>
        <source>add a board</source>
        <translation>판 추가</translation>
    </message>
    <message>
        <source>add boards</source>
        <translation>판 추가</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::SlipList</name>
    <message>
        <source>Possible slips</source>
        <translation>의심되는 실수</translation>
    </message>
    <message>
        <source>%1 can take no digit.</source>
        <translation>%1에는 어떤 숫자도 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>At least one of the cells with a marked corner is wrong: together they leave no solution.</source>
        <translation>모서리가 표시된 칸 중 적어도 하나는 틀렸습니다. 이 칸들만으로도 해가 없습니다.</translation>
    </message>
    <message>
        <source>A digit in its row, column or box is wrong.</source>
        <translation>그 칸의 행, 열, 블록에 틀린 숫자가 있습니다.</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Most printed puzzles are symmetric, and this one is but for two cells. Check the paper: is %1 filled, and %2 empty?</source>
        <translation>인쇄된 문제는 대개 대칭인데, 이 판은 두 칸만 어긋납니다. 원본을 확인하세요. %1은 채워져 있고 %2은 비어 있나요?</translation>
    </message>
    <message>
        <source>Possible slip: check the paper, and choose what it shows.</source>
        <translation>실수가 있는 것 같습니다. 원본을 보고 맞는 것을 고르세요.</translation>
    </message>
    <message>
        <source>Possible misreading: check the original, and choose what it shows.</source>
        <translation>잘못 읽었을 수 있습니다. 원본을 보고 맞는 것을 고르세요.</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>%1(으)로</translation>
    </message>
    <message>
        <source>Empty it</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>Shift the row left</source>
        <translation>행을 왼쪽으로 밀기</translation>
    </message>
    <message>
        <source>Shift the row right</source>
        <translation>행을 오른쪽으로 밀기</translation>
    </message>
    <message>
        <source>Shift all the rest on</source>
        <translation>나머지를 모두 뒤로 밀기</translation>
    </message>
    <message>
        <source>Shift all the rest back</source>
        <translation>나머지를 모두 앞으로 당기기</translation>
    </message>
    <message>
        <source>A blank left out?</source>
        <translation>빈칸을 빠뜨렸나요?</translation>
    </message>
    <message>
        <source>A blank typed twice?</source>
        <translation>빈칸을 두 번 쳤나요?</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Tr</name>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>밀기</translation>
    </message>
    <message>
        <source>The %1 past the end of the board is dropped. Undo brings it back.</source>
        <translation>판 끝을 넘어가 있던 숫자(%1)를 버렸습니다. 실행 취소로 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>The %1 is now past the end of the board. Shift+Delete pulls it back.</source>
        <translation>숫자(%1)가 판 끝을 넘어갔습니다. Shift+Delete로 다시 당길 수 있습니다.</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>칸 지우기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Insert a Blank and Shift the Rest On</source>
        <translation>빈칸을 넣고 나머지를 뒤로 밀기(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete the Cell and Shift the Rest Back</source>
        <translation>칸을 없애고 나머지를 앞으로 당기기(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;lear Board</source>
        <translation>판 지우기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Move On After Typing</source>
        <translation>입력 후 다음 칸으로(&amp;M)</translation>
    </message>
    <message>
        <source>The board is copied, but this form cannot hold its doubts.</source>
        <translation>판을 복사했지만 이 형식에는 불확실 표시를 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>The board is copied.</source>
        <translation>판을 복사했습니다.</translation>
    </message>
    <message>
        <source>The selected boards are copied.</source>
        <translation>선택한 판을 복사했습니다.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>다른 형식으로 복사(&amp;A)</translation>
    </message>
    <message>
        <source>One &amp;Line</source>
        <translation>한 줄(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Spreadsheet Cells</source>
        <translation>스프레드시트 셀(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>There is no board to paste.</source>
        <translation>붙여넣을 판이 없습니다.</translation>
    </message>
    <message>
        <source>The clipboard holds no text and no picture.</source>
        <translation>클립보드에 텍스트도 그림도 없습니다.</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>최근 파일 없음</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>목록 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Blank Board</source>
        <translation>빈 판(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>폴더 열기(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>폴더 열기</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일(&amp;R)</translation>
    </message>
    <message>
        <source>Restore &amp;Unsaved Work</source>
        <translation>저장하지 않은 작업 복원(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Type a puzzle row by row. Or paste or open one: a text, a spreadsheet or a picture.</source>
        <translation>문제를 한 행씩 입력하세요. 텍스트, 스프레드시트, 사진을 붙여 넣거나 열어도 됩니다.</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>“%1” 열기</translation>
    </message>
    <message>
        <source>Preview: nothing is changed yet</source>
        <translation>미리 보기: 아직 바뀌지 않았습니다</translation>
    </message>
    <message>
        <source>Fills the cell and moves on.</source>
        <translation>칸을 채우고 다음 칸으로 갑니다.</translation>
    </message>
    <message>
        <source>.  0  Space</source>
        <translation>.  0  스페이스</translation>
    </message>
    <message>
        <source>Empties the cell and moves on.</source>
        <translation>칸을 비우고 다음 칸으로 갑니다.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>쉼표</translation>
    </message>
    <message>
        <source>Nothing, so the comma format can be typed as it stands.</source>
        <translation>아무것도 하지 않으므로 쉼표 형식을 그대로 입력할 수 있습니다.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Goes to the next row, unless typing column 9 has just taken the cursor there. On a doubtful cell or board, confirms it.</source>
        <translation>다음 행으로 갑니다. 9열을 입력해 방금 넘어온 경우는 제외합니다. 불확실한 칸이나 판에서는 그것을 확인합니다.</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Takes back the last key, again and again. After a click or an arrow, empties the cell.</source>
        <translation>마지막 키를 차례로 되돌립니다. 클릭이나 화살표 뒤에는 칸을 비웁니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Empties the cell and stays.</source>
        <translation>칸을 비우고 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Adds or removes a note.</source>
        <translation>메모를 넣거나 뺍니다.</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+화살표</translation>
    </message>
    <message>
        <source>Select several cells, which take notes together.</source>
        <translation>여러 칸을 선택합니다. 선택한 칸에는 메모가 함께 들어갑니다.</translation>
    </message>
    <message>
        <source>Insert, Shift+Delete</source>
        <translation>Insert, Shift+Delete</translation>
    </message>
    <message>
        <source>Push the rest of the board one cell on; pull it one cell back.</source>
        <translation>판의 나머지를 한 칸 뒤로 밉니다. 한 칸 앞으로 당깁니다.</translation>
    </message>
    <message>
        <source>Arrows, Home, End</source>
        <translation>화살표, Home, End</translation>
    </message>
    <message>
        <source>Move the cursor.</source>
        <translation>커서를 옮깁니다.</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Leaves the grid.</source>
        <translation>격자를 벗어납니다.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키 안내</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(영어)(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>키 안내(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Sudoku Validator</source>
        <translation>Sudoku Validator 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About Sudoku Validator</source>
        <translation>Sudoku Validator 정보</translation>
    </message>
    <message>
        <source>Sudoku Validator %1

Checks Sudoku boards as you type.
Runs on Qt %2.</source>
        <translation>Sudoku Validator %1

입력하는 즉시 스도쿠 판을 검사합니다.
Qt %2에서 실행 중입니다.</translation>
    </message>
    <message>
        <source>Export without your changes to “%1”?</source>
        <translation>“%1”의 변경 내용을 빼고 내보낼까요?</translation>
    </message>
    <message>
        <source>The list is of the files as they are on disk.</source>
        <translation>목록은 디스크에 있는 파일 그대로입니다.</translation>
    </message>
    <message>
        <source>Export the Gradebook</source>
        <translation>성적표 내보내기</translation>
    </message>
    <message>
        <source>gradebook</source>
        <translation>성적표</translation>
    </message>
    <message>
        <source>Export the Selected Boards</source>
        <translation>선택한 판 내보내기</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>목록 내보내기</translation>
    </message>
    <message>
        <source>results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Exporting the list…</source>
        <translation>목록을 내보내는 중…</translation>
    </message>
    <message>
        <source>Export the &amp;Gradebook…</source>
        <translation>성적표 내보내기(&amp;G)…</translation>
    </message>
    <message>
        <source>Gradebook…</source>
        <translation>성적표…</translation>
    </message>
    <message>
        <source>Export the &amp;List…</source>
        <translation>목록 내보내기(&amp;L)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Nothing can be marked against “%1”.</source>
        <translation>“%1” 기준으로는 채점할 수 없습니다.</translation>
    </message>
    <message>
        <source>Boards are marked against “%1”.</source>
        <translation>채점 기준: “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>Boards are marked against the %n puzzles of “%1”.</source>
        <translation>
            <numerusform>“%1”의 문제 %n개로 채점합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has several solutions, and any of them counts.</source>
        <translation>해가 여러 개이며, 어느 것이든 정답입니다.</translation>
    </message>
    <message>
        <source>Some have several solutions, and any of those counts.</source>
        <translation>해가 여러 개인 문제는 어느 해든 정답으로 인정합니다.</translation>
    </message>
    <message>
        <source>Now open the answers: a file, a folder or an archive.</source>
        <translation>이제 답안 파일, 폴더 또는 압축 파일을 여세요.</translation>
    </message>
    <message>
        <source>Stop Marking</source>
        <translation>채점 끝내기</translation>
    </message>
    <message>
        <source>Which puzzle was set?</source>
        <translation>어떤 문제를 냈습니까?</translation>
    </message>
    <message>
        <source>Each board will be marked as an answer to it. A file, such as a worksheet, may hold several.</source>
        <translation>각 판을 그 문제의 답으로 채점합니다. 학습지 같은 파일에는 문제가 여럿 있어도 됩니다.</translation>
    </message>
    <message>
        <source>The Puzzle That Was Set</source>
        <translation>낸 문제</translation>
    </message>
    <message>
        <source>&amp;Mark Against…</source>
        <translation>채점 기준 정하기(&amp;M)…</translation>
    </message>
    <message>
        <source>Stop Mar&amp;king</source>
        <translation>채점 끝내기(&amp;K)</translation>
    </message>
    <message>
        <source>The picture that the board was read from</source>
        <translation>판을 읽어 온 그림</translation>
    </message>
    <message>
        <source>&amp;Print or Export…</source>
        <translation>인쇄 또는 내보내기(&amp;P)…</translation>
    </message>
    <message>
        <source>The board is copied as an image.</source>
        <translation>판을 이미지로 복사했습니다.</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>이미지(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>학습지(&amp;W)…</translation>
    </message>
    <message>
        <source>Print a &amp;Booklet…</source>
        <translation>문제집 인쇄(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>모양(&amp;A)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>시스템 설정 따르기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>언어(&amp;G)</translation>
    </message>
    <message>
        <source>The language changes when the window is restarted. Your work is kept.</source>
        <translation>창을 다시 시작하면 언어가 바뀝니다. 작업은 유지됩니다.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>지금 다시 시작</translation>
    </message>
    <message>
        <source>&amp;Sound on a New Duplicate</source>
        <translation>새 중복이 생기면 소리(&amp;S)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>That is past the end of the board: some row was too long.</source>
        <translation>판의 끝을 넘었습니다. 너무 긴 행이 있습니다.</translation>
    </message>
    <message>
        <source>Page Down steps</source>
        <translation>Page Down 다음 단계</translation>
    </message>
    <message>
        <source>F11 presents</source>
        <translation>F11 발표</translation>
    </message>
    <message>
        <source>Esc leaves</source>
        <translation>Esc 나가기</translation>
    </message>
    <message>
        <source>1–9 fills and moves on</source>
        <translation>1–9 채우고 이동</translation>
    </message>
    <message>
        <source>Space leaves a cell empty</source>
        <translation>Space: 빈칸으로 두기</translation>
    </message>
    <message>
        <source>Backspace goes back</source>
        <translation>Backspace 되돌리기</translation>
    </message>
    <message>
        <source>1–9 adds or removes a note</source>
        <translation>1–9 메모 넣기/빼기</translation>
    </message>
    <message>
        <source>1–9 fills</source>
        <translation>1–9 채우기</translation>
    </message>
    <message>
        <source>Delete empties</source>
        <translation>Delete 비우기</translation>
    </message>
    <message>
        <source>Arrows move</source>
        <translation>화살표 이동</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>예제(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Guided Lesson</source>
        <translation>안내 수업(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Step Through</source>
        <translation>한 단계씩 보기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Fool the Sum</source>
        <translation>합 속이기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Hide the Answer</source>
        <translation>답 숨기기(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>발표(&amp;P)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>WRONG</source>
        <translation>틀림</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>%1칸 읽음</translation>
    </message>
    <message>
        <source>Valid puzzle</source>
        <translation>유효한 퍼즐</translation>
    </message>
    <message>
        <source>Solved board</source>
        <translation>완성된 판</translation>
    </message>
    <message>
        <source>Fools the sum</source>
        <translation>합을 속이는 판</translation>
    </message>
    <message>
        <source>This board</source>
        <translation>이 판</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>처음</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Next unit</source>
        <translation>다음 묶음</translation>
    </message>
    <message>
        <source>End</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>Count from &amp;0, as the Code Does</source>
        <translation>코드처럼 0부터 세기(&amp;0)</translation>
    </message>
    <message>
        <source>C&amp;opy Code</source>
        <translation>코드 복사(&amp;O)</translation>
    </message>
    <message>
        <source>The whole program is copied.</source>
        <translation>프로그램 전체를 복사했습니다.</translation>
    </message>
    <message>
        <source>&amp;Array in %1</source>
        <translation>%1 배열(&amp;A)</translation>
    </message>
    <message>
        <source>Lesson &amp;Controls</source>
        <translation>수업 조작(&amp;C)</translation>
    </message>
    <message>
        <source>Co&amp;de</source>
        <translation>코드(&amp;D)</translation>
    </message>
    <message>
        <source>Use the solved example</source>
        <translation>완성된 예제 사용</translation>
    </message>
    <message>
        <source>Repair it: sum to 511</source>
        <translation>고치기: 합 511</translation>
    </message>
    <message>
        <source>Check the answer</source>
        <translation>답 확인하기</translation>
    </message>
    <message>
        <source>Fool the sum</source>
        <translation>합 속이기</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Cells read: %1</source>
        <translation>읽은 칸: %1</translation>
    </message>
    <message>
        <source>On a copy</source>
        <translation>사본에서</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%2단계 중 %1단계</translation>
    </message>
    <message>
        <source>It needs a full board, and this one has empty cells.</source>
        <translation>가득 찬 판이 필요한데 이 판에는 빈칸이 있습니다.</translation>
    </message>
    <message>
        <source>But is it right?</source>
        <translation>그런데 맞을까요?</translation>
    </message>
    <message>
        <source>Position in the lesson</source>
        <translation>수업 진행 위치</translation>
    </message>
    <message>
        <source>Steps a second; + and − change it</source>
        <translation>초당 단계 수. +와 −로 바꿉니다</translation>
    </message>
    <message>
        <source>Speed %L1</source>
        <translation>속도 %L1</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>모두 사용함</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Next cell</source>
        <translation>다음 칸</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>The pupil whose answer this is:</source>
        <translation>이 답을 낸 학생:</translation>
    </message>
    <message>
        <source>The title of this board:</source>
        <translation>이 판의 제목:</translation>
    </message>
    <message>
        <source>title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>%1번 판</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>외 %L1개</translation>
    </message>
    <message>
        <source>remove a board</source>
        <translation>판 삭제</translation>
    </message>
    <message>
        <source>remove boards</source>
        <translation>판 삭제</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>삭제함: %1.</translation>
    </message>
    <message>
        <source>move a board</source>
        <translation>판 옮기기</translation>
    </message>
    <message>
        <source>move boards</source>
        <translation>판 이동</translation>
    </message>
    <message>
        <source>&amp;Add a Board</source>
        <translation>판 추가(&amp;A)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>&amp;Title…</source>
        <translation>제목(&amp;T)…</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>위로(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>아래로(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove the Board</source>
        <translation>판 삭제(&amp;R)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>&amp;Remove the Selected Boards</source>
        <translation>선택한 판 삭제(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save This Board Alone…</source>
        <translation>이 판만 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Save the Selected Boards…</source>
        <translation>선택한 판 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Next Dou&amp;btful Cell</source>
        <translation>다음 불확실한 칸(&amp;B)</translation>
    </message>
    <message>
        <source>Next Doubt</source>
        <translation>다음 불확실 칸</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>맞음</translation>
    </message>
    <message>
        <source>Confirm th&amp;e Board</source>
        <translation>판 전체 확인(&amp;E)</translation>
    </message>
    <message>
        <source>Confirm This C&amp;ell</source>
        <translation>이 칸 확인(&amp;E)</translation>
    </message>
    <message>
        <source>Place the Co&amp;rners…</source>
        <translation>모서리 지정(&amp;R)…</translation>
    </message>
    <message>
        <source>Corners…</source>
        <translation>모서리…</translation>
    </message>
    <message>
        <source>Hide the P&amp;icture</source>
        <translation>그림 숨기기(&amp;I)</translation>
    </message>
    <message>
        <source>Hide Picture</source>
        <translation>그림 숨기기</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>차례</translation>
    </message>
    <message>
        <source>&amp;List of Boards</source>
        <translation>판 목록(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open This File</source>
        <translation>이 파일 열기(&amp;O)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Board</source>
        <translation>이전 판(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Board</source>
        <translation>다음 판(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Find by Name</source>
        <translation>이름으로 찾기(&amp;F)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>판 목록</translation>
    </message>
    <message>
        <source>1 entry is wrong</source>
        <translation>1칸이 틀렸습니다</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are wrong</source>
        <translation>
            <numerusform>%n칸이 틀렸습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Where Solutions &amp;Differ</source>
        <translation>해가 다른 곳 보기(&amp;D)</translation>
    </message>
    <message>
        <source>Show where they differ</source>
        <translation>다른 곳 보기</translation>
    </message>
    <message>
        <source>&amp;Check My Work</source>
        <translation>내 풀이 확인(&amp;C)</translation>
    </message>
    <message>
        <source>Check my work</source>
        <translation>내 풀이 확인</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>정답 보기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lock Clues</source>
        <translation>단서 잠그기(&amp;L)</translation>
    </message>
    <message>
        <source>C&amp;orrect This Clue…</source>
        <translation>이 주어진 숫자 고치기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>메모(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fill In Notes</source>
        <translation>메모 모두 채우기(&amp;F)</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Un&amp;lock Clues</source>
        <translation>단서 잠금 풀기(&amp;L)</translation>
    </message>
    <message>
        <source>Lock the Printed Clues</source>
        <translation>인쇄된 단서 잠그기</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>잠그기</translation>
    </message>
    <message>
        <source>unlock</source>
        <translation>잠금 풀기</translation>
    </message>
    <message>
        <source>Correct This Clue</source>
        <translation>주어진 숫자 고치기</translation>
    </message>
    <message>
        <source>The clue at %1, or 0 for none:</source>
        <translation>%1의 주어진 숫자(없으면 0):</translation>
    </message>
    <message>
        <source>correction</source>
        <translation>고치기</translation>
    </message>
    <message>
        <source>Two solutions differ in the cells with a marked corner. A clue that was left out is likely to be one of them.</source>
        <translation>모서리가 표시된 칸에서 두 해가 다릅니다. 빠뜨린 단서는 그중에 있을 가능성이 큽니다.</translation>
    </message>
    <message>
        <source>Every entry is right.</source>
        <translation>입력한 숫자가 모두 맞습니다.</translation>
    </message>
    <message>
        <source>Every entry is right, but the notes of each cell with a marked corner lack its true digit.</source>
        <translation>입력은 모두 맞지만, 모서리가 표시된 칸의 메모에 정답 숫자가 빠져 있습니다.</translation>
    </message>
    <message>
        <source>A wrong entry has a marked corner.</source>
        <translation>틀린 칸은 모서리에 표시했습니다.</translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation>퍼즐을 다 풀었습니다.</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Fill it in</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>더 알려 주세요</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Settle the doubts first, since the solution depends on them.</source>
        <translation>풀이가 불확실한 부분에 달려 있으니 먼저 그것을 확인하세요.</translation>
    </message>
    <message>
        <source>This puzzle has no solution: a clue is wrong.</source>
        <translation>이 퍼즐에는 해가 없습니다. 틀린 단서가 있습니다.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions: a clue may be missing.</source>
        <translation>이 퍼즐에는 해가 여러 개입니다. 빠진 단서가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>New &amp;Puzzle</source>
        <translation>새 퍼즐(&amp;P)</translation>
    </message>
    <message>
        <source>Show the P&amp;icture</source>
        <translation>그림 보이기(&amp;I)</translation>
    </message>
    <message>
        <source>Show Picture</source>
        <translation>그림 보이기</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::VerdictPanel</name>
    <message>
        <source>Duplicates</source>
        <translation>중복</translation>
    </message>
    <message>
        <source>Is it valid?</source>
        <translation>유효할까요?</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>The answer is hidden. %1 reveals it.</source>
        <translation>답을 숨겼습니다. %1 키를 누르면 보입니다.</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>난이도: %1</translation>
    </message>
    <message>
        <source>Type to correct one, or press Enter to confirm it.</source>
        <translation>입력해서 고치거나 Enter로 확인하세요.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>문제 %1</translation>
    </message>
    <message>
        <source>Compare the board with the original, and confirm it.</source>
        <translation>판을 원본과 비교한 뒤 확인하세요.</translation>
    </message>
    <message>
        <source>You can type or paste the board here.</source>
        <translation>여기에 판을 입력하거나 붙여 넣을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Worksheet</name>
    <message>
        <source>Fill in the digits 1 to 9, once in each row, column and box</source>
        <translation>각 행, 열, 블록에 1부터 9까지 한 번씩 채우세요</translation>
    </message>
    <message>
        <source>Find the duplicates in the rows, columns and boxes</source>
        <translation>행, 열, 블록에서 중복을 찾으세요</translation>
    </message>
    <message>
        <source>To find: %1</source>
        <translation>찾을 개수: %1</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>스도쿠</translation>
    </message>
    <message>
        <source>Valid or not? A board is valid if no row, column or box has a digit twice</source>
        <translation>유효할까요? 어느 행, 열, 블록에도 같은 숫자가 두 번 나오지 않으면 유효합니다</translation>
    </message>
    <message>
        <source>Valid or not?</source>
        <translation>유효할까요?</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>유효함</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>유효하지 않음</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>The same puzzle as (%1)</source>
        <translation>(%1)번과 같은 문제</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>정답: %1</translation>
    </message>
    <message>
        <source>More: %L1</source>
        <translation>그 밖에 %L1개</translation>
    </message>
</context>
</TS>
