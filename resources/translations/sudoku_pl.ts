<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>main</name>
    <message>
        <source>Checks Sudoku boards as you type.</source>
        <translation>Sprawdza plansze sudoku podczas pisania.</translation>
    </message>
    <message>
        <source>Board files or folders to open.</source>
        <translation>Pliki lub foldery z planszami do otwarcia.</translation>
    </message>
</context>
<context>
    <name>sudoku::AssignmentFile</name>
    <message>
        <source>It holds more than %L1 boards</source>
        <translation>Liczba plansz przekracza %L1</translation>
    </message>
    <message>
        <source>%1 is in doubt: open its file, settle the doubts, and save it</source>
        <translation>%1 jest niepewne: otwórz jego plik, rozstrzygnij wątpliwości i zapisz go</translation>
    </message>
    <message>
        <source>%1 is empty, so any solved board would be right</source>
        <translation>%1 jest puste, więc każda rozwiązana plansza byłaby poprawna</translation>
    </message>
    <message>
        <source>%1 has a duplicate. Only puzzles to solve can be marked, and not the exercises “Find the duplicates” and “Valid or not?”</source>
        <translation>%1 ma powtórzenie. Oceniać można tylko zadania do rozwiązania, a nie ćwiczenia „Znajdź powtórzenia” i „Poprawna czy nie?”</translation>
    </message>
    <message>
        <source>%1 is full, like an answer key: choose the file with the puzzles as they were set</source>
        <translation>%1 jest wypełnione jak klucz odpowiedzi: wybierz plik z zadaniami w postaci, w jakiej zostały zadane</translation>
    </message>
    <message>
        <source>%1 has no solution, so no answer to it could be right</source>
        <translation>%1 nie ma rozwiązania, więc żadna odpowiedź nie może być poprawna</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Zadanie %1</translation>
    </message>
</context>
<context>
    <name>sudoku::BoardWords</name>
    <message>
        <source>row %1, column %2</source>
        <translation>wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>wiersz %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>kolumna %1</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>kwadrat %1</translation>
    </message>
    <message>
        <source>%1 has two %2s</source>
        <extracomment>%1 is a unit, such as &quot;column 9&quot;; %2 is a digit</extracomment>
        <translation>%1 ma dwie cyfry %2</translation>
    </message>
    <message>
        <source>%1 has three %2s</source>
        <translation>%1 ma trzy cyfry %2</translation>
    </message>
    <message>
        <source>%1 has four %2s</source>
        <translation>%1 ma cztery cyfry %2</translation>
    </message>
    <message>
        <source>%1 has five %2s</source>
        <translation>%1 ma pięć cyfr %2</translation>
    </message>
    <message>
        <source>%1 has six %2s</source>
        <translation>%1 ma sześć cyfr %2</translation>
    </message>
    <message>
        <source>%1 has seven %2s</source>
        <translation>%1 ma siedem cyfr %2</translation>
    </message>
    <message>
        <source>%1 has eight %2s</source>
        <translation>%1 ma osiem cyfr %2</translation>
    </message>
    <message>
        <source>%1 has nine %2s</source>
        <translation>%1 ma dziewięć cyfr %2</translation>
    </message>
    <message>
        <source>row %1 column %2</source>
        <translation>wiersz %1 kolumna %2</translation>
    </message>
    <message>
        <source>in columns %1</source>
        <translation>w kolumnach %1</translation>
    </message>
    <message>
        <source>in rows %1</source>
        <translation>w wierszach %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>w polach: %1</translation>
    </message>
    <message>
        <source>1 duplicate</source>
        <translation>1 powtórzenie</translation>
    </message>
    <message numerus="yes">
        <source>%n duplicates</source>
        <translation>
            <numerusform>%n powtórzenie</numerusform>
            <numerusform>%n powtórzenia</numerusform>
            <numerusform>%n powtórzeń</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Rozwiązane</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>Brak powtórzeń</translation>
    </message>
    <message>
        <source>%1 of 81 cells filled</source>
        <translation>Wypełniono %1 z 81 pól</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 i %2</translation>
    </message>
    <message>
        <source>The %1 at %2 repeats</source>
        <extracomment>%1 is a digit; %2 is a cell, such as &quot;row 1, column 3&quot;</extracomment>
        <translation>%2: cyfra %1 się powtarza</translation>
    </message>
    <message>
        <source>in %1</source>
        <extracomment>%1 is a list of units, such as &quot;row 1 and box 1&quot;</extracomment>
        <translation>dotyczy: %1</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Niepewne</translation>
    </message>
    <message>
        <source>the whole board is doubtful</source>
        <translation>cała plansza jest niepewna</translation>
    </message>
    <message>
        <source>1 doubtful cell</source>
        <translation>1 niepewne pole</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful cells</source>
        <translation>
            <numerusform>%n niepewne pole</numerusform>
            <numerusform>%n niepewne pola</numerusform>
            <numerusform>%n niepewnych pól</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoku::Bugs</name>
    <message>
        <source>It misses every duplicate that only a row reveals.</source>
        <translation>Przeocza każde powtórzenie widoczne tylko w wierszu.</translation>
    </message>
    <message>
        <source>It misses every duplicate that only a column reveals.</source>
        <translation>Przeocza każde powtórzenie widoczne tylko w kolumnie.</translation>
    </message>
    <message>
        <source>It misses every duplicate that only a box reveals.</source>
        <translation>Przeocza każde powtórzenie widoczne tylko w kwadracie.</translation>
    </message>
    <message>
        <source>It skips the last cell of each row.</source>
        <translation>Pomija ostatnie pole każdego wiersza.</translation>
    </message>
    <message>
        <source>It skips the last cell of each column.</source>
        <translation>Pomija ostatnie pole każdej kolumny.</translation>
    </message>
    <message>
        <source>It skips the last cell of each box.</source>
        <translation>Pomija ostatnie pole każdego kwadratu.</translation>
    </message>
    <message>
        <source>It skips the first cell of each row.</source>
        <translation>Pomija pierwsze pole każdego wiersza.</translation>
    </message>
    <message>
        <source>It skips the first cell of each column.</source>
        <translation>Pomija pierwsze pole każdej kolumny.</translation>
    </message>
    <message>
        <source>It skips the first cell of each box.</source>
        <translation>Pomija pierwsze pole każdego kwadratu.</translation>
    </message>
    <message>
        <source>It ignores the cells of %1.</source>
        <translation>Pomija te pola: %1.</translation>
    </message>
    <message>
        <source>It ignores the digit %1.</source>
        <translation>Pomija cyfrę %1.</translation>
    </message>
    <message>
        <source>It accepts the number %1, which is outside 1 to 9.</source>
        <translation>Przyjmuje liczbę %1, spoza zakresu 1–9.</translation>
    </message>
    <message>
        <source>It compares each cell only with the next one.</source>
        <translation>Porównuje każde pole tylko z następnym.</translation>
    </message>
    <message>
        <source>It compares only the first cell of a row, column or box with the others.</source>
        <translation>Porównuje z pozostałymi tylko pierwsze pole wiersza, kolumny lub kwadratu.</translation>
    </message>
    <message>
        <source>It sees a duplicate only if the digit stands three times or more.</source>
        <translation>Widzi powtórzenie dopiero wtedy, gdy cyfra występuje co najmniej trzy razy.</translation>
    </message>
    <message>
        <source>It says yes if the rows, the columns or the boxes are right, though all three must be.</source>
        <translation>Mówi „tak”, gdy dobre są wiersze, kolumny albo kwadraty, choć muszą być wszystkie trzy.</translation>
    </message>
    <message>
        <source>It stops at the first empty cell of a row, column or box.</source>
        <translation>Zatrzymuje się na pierwszym pustym polu wiersza, kolumny lub kwadratu.</translation>
    </message>
    <message>
        <source>It misses a digit that stands three times or more.</source>
        <translation>Przeocza cyfrę, która występuje co najmniej trzy razy.</translation>
    </message>
    <message>
        <source>It ignores the cell at %1.</source>
        <translation>Pomija to pole: %1.</translation>
    </message>
    <message>
        <source>It takes empty cells for duplicates.</source>
        <translation>Bierze puste pola za powtórzenia.</translation>
    </message>
    <message>
        <source>It says no to every board with an empty cell. If it asks &quot;solved?&quot;, use --solved.</source>
        <translation>Odrzuca każdą planszę z pustym polem. Jeśli ma sprawdzać, czy plansza jest rozwiązana, użyj --solved.</translation>
    </message>
    <message>
        <source>It says no whenever a digit is on the board twice, even in different rows, columns and boxes.</source>
        <translation>Mówi „nie”, gdy tylko cyfra jest na planszy dwa razy, nawet w różnych wierszach, kolumnach i kwadratach.</translation>
    </message>
    <message>
        <source>It says no to a board that breaks no rule but cannot be completed.</source>
        <translation>Odrzuca planszę, która nie łamie reguł, ale nie daje się dokończyć.</translation>
    </message>
    <message>
        <source>It looks for duplicates on the diagonals too.</source>
        <translation>Szuka powtórzeń także na przekątnych.</translation>
    </message>
    <message>
        <source>It mixes up different boxes, as row / 3 + column / 3 would.</source>
        <translation>Myli różne kwadraty, tak jak wzór wiersz / 3 + kolumna / 3.</translation>
    </message>
    <message>
        <source>It takes any 3x3 square for a box.</source>
        <translation>Uznaje za kwadrat każdy fragment 3x3.</translation>
    </message>
    <message>
        <source>It says no to the empty board.</source>
        <translation>Odrzuca pustą planszę.</translation>
    </message>
    <message>
        <source>It says no to every board that holds the digit %1.</source>
        <translation>Odrzuca każdą planszę z cyfrą %1.</translation>
    </message>
    <message>
        <source>It misses some duplicates, and all of them are in rows.</source>
        <translation>Przeocza część powtórzeń, a wszystkie one są w wierszach.</translation>
    </message>
    <message>
        <source>It misses some duplicates, and all of them are in columns.</source>
        <translation>Przeocza część powtórzeń, a wszystkie one są w kolumnach.</translation>
    </message>
    <message>
        <source>It misses some duplicates, and all of them are in boxes.</source>
        <translation>Przeocza część powtórzeń, a wszystkie one są w kwadratach.</translation>
    </message>
    <message>
        <source>It finds duplicates only in %1.</source>
        <translation>Znajduje powtórzenia tylko w tych miejscach: %1.</translation>
    </message>
    <message>
        <source>It misses every duplicate in %1.</source>
        <translation>Przeocza każde powtórzenie w tych miejscach: %1.</translation>
    </message>
    <message>
        <source>It says yes to every board.</source>
        <translation>Zawsze odpowiada „tak”.</translation>
    </message>
    <message>
        <source>It says no to every board.</source>
        <translation>Zawsze odpowiada „nie”.</translation>
    </message>
    <message>
        <source>It has yes and no the wrong way round.</source>
        <translation>Ma zamienione „tak” i „nie”.</translation>
    </message>
    <message>
        <source>It seems to add up the digits: boards with duplicates pass if every sum is 45.</source>
        <translation>Zdaje się sumować cyfry: plansza z powtórzeniami przechodzi, jeśli każda suma to 45.</translation>
    </message>
</context>
<context>
    <name>sudoku::Gradebook</name>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>Zadanie %1: %2</translation>
    </message>
    <message>
        <source>unreadable: %1 (%2)</source>
        <translation>nieczytelne: %1 (%2)</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>ostrzeżenie: %1</translation>
    </message>
    <message>
        <source>another puzzle</source>
        <translation>inne zadanie</translation>
    </message>
    <message>
        <source>typed in by the teacher</source>
        <translation>wpisane przez nauczyciela</translation>
    </message>
    <message>
        <source>corrected by the teacher: %1</source>
        <translation>poprawione przez nauczyciela: %1</translation>
    </message>
    <message>
        <source>answers that differ: %1</source>
        <translation>różne odpowiedzi: %1</translation>
    </message>
    <message>
        <source>answers to this puzzle: %1</source>
        <translation>odpowiedzi na to zadanie: %1</translation>
    </message>
</context>
<context>
    <name>sudoku::HintWords</name>
    <message>
        <source>Look at %1: something can be ruled out there.</source>
        <translation>Spójrz tu: %1. Coś da się tam wykluczyć.</translation>
    </message>
    <message>
        <source>Look at %1: an entry there is wrong.</source>
        <translation>Spójrz tu: %1. Jeden z wpisów jest błędny.</translation>
    </message>
    <message>
        <source>No pattern that hints know leads to a digit here. The cell with the fewest candidates is in %1.</source>
        <translation>Żadna ze znanych podpowiedziom technik nie prowadzi tu do cyfry. Pole z najmniejszą liczbą kandydatów: %1.</translation>
    </message>
    <message>
        <source>Look at %1: a digit is forced there.</source>
        <translation>Spójrz tu: %1. Jedna cyfra jest tam wymuszona.</translation>
    </message>
    <message>
        <source>%1 must be %2: %3 has no other place for it.</source>
        <translation>%1: musi tu być %2, bo %3 nie ma dla niej innego miejsca.</translation>
    </message>
    <message>
        <source>%1 must be %2: every other digit is ruled out there.</source>
        <translation>%1: musi tu być %2, bo wszystkie inne cyfry są wykluczone.</translation>
    </message>
    <message>
        <source>Locked candidates: in %1, the %2 can go only in cells of %3. So it goes nowhere else in %3.</source>
        <translation>Zablokowani kandydaci: %1 ma miejsce na cyfrę %2 tylko tam, gdzie przecina się z obszarem „%3”. W reszcie tego obszaru jej więc nie będzie.</translation>
    </message>
    <message>
        <source>Naked pair: two cells of %1 can take only %2. So its other cells cannot.</source>
        <translation>Jawna para (%1): dwa pola mogą przyjąć tylko %2. Pozostałe pola więc nie mogą.</translation>
    </message>
    <message>
        <source>Naked triple: three cells of %1 can take only %2. So its other cells cannot.</source>
        <translation>Jawna trójka (%1): trzy pola mogą przyjąć tylko %2. Pozostałe pola więc nie mogą.</translation>
    </message>
    <message>
        <source>Hidden pair: in %1, only two cells can take %2. So they take nothing else.</source>
        <translation>Ukryta para (%1): tylko dwa pola mogą przyjąć %2. Nie przyjmą więc niczego innego.</translation>
    </message>
    <message>
        <source>Hidden triple: in %1, only three cells can take %2. So they take nothing else.</source>
        <translation>Ukryta trójka (%1): tylko trzy pola mogą przyjąć %2. Nie przyjmą więc niczego innego.</translation>
    </message>
    <message>
        <source>X-wing: in %1 and %2, the %3 can go only in %4 and %5. So it goes nowhere else in those two.</source>
        <translation>X-wing: %1 i %2 mają miejsce na cyfrę %3 tylko tam, gdzie przecinają je %4 i %5. Gdzie indziej w tych dwóch jej więc nie będzie.</translation>
    </message>
    <message>
        <source>XY-wing: whichever digit %1 takes, one of its two partners is %2. So no cell that sees both can be %2.</source>
        <translation>XY-wing: cokolwiek stanie w polu (%1), w jednym z dwóch powiązanych będzie %2. Pole, które widzi oba, nie może więc mieć cyfry %2.</translation>
    </message>
    <message>
        <source>%1 is wrong: in the solution it is %2.</source>
        <translation>%1: to błąd, w rozwiązaniu jest tu %2.</translation>
    </message>
    <message>
        <source>%1 is %2 in the solution.</source>
        <translation>%1: w rozwiązaniu jest tu %2.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1: wpisano %2.</translation>
    </message>
</context>
<context>
    <name>sudoku::MarkWords</name>
    <message>
        <source>Another puzzle</source>
        <translation>Inne zadanie</translation>
    </message>
    <message>
        <source>Clues altered</source>
        <translation>Zmienione dane cyfry</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Błędnie</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niedokończone</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Poprawnie</translation>
    </message>
    <message>
        <source>Fewer than half of the set clues are there.</source>
        <translation>Jest tu mniej niż połowa danych cyfr.</translation>
    </message>
    <message>
        <source>Clues changed or missing: %1.</source>
        <translation>Dane cyfry zmienione lub pominięte: %1.</translation>
    </message>
    <message>
        <source>It has no duplicate, but it cannot be completed.</source>
        <translation>Nie ma powtórzeń, ale nie da się jej dokończyć.</translation>
    </message>
    <message>
        <source>Wrong entries: %1.</source>
        <translation>Błędne wpisy: %1.</translation>
    </message>
    <message>
        <source>Right so far. Empty cells: %1.</source>
        <translation>Na razie poprawnie. Puste pola: %1.</translation>
    </message>
    <message>
        <source>It solves the set puzzle.</source>
        <translation>To rozwiązanie zadanej łamigłówki.</translation>
    </message>
    <message>
        <source>the %1 is wrong</source>
        <translation>cyfra %1 jest błędna</translation>
    </message>
    <message>
        <source>the clue %1 is missing</source>
        <translation>brakuje danej cyfry %1</translation>
    </message>
    <message>
        <source>the clue %1 was changed to %2</source>
        <translation>daną cyfrę %1 zmieniono na %2</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Niewypełnione</translation>
    </message>
    <message>
        <source>Nothing has been filled in.</source>
        <translation>Nic nie zostało wpisane.</translation>
    </message>
    <message>
        <source>It gets its mark when its doubts are settled.</source>
        <translation>Dostanie ocenę po rozstrzygnięciu wątpliwości.</translation>
    </message>
</context>
<context>
    <name>sudoku::MethodWords</name>
    <message>
        <source>Three passes</source>
        <translation>Trzy przejścia</translation>
    </message>
    <message>
        <source>Bit masks</source>
        <translation>Maski bitowe</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortowanie</translation>
    </message>
    <message>
        <source>Sum to 45</source>
        <translation>Suma 45</translation>
    </message>
    <message>
        <source>Sum to 511</source>
        <translation>Suma 511</translation>
    </message>
    <message>
        <source>Solved?</source>
        <translation>Rozwiązana?</translation>
    </message>
    <message>
        <source>Valid?</source>
        <translation>Poprawna?</translation>
    </message>
    <message>
        <source>Is the board valid? Go through each row, then each column, then each box, and tick off the digits seen.</source>
        <translation>Czy plansza jest poprawna? Przejdź wiersze, kolumny i kwadraty, odhaczając napotkane cyfry.</translation>
    </message>
    <message>
        <source>Is the board valid? Read each cell once, and keep a bit for each digit of each row, column and box.</source>
        <translation>Czy plansza jest poprawna? Czytaj każde pole raz, a cyfry każdego wiersza, kolumny i kwadratu zapisuj jako bity.</translation>
    </message>
    <message>
        <source>Is the board solved? Copy each row, column and box, sort the copy, and expect 1 to 9.</source>
        <translation>Czy plansza jest rozwiązana? Skopiuj każdy wiersz, kolumnę i kwadrat, posortuj i oczekuj 1–9.</translation>
    </message>
    <message>
        <source>Is the board solved? 1 + 2 + … + 9 is 45, so add up each row, column and box, and expect 45.</source>
        <translation>Czy plansza jest rozwiązana? 1 + 2 + … + 9 to 45, więc każdy wiersz, kolumna i kwadrat ma dać 45.</translation>
    </message>
    <message>
        <source>Is the board solved? Add 1, 2, 4, … 256 for the digits 1 to 9. Only nine different digits make 511.</source>
        <translation>Czy plansza jest rozwiązana? Za cyfry 1–9 dodawaj 1, 2, 4, … 256. Tylko dziewięć różnych da 511.</translation>
    </message>
    <message>
        <source>9 flags</source>
        <translation>9 flag</translation>
    </message>
    <message>
        <source>27 masks</source>
        <translation>27 masek</translation>
    </message>
    <message>
        <source>9 digits</source>
        <translation>9 cyfr</translation>
    </message>
    <message>
        <source>27 counters</source>
        <translation>27 liczników</translation>
    </message>
    <message>
        <source>%1 is empty, so there is nothing to record.</source>
        <translation>%1: pole jest puste, więc nie ma czego zapisać.</translation>
    </message>
    <message>
        <source>%1 holds %2, but %3 already has it, at %4: a duplicate.</source>
        <translation>%1: cyfra %2, ale %3 już ją ma (%4). To powtórzenie.</translation>
    </message>
    <message>
        <source>%1 is empty, which fails the range check: the board cannot be solved yet.</source>
        <translation>%1: puste pole jest poza zakresem, więc plansza nie jest jeszcze rozwiązana.</translation>
    </message>
    <message>
        <source>%1 is copied, and the copy is now sorted.</source>
        <translation>%1: kopia jest gotowa i została posortowana.</translation>
    </message>
    <message>
        <source>The method answers yes: solved.</source>
        <translation>Metoda odpowiada: tak, rozwiązana.</translation>
    </message>
    <message>
        <source>The method answers no: not solved.</source>
        <translation>Metoda odpowiada: nie, nierozwiązana.</translation>
    </message>
    <message>
        <source>The method answers yes: valid.</source>
        <translation>Metoda odpowiada: tak, poprawna.</translation>
    </message>
    <message>
        <source>The method answers no: not valid.</source>
        <translation>Metoda odpowiada: nie, niepoprawna.</translation>
    </message>
    <message>
        <source>The answer is wrong: every sum is 45, and yet there are duplicates. %1.</source>
        <translation>To zła odpowiedź: każda suma to 45, a jednak są powtórzenia. %1.</translation>
    </message>
    <message>
        <source>%1 is empty, so the copy gets a 0.</source>
        <translation>%1: pole jest puste, więc do kopii trafia 0.</translation>
    </message>
    <message>
        <source>%1 holds %2, which %3 has not had yet, so it is ticked off.</source>
        <translation>%1: cyfry %2 jeszcze tu nie było (%3), więc ją odhaczamy.</translation>
    </message>
    <message>
        <source>%1 holds %2. Its row, column and box have no %2 yet, so all three record it.</source>
        <translation>%1: cyfra %2. Nie ma jej jeszcze w wierszu, kolumnie ani kwadracie, więc zapisują ją wszystkie trzy.</translation>
    </message>
    <message>
        <source>%1 holds %2, which goes into the copy.</source>
        <translation>%1: cyfra %2 trafia do kopii.</translation>
    </message>
    <message>
        <source>%1 holds %2, which is in range, so the counters of its row, column and box go up by %3.</source>
        <translation>%1: cyfra %2 jest w zakresie, więc liczniki jej wiersza, kolumny i kwadratu rosną o %3.</translation>
    </message>
    <message>
        <source>%1 adds up to %2, as it should.</source>
        <translation>%1 daje w sumie %2, tak jak trzeba.</translation>
    </message>
    <message>
        <source>%1 adds up to %2, not %3.</source>
        <translation>%1 daje w sumie %2, a nie %3.</translation>
    </message>
    <message>
        <source>%1, sorted, is 1 to 9, as it should be.</source>
        <translation>%1 po posortowaniu to 1–9, tak jak trzeba.</translation>
    </message>
    <message>
        <source>%1, sorted, is not 1 to 9: it has an empty cell.</source>
        <translation>%1 po posortowaniu to nie 1–9: ma puste pole.</translation>
    </message>
    <message>
        <source>%1, sorted, is not 1 to 9: a digit repeats.</source>
        <translation>%1 po posortowaniu to nie 1–9: cyfra się powtarza.</translation>
    </message>
    <message>
        <source>%1 begins, and no digit has been seen in it yet.</source>
        <translation>%1: zaczynamy od nowa, żadnej cyfry jeszcze nie było.</translation>
    </message>
</context>
<context>
    <name>sudoku::ReadWords</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>nie można odczytać: %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>plik jest pusty</translation>
    </message>
    <message>
        <source>no board found</source>
        <translation>nie znaleziono planszy</translation>
    </message>
    <message>
        <source>the XML is not well formed: %1</source>
        <translation>XML jest niepoprawny: %1</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 MiB</source>
        <translation>linia przekracza limit %1 MiB</translation>
    </message>
    <message>
        <source>the document is larger than the limit of %1 MiB</source>
        <translation>dokument przekracza limit %1 MiB</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1</source>
        <translation>zagnieżdżenie przekracza limit %1</translation>
    </message>
    <message>
        <source>line %1 has 1 value, a row needs 9</source>
        <translation>linia %1 ma 1 wartość, a wiersz wymaga 9</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %n values, a row needs 9</source>
        <translation>
            <numerusform>linia %1 ma %n wartość, a wiersz wymaga 9</numerusform>
            <numerusform>linia %1 ma %n wartości, a wiersz wymaga 9</numerusform>
            <numerusform>linia %1 ma %n wartości, a wiersz wymaga 9</numerusform>
        </translation>
    </message>
    <message>
        <source>1 row, a board needs 9</source>
        <translation>1 wiersz, a plansza wymaga 9</translation>
    </message>
    <message numerus="yes">
        <source>%n rows, a board needs 9</source>
        <translation>
            <numerusform>%n wiersz, a plansza wymaga 9</numerusform>
            <numerusform>%n wiersze, a plansza wymaga 9</numerusform>
            <numerusform>%n wierszy, a plansza wymaga 9</numerusform>
        </translation>
    </message>
    <message>
        <source>a %1x%1 board, and only 9x9 is supported</source>
        <translation>plansza %1x%1, a obsługiwane jest tylko 9x9</translation>
    </message>
    <message numerus="yes">
        <source>%n values, a board needs 81</source>
        <translation>
            <numerusform>%n wartość, a plansza wymaga 81</numerusform>
            <numerusform>%n wartości, a plansza wymaga 81</numerusform>
            <numerusform>%n wartości, a plansza wymaga 81</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digits: leading zeros may have been lost</source>
        <translation>
            <numerusform>%n cyfra: mogły zginąć początkowe zera</numerusform>
            <numerusform>%n cyfry: mogły zginąć początkowe zera</numerusform>
            <numerusform>%n cyfr: mogły zginąć początkowe zera</numerusform>
        </translation>
    </message>
    <message>
        <source>81 values in groups, but not nine groups of nine</source>
        <translation>81 wartości w grupach, ale nie w dziewięciu po dziewięć</translation>
    </message>
    <message>
        <source>%1: a spreadsheet rounded this board to a number</source>
        <translation>%1: arkusz kalkulacyjny zaokrąglił tę planszę do liczby</translation>
    </message>
    <message>
        <source>two readings: the board may start at line %1 or at line %2; remove the empty rows that are not part of it</source>
        <translation>dwa odczyty: plansza może zaczynać się w linii %1 lub %2; usuń puste wiersze, które do niej nie należą</translation>
    </message>
    <message>
        <source>two readings: the board may start at field %1 or at field %2 of each row; remove the columns that are not part of it</source>
        <translation>dwa odczyty: plansza może zaczynać się od pola %1 lub %2 każdego wiersza; usuń kolumny, które do niej nie należą</translation>
    </message>
    <message>
        <source>what opens here is never closed: the text may have been cut off</source>
        <translation>to, co się tu otwiera, nie jest zamknięte: tekst mógł zostać ucięty</translation>
    </message>
    <message>
        <source>the record has no field &quot;%1&quot;</source>
        <translation>rekord nie ma pola &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no board in field &quot;%1&quot;</source>
        <translation>brak planszy w polu &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the move log is not replayed: this is the board before those moves</source>
        <translation>zapis ruchów nie jest odtwarzany: to plansza sprzed tych ruchów</translation>
    </message>
    <message>
        <source>some locks or notes no longer fit the grid, and were left out</source>
        <translation>część blokad lub notatek nie pasuje już do planszy i została pominięta</translation>
    </message>
    <message>
        <source>field &quot;%1&quot; holds another board, which is not read</source>
        <translation>pole &quot;%1&quot; zawiera inną planszę, która nie jest odczytywana</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a digit nor an empty cell</source>
        <translation>&quot;%1&quot; nie jest ani cyfrą, ani pustym polem</translation>
    </message>
    <message>
        <source>%1 is outside the range 1 to 9</source>
        <translation>%1 jest poza zakresem od 1 do 9</translation>
    </message>
    <message>
        <source>a pipe or a device, not a file</source>
        <translation>potok lub urządzenie, a nie plik</translation>
    </message>
    <message>
        <source>a link to a folder, which is not followed: open it by itself</source>
        <translation>dowiązanie do folderu, za którym program nie podąża: otwórz je osobno</translation>
    </message>
    <message>
        <source>it holds no files</source>
        <translation>nie zawiera żadnych plików</translation>
    </message>
    <message>
        <source>an old or binary Excel workbook (.xls or .xlsb): save it as .xlsx, or copy the nine rows and paste them</source>
        <translation>stary lub binarny skoroszyt Excela (.xls lub .xlsb): zapisz go jako .xlsx albo skopiuj dziewięć wierszy i wklej je</translation>
    </message>
    <message>
        <source>a Word or Writer document: copy the grid and paste it</source>
        <translation>dokument programu Word lub Writer: skopiuj siatkę i wklej ją</translation>
    </message>
    <message>
        <source>an office document of a kind that is not read: save it as .xlsx, or copy the grid and paste it</source>
        <translation>dokument biurowy nieobsługiwanego rodzaju: zapisz go jako .xlsx albo skopiuj siatkę i wklej ją</translation>
    </message>
    <message>
        <source>a compressed archive that is not a zip: unpack it first</source>
        <translation>archiwum inne niż zip: najpierw je rozpakuj</translation>
    </message>
    <message>
        <source>it is encrypted: save or unpack it without its password</source>
        <translation>plik jest zaszyfrowany: zapisz go lub rozpakuj bez hasła</translation>
    </message>
    <message>
        <source>a damaged or incomplete zip archive or workbook</source>
        <translation>uszkodzone lub niepełne archiwum zip albo skoroszyt</translation>
    </message>
    <message>
        <source>a damaged zip archive or workbook: %1</source>
        <translation>uszkodzone archiwum zip lub skoroszyt: %1</translation>
    </message>
    <message>
        <source>this format needs %1, and the program was built without it</source>
        <translation>ten format wymaga biblioteki %1, a program zbudowano bez niej</translation>
    </message>
    <message>
        <source>an element has more attributes than the limit of %1</source>
        <translation>element ma więcej atrybutów, niż wynosi limit (%1)</translation>
    </message>
    <message>
        <source>the archive has more files than the limit of %1</source>
        <translation>archiwum ma więcej plików, niż wynosi limit (%1)</translation>
    </message>
    <message>
        <source>unpacked, it is larger than the limit of %1 MiB</source>
        <translation>po rozpakowaniu przekracza limit %1 MiB</translation>
    </message>
    <message>
        <source>unpacked, the archive is larger than the limit of %1 GiB</source>
        <translation>archiwum po rozpakowaniu przekracza limit %1 GiB</translation>
    </message>
    <message>
        <source>the archive is larger than the limit of %1 MiB for a pipe: give it as a file</source>
        <translation>archiwum przekracza limit %1 MiB dla potoku: podaj je jako plik</translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1</source>
        <translation>archiwa są zagnieżdżone głębiej, niż wynosi limit (%1)</translation>
    </message>
    <message>
        <source>the sheet is larger than the limit of %1 cells</source>
        <translation>arkusz przekracza limit %1 komórek</translation>
    </message>
    <message>
        <source>the page is past the limit of %1 MiB, or has too many tags: copy the table and paste it</source>
        <translation>strona przekracza limit %1 MiB lub ma zbyt wiele znaczników: skopiuj tabelę i wklej ją</translation>
    </message>
    <message>
        <source>the digits span %1 by %2 cells, and a board needs 9 by 9</source>
        <translation>cyfry zajmują %1 na %2 komórek, a plansza wymaga 9 na 9</translation>
    </message>
    <message>
        <source>an outer row or column of the board is empty, so its edges are not known: draw a border round it</source>
        <translation>skrajny wiersz lub kolumna planszy są puste, więc jej krawędzie nie są znane: obramuj ją</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands in a list of boards, and is none</source>
        <translation>„%1” stoi na liście plansz, ale nie jest planszą</translation>
    </message>
    <message>
        <source>something here looks like a board, and was not read</source>
        <translation>coś tutaj wygląda jak plansza, ale nie zostało odczytane</translation>
    </message>
    <message>
        <source>this looks like a row, and belongs to no board</source>
        <translation>to wygląda jak wiersz, ale nie należy do żadnej planszy</translation>
    </message>
    <message>
        <source>a block of formulas is not read, since the workbook has a typed board</source>
        <translation>blok formuł nie jest odczytywany, bo skoroszyt zawiera wpisaną planszę</translation>
    </message>
    <message>
        <source>this may be a header, and was taken as the first row; if it is one, there are only 8 rows</source>
        <translation>to może być nagłówek, a został uznany za pierwszy wiersz; jeśli nim jest, wierszy jest tylko 8</translation>
    </message>
    <message>
        <source>an empty field was taken as an empty cell, though a value may have been lost</source>
        <translation>puste pole uznano za pustą komórkę, choć wartość mogła zaginąć</translation>
    </message>
    <message>
        <source>numbers of several digits were taken as the candidates of empty cells</source>
        <translation>liczby wielocyfrowe uznano za kandydatów w pustych polach</translation>
    </message>
    <message>
        <source>the order of the 81 values is not evident, and was taken to be row by row</source>
        <translation>kolejność 81 wartości nie jest oczywista; przyjęto, że idą wiersz po wierszu</translation>
    </message>
    <message>
        <source>an outer row or column is empty, so the board&apos;s edges were taken from what is around it</source>
        <translation>skrajny wiersz lub kolumna są puste, więc krawędzie planszy ustalono na podstawie otoczenia</translation>
    </message>
    <message>
        <source>%1, row %2, column %3: %4</source>
        <translation>%1, wiersz %2, kolumna %3: %4</translation>
    </message>
    <message>
        <source>a picture in the %1 format, which cannot be decoded here: save it as JPEG or PNG</source>
        <translation>obraz w formacie %1, którego nie można tu zdekodować: zapisz go jako JPEG lub PNG</translation>
    </message>
    <message>
        <source>a damaged or incomplete picture or PDF document</source>
        <translation>uszkodzony lub niepełny obraz albo dokument PDF</translation>
    </message>
    <message>
        <source>no 9x9 grid was found in the picture</source>
        <translation>na obrazie nie znaleziono siatki 9x9</translation>
    </message>
    <message>
        <source>a grid of letters or black squares, not a Sudoku</source>
        <translation>siatka liter lub czarnych pól, a nie sudoku</translation>
    </message>
    <message>
        <source>a grid is cut off by the edge of the picture, and was not read</source>
        <translation>siatka jest ucięta przez krawędź obrazu i nie została odczytana</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB: save it at a smaller size</source>
        <translation>przekracza limit %1 MiB: zapisz go w mniejszym rozmiarze</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 megapixels: save it at a smaller size</source>
        <translation>przekracza limit %1 Mpx: zapisz go w mniejszym rozmiarze</translation>
    </message>
    <message>
        <source>it has more pages than the limit of %1: split it</source>
        <translation>ma więcej stron niż limit %1: podziel go</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linia %1: %2</translation>
    </message>
    <message>
        <source>Line %1, character %2: %3</source>
        <translation>Linia %1, znak %2: %3</translation>
    </message>
    <message>
        <source>a Hangul document (.hwp or .hwpx): copy the grid and paste it</source>
        <translation>dokument programu Hangul (.hwp lub .hwpx): skopiuj diagram i wklej go</translation>
    </message>
    <message>
        <source>an office document in flat XML, such as .fods: save it as .ods or .xlsx</source>
        <translation>dokument biurowy w płaskim XML, np. .fods: zapisz go jako .ods lub .xlsx</translation>
    </message>
    <message>
        <source>it is compressed by a method that is not read, such as Deflate64: unpack the zip first</source>
        <translation>plik skompresowano nieobsługiwaną metodą, np. Deflate64: najpierw rozpakuj archiwum zip</translation>
    </message>
    <message>
        <source>this board breaks the regular spacing of the others, so a row or a column of it may have been lost</source>
        <translation>ta plansza zaburza równe odstępy między pozostałymi, więc mogła stracić wiersz lub kolumnę</translation>
    </message>
    <message>
        <source>a hidden board is here, and was not read</source>
        <translation>jest tu ukryta plansza, której nie wczytano</translation>
    </message>
    <message>
        <source>this digit stands in a smaller cell than the others, and may be a note</source>
        <translation>ta cyfra stoi w mniejszej komórce niż pozostałe i może być notatką</translation>
    </message>
    <message>
        <source>this cell holds a picture, which was not read: a digit may be missing</source>
        <translation>w tej komórce jest obraz, którego nie odczytano: może brakować cyfry</translation>
    </message>
    <message>
        <source>the page has fields to type in, and the browser may not have copied what was typed</source>
        <translation>strona ma pola do wpisywania, a przeglądarka mogła nie skopiować wpisanych cyfr</translation>
    </message>
    <message>
        <source>something that was typed on this page could not be drawn, so digits may be missing: print it to a new PDF</source>
        <translation>nie udało się narysować części wpisów na tej stronie, więc może brakować cyfr: wydrukuj ją do nowego pliku PDF</translation>
    </message>
    <message>
        <source>another grid is cut off by the edge of the picture, and was not read</source>
        <translation>inny diagram jest ucięty przez krawędź obrazu i nie został odczytany</translation>
    </message>
    <message>
        <source>the picture has another grid, which could not be read as a Sudoku</source>
        <translation>na obrazie jest jeszcze jeden diagram, którego nie udało się odczytać jako sudoku</translation>
    </message>
    <message>
        <source>the grid’s frame is not clear, so the board may be a row or a column off</source>
        <translation>ramka diagramu jest niewyraźna, więc plansza może być przesunięta o wiersz lub kolumnę</translation>
    </message>
    <message>
        <source>pencil marks were left out in 1 cell</source>
        <translation>pominięto notatki w 1 polu</translation>
    </message>
    <message numerus="yes">
        <source>pencil marks were left out in %n cells</source>
        <translation>
            <numerusform>pominięto notatki w %n polu</numerusform>
            <numerusform>pominięto notatki w %n polach</numerusform>
            <numerusform>pominięto notatki w %n polach</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Plansza %1</translation>
    </message>
    <message>
        <source>binary data, not text; if it is UTF-16 with no byte order mark, save it as UTF-8</source>
        <translation>dane binarne, a nie tekst; jeśli to UTF-16 bez znacznika kolejności bajtów, zapisz plik jako UTF-8</translation>
    </message>
    <message>
        <source>the grid’s regions are not 3x3 boxes, and only the standard rules are supported</source>
        <translation>obszary siatki nie są kwadratami 3x3, a obsługiwane są tylko zwykłe zasady</translation>
    </message>
    <message>
        <source>doubtful cells: %1</source>
        <translation>niepewne pola: %1</translation>
    </message>
    <message>
        <source>the whole board was saved as doubtful, and has not been confirmed</source>
        <translation>całą planszę zapisano jako niepewną i nie została jeszcze potwierdzona</translation>
    </message>
    <message>
        <source>a row is missing or extra somewhere in this stack of boards, so this one may be out of step</source>
        <translation>gdzieś w tym ciągu plansz brakuje wiersza lub jest o jeden za dużo, więc ta może być przesunięta</translation>
    </message>
    <message>
        <source>some text here is not UTF-8, so its letters are wrong: save the file as UTF-8</source>
        <translation>ten tekst nie jest w UTF-8, więc jego litery są błędne: zapisz plik jako UTF-8</translation>
    </message>
    <message>
        <source>the name is not UTF-8, so its letters may be wrong: unpack the zip where it was made, or pack it with UTF-8 names</source>
        <translation>nazwa nie jest w UTF-8, więc jej litery mogą być błędne: rozpakuj archiwum tam, gdzie powstało, albo spakuj je z nazwami w UTF-8</translation>
    </message>
    <message numerus="yes">
        <source>a row is missing or extra somewhere, so the answers for the %n boards before this place, from line %1 on, are withdrawn</source>
        <translation>
            <numerusform>gdzieś brakuje wiersza lub jest o jeden za dużo, więc odpowiedź dla %n planszy przed tym miejscem, od linii %1, zostaje wycofana</numerusform>
            <numerusform>gdzieś brakuje wiersza lub jest o jeden za dużo, więc odpowiedzi dla %n plansz przed tym miejscem, od linii %1, zostają wycofane</numerusform>
            <numerusform>gdzieś brakuje wiersza lub jest o jeden za dużo, więc odpowiedzi dla %n plansz przed tym miejscem, od linii %1, zostają wycofane</numerusform>
        </translation>
    </message>
    <message>
        <source>a colour or a style rule may hide or show a digit here</source>
        <translation>kolor lub reguła stylu może tu ukrywać lub pokazywać cyfrę</translation>
    </message>
    <message>
        <source>an empty folder</source>
        <translation>pusty folder</translation>
    </message>
    <message>
        <source>a marking file: open it by itself in the window, sudoku-validator</source>
        <translation>plik oceniania: otwórz go osobno w oknie programu sudoku-validator</translation>
    </message>
</context>
<context>
    <name>sudoku::SolverWords</name>
    <message>
        <source>No solution</source>
        <translation>Brak rozwiązania</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Jedno rozwiązanie</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Wiele rozwiązań</translation>
    </message>
    <message>
        <source>With %1 there, it has one solution</source>
        <translation>Z cyfrą %1 w tym polu jest jedno rozwiązanie</translation>
    </message>
    <message>
        <source>With this digit one cell to the left, it has one solution</source>
        <translation>Z tą cyfrą o pole w lewo jest jedno rozwiązanie</translation>
    </message>
    <message>
        <source>With this digit one cell to the right, it has one solution</source>
        <translation>Z tą cyfrą o pole w prawo jest jedno rozwiązanie</translation>
    </message>
    <message>
        <source>A blank typed twice? With the rest of the row one cell to the left, it has one solution</source>
        <translation>Puste pole wpisane dwa razy? Z resztą wiersza o pole w lewo jest jedno rozwiązanie</translation>
    </message>
    <message>
        <source>A blank left out? With the rest of the row one cell to the right, it has one solution</source>
        <translation>Pominięte puste pole? Z resztą wiersza o pole w prawo jest jedno rozwiązanie</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwe</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średnie</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudne</translation>
    </message>
    <message>
        <source>A blank left out before this cell? With all the rest one cell on, it has one solution</source>
        <translation>Pominięte puste pole przed tym? Po przesunięciu całej reszty o pole dalej jest jedno rozwiązanie</translation>
    </message>
    <message>
        <source>One blank too many here? With all the rest one cell back, it has one solution</source>
        <translation>O jedno puste pole za dużo? Po cofnięciu całej reszty o pole jest jedno rozwiązanie</translation>
    </message>
    <message>
        <source>With this cell empty, it has one solution</source>
        <translation>Gdy to pole jest puste, ma jedno rozwiązanie</translation>
    </message>
</context>
<context>
    <name>sudoku::check::CommandLine</name>
    <message>
        <source>Prints true for each Sudoku board that has no duplicate, and false for each that has.</source>
        <translation>Wypisuje true dla każdej planszy sudoku bez powtórzeń, a false dla każdej z powtórzeniami.</translation>
    </message>
    <message>
        <source>Answer true only if the board is complete and correct.</source>
        <translation>Odpowiada true tylko dla planszy pełnej i poprawnej.</translation>
    </message>
    <message>
        <source>Give the reasons after each answer.</source>
        <translation>Podaje uzasadnienie po każdej odpowiedzi.</translation>
    </message>
    <message>
        <source>Print one JSON object for each board.</source>
        <translation>Wypisuje jeden obiekt JSON dla każdej planszy.</translation>
    </message>
    <message>
        <source>Print the boards themselves, as comma or line.</source>
        <translation>Wypisuje same plansze, w formacie comma lub line.</translation>
    </message>
    <message>
        <source>Take the board from this field of each record.</source>
        <translation>Bierze planszę z tego pola każdego rekordu.</translation>
    </message>
    <message>
        <source>Print the answer of a classroom method: passes, bitmask, sort or sum.</source>
        <translation>Wypisuje odpowiedź metody lekcyjnej: passes, bitmask, sort lub sum.</translation>
    </message>
    <message>
        <source>With --method, list its steps first.</source>
        <translation>Z --method najpierw wypisuje jej kroki.</translation>
    </message>
    <message>
        <source>Print none, unique or multiple: how many solutions there are.</source>
        <translation>Wypisuje none, unique lub multiple: ile jest rozwiązań.</translation>
    </message>
    <message>
        <source>--to takes comma or line, not &quot;%1&quot;.</source>
        <translation>--to przyjmuje comma lub line, a nie &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>--method takes passes, bitmask, sort or sum, not &quot;%1&quot;.</source>
        <translation>--method przyjmuje passes, bitmask, sort lub sum, a nie &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>--trace needs --method.</source>
        <translation>--trace wymaga --method.</translation>
    </message>
    <message>
        <source>--field takes a name, or a number from 1.</source>
        <translation>--field przyjmuje nazwę lub numer od 1.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>ostrzeżenie: %1</translation>
    </message>
    <message>
        <source>Board files, archives or folders. With none, or with -, standard input.</source>
        <translation>Pliki z planszami, archiwa lub foldery. Bez nich albo z - standardowe wejście.</translation>
    </message>
    <message>
        <source>With --against, print a CSV with one row for each pupil.</source>
        <translation>Z opcją --against wypisuje CSV z jednym wierszem na ucznia.</translation>
    </message>
    <message>
        <source>--gradebook needs --against.</source>
        <translation>Opcja --gradebook wymaga opcji --against.</translation>
    </message>
    <message>
        <source>Exit status: 0 if every answer is true (or unique, or right), 1 if some answer is not,
2 if some answer is unsure, anything could not be read or written, or the options are wrong.</source>
        <translation>Kod wyjścia: 0, gdy każda odpowiedź to true (albo unique, albo right), 1, gdy któraś jest inna,
2, gdy któraś to unsure, czegoś nie udało się odczytać lub zapisać albo opcje są błędne.</translation>
    </message>
    <message>
        <source>Mark each board against the puzzles in FILE: print right, unfinished, blank, wrong, altered or other.</source>
        <translation>Oceń każdą planszę względem zadań z FILE: wypisz right, unfinished, blank, wrong, altered albo other.</translation>
    </message>
</context>
<context>
    <name>sudoku::terminal::Program</name>
    <message>
        <source>cannot write the output: %1</source>
        <translation>nie można zapisać wyniku: %1</translation>
    </message>
    <message>
        <source>Try %1 --help.</source>
        <translation>Zobacz %1 --help.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Pokazuje tę pomoc.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Pokazuje wersję.</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>Opcji --%1 i --%2 nie można użyć razem.</translation>
    </message>
</context>
<context>
    <name>sudoku::trial::ClassTrial</name>
    <message>
        <source>Not tried: %1.</source>
        <translation>Nie sprawdzono: %1.</translation>
    </message>
    <message>
        <source>Its isValidSudoku was called as on LeetCode.</source>
        <translation>Funkcję isValidSudoku wywołano tak jak w LeetCode.</translation>
    </message>
    <message>
        <source>It was run with %1.</source>
        <translation>Uruchomiono z opcjami %1.</translation>
    </message>
    <message>
        <source>It does not build: %1</source>
        <translation>Nie kompiluje się: %1</translation>
    </message>
    <message>
        <source>Not tried: there is no program, and no source in C, C++, Python or Java.</source>
        <translation>Nie sprawdzono: nie ma programu ani kodu w C, C++, Pythonie lub Javie.</translation>
    </message>
    <message>
        <source>Not tried: there are more than %1 programs.</source>
        <translation>Nie sprawdzono: programów jest więcej niż %1.</translation>
    </message>
    <message>
        <source>Pupils done: %1 of %2</source>
        <translation>Sprawdzeni uczniowie: %1 z %2</translation>
    </message>
    <message>
        <source>It uses %1, which only Visual Studio has: build it there, or ask for it in standard C.</source>
        <translation>Używa %1, co jest tylko w Visual Studio: zbuduj go tam albo poproś o wersję w standardowym C.</translation>
    </message>
    <message>
        <source>It opens the fixed file “%1”: it must read standard input, or the file that its last argument names.</source>
        <translation>Otwiera stały plik „%1”: musi czytać standardowe wejście albo plik podany w ostatnim argumencie.</translation>
    </message>
    <message>
        <source>Its programs score differently (%1): name the one that counts.</source>
        <translation>Programy mają różne wyniki (%1): wskaż ten, który się liczy.</translation>
    </message>
</context>
<context>
    <name>sudoku::trial::CommandLine</name>
    <message>
        <source>cannot write to %1: %2</source>
        <translation>nie można zapisać w %1: %2</translation>
    </message>
    <message>
        <source>Boards written: %1.</source>
        <translation>Zapisane plansze: %1.</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>Plansza %1 z %2</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>nie można uruchomić %1: %2</translation>
    </message>
    <message>
        <source>Runs a Sudoku validator once for each test board, with the board on standard input, and tells what it gets wrong.</source>
        <translation>Uruchamia walidator sudoku raz dla każdej planszy testowej, podając ją na standardowe wejście, i mówi, w czym się myli.</translation>
    </message>
    <message>
        <source>The validator and its arguments. No shell is involved.</source>
        <translation>Walidator i jego argumenty. Powłoka nie jest używana.</translation>
    </message>
    <message>
        <source>Ask &quot;solved?&quot; of full boards, in place of &quot;valid?&quot;.</source>
        <translation>Sprawdzaj na pełnych planszach, czy są rozwiązane, a nie czy są poprawne.</translation>
    </message>
    <message>
        <source>The words that mean yes; by default true.</source>
        <translation>Słowa oznaczające „tak”; domyślnie true.</translation>
    </message>
    <message>
        <source>The words that mean no; by default false.</source>
        <translation>Słowa oznaczające „nie”; domyślnie false.</translation>
    </message>
    <message>
        <source>Try every pair of cells that share a row, a column or a box.</source>
        <translation>Sprawdź każdą parę pól ze wspólnego wiersza, kolumny lub kwadratu.</translation>
    </message>
    <message>
        <source>Write the boards and answers as NAME.in and NAME.out, and run nothing.</source>
        <translation>Zapisz plansze i odpowiedzi jako NAME.in i NAME.out, niczego nie uruchamiając.</translation>
    </message>
    <message>
        <source>Print the report as JSON.</source>
        <translation>Wypisz raport jako JSON.</translation>
    </message>
    <message>
        <source>The limit for one run; by default 2.</source>
        <translation>Limit czasu jednego uruchomienia; domyślnie 2.</translation>
    </message>
    <message>
        <source>--yes and --no take two different texts.</source>
        <translation>--yes i --no wymagają dwóch różnych tekstów.</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds, above 0 and up to %1.</source>
        <translation>--timeout przyjmuje liczbę sekund, większą od 0 i najwyżej %1.</translation>
    </message>
    <message>
        <source>Name the validator after --, as in: sudoku-try -- python3 validator.py</source>
        <translation>Podaj walidator po --, na przykład: sudoku-try -- python3 validator.py</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <translation>nie zainstalowano programu %1</translation>
    </message>
    <message>
        <source>To build a source, or to try a class&apos;s folder, use --each.</source>
        <translation>Aby skompilować kod lub sprawdzić folder klasy, użyj --each.</translation>
    </message>
    <message>
        <source>Only one program was tried, with the others as its arguments. To try them all, use --each.</source>
        <translation>Sprawdzono tylko jeden program, a pozostałe dostał jako argumenty. Aby sprawdzić wszystkie, użyj --each.</translation>
    </message>
    <message>
        <source>There are no files in %1.</source>
        <translation>W %1 nie ma plików.</translation>
    </message>
    <message>
        <source>How a board is written: comma (the default), spaces, digits or line.</source>
        <translation>Zapis planszy: comma (domyślnie), spaces, digits lub line.</translation>
    </message>
    <message>
        <source>Give the board as a file, named in a last argument.</source>
        <translation>Podaj planszę w pliku, którego nazwa jest ostatnim argumentem.</translation>
    </message>
    <message>
        <source>Take the exit status for the answer: 0 is yes, 1 is no.</source>
        <translation>Uznaj kod wyjścia za odpowiedź: 0 to tak, 1 to nie.</translation>
    </message>
    <message>
        <source>Find out how the validator reads and answers, where no option says so.</source>
        <translation>Wykryj, jak walidator czyta i odpowiada, jeśli nie określają tego opcje.</translation>
    </message>
    <message>
        <source>In place of a command, take pupils&apos; programs or a class&apos;s folder. Build each, detect, and score it.</source>
        <translation>Zamiast polecenia przyjmij programy uczniów lub folder klasy. Każdy skompiluj, rozpoznaj i oceń.</translation>
    </message>
    <message>
        <source>With --each, print a CSV with one row for each pupil.</source>
        <translation>Z opcją --each wypisz CSV z jednym wierszem na ucznia.</translation>
    </message>
    <message>
        <source>--csv needs --each.</source>
        <translation>Opcja --csv wymaga opcji --each.</translation>
    </message>
    <message>
        <source>Name the pupils&apos; programs or their folder, as in: sudoku-try --each class/</source>
        <translation>Podaj programy uczniów lub ich folder, na przykład: sudoku-try --each klasa/</translation>
    </message>
    <message>
        <source>--input takes comma, spaces, digits or line, not &quot;%1&quot;.</source>
        <translation>Opcja --input przyjmuje comma, spaces, digits lub line, a nie „%1”.</translation>
    </message>
    <message>
        <source>Pupils with no score: %1 of %2.</source>
        <translation>Uczniowie bez wyniku: %1 z %2.</translation>
    </message>
    <message>
        <source>No sandbox can be started, so nothing was run (%1). Install bubblewrap, and allow it user namespaces: on Ubuntu 24.04, load the profile bwrap-userns-restrict from apparmor-profiles. To run the programs with all your rights, use --no-sandbox.</source>
        <translation>Nie można uruchomić piaskownicy, więc niczego nie wykonano (%1). Zainstaluj bubblewrap i zezwól mu na przestrzenie nazw użytkownika: w Ubuntu 24.04 wczytaj profil bwrap-userns-restrict z pakietu apparmor-profiles. Aby uruchomić programy ze wszystkimi swoimi uprawnieniami, użyj --no-sandbox.</translation>
    </message>
    <message>
        <source>Run the programs with all your rights, where no sandbox can be started.</source>
        <translation>Uruchom programy ze wszystkimi swoimi uprawnieniami tam, gdzie piaskownica nie działa.</translation>
    </message>
    <message>
        <source>Exit status: 0 if every answer is right, 1 if not or if there is no score, 2 if a program, a compiler or the sandbox cannot be started.</source>
        <translation>Kod wyjścia: 0, gdy każda odpowiedź jest dobra; 1, gdy nie albo gdy nie ma wyniku; 2, gdy nie można uruchomić programu, kompilatora lub piaskownicy.</translation>
    </message>
    <message>
        <source>cannot read %1</source>
        <translation>nie można odczytać %1</translation>
    </message>
</context>
<context>
    <name>sudoku::trial::Fairness</name>
    <message>
        <source>It reads nothing: the board is on standard input, or with --file in a file that is named in its last argument.</source>
        <translation>Niczego nie czyta: plansza jest na standardowym wejściu, a z --file w pliku podanym w ostatnim argumencie.</translation>
    </message>
    <message>
        <source>It answers, but does not end, as if it asked for another board: it must stop at the end of its input.</source>
        <translation>Odpowiada, ale się nie kończy, jakby prosił o następną planszę: musi się zatrzymać na końcu wejścia.</translation>
    </message>
    <message>
        <source>It had to be ended. If it is only slow, give it more time with --timeout.</source>
        <translation>Trzeba go było przerwać. Jeśli jest tylko powolny, daj mu więcej czasu opcją --timeout.</translation>
    </message>
    <message>
        <source>It does not always answer in words whose meaning is certain: name its words with --yes and --no, or use --status.</source>
        <translation>Nie zawsze odpowiada słowami o pewnym znaczeniu: podaj jego słowa opcjami --yes i --no albo użyj --status.</translation>
    </message>
    <message>
        <source>It fails on every board, and may expect another form of input: see --input and --file.</source>
        <translation>Zawodzi na każdej planszy i może oczekiwać innej postaci wejścia: zobacz --input i --file.</translation>
    </message>
    <message>
        <source>It answers the other question, “solved?”, and not “valid?”: use --solved to score that.</source>
        <translation>Odpowiada na inne pytanie: „rozwiązana?”, a nie „poprawna?”. Aby to ocenić, użyj --solved.</translation>
    </message>
    <message>
        <source>What it prints could mean yes as well as no: name its words with --yes and --no, or use --status.</source>
        <translation>To, co wypisuje, może znaczyć zarówno tak, jak i nie: podaj jego słowa opcjami --yes i --no albo użyj --status.</translation>
    </message>
    <message>
        <source>It gives every board the same answer, so it may expect another form of input: see --input and --file.</source>
        <translation>Każdej planszy daje tę samą odpowiedź, więc może oczekiwać innej postaci wejścia: zobacz --input i --file.</translation>
    </message>
    <message>
        <source>It is wrong so often that it may expect another form of input. If it should read this one, say so with --input.</source>
        <translation>Myli się tak często, że może oczekiwać innej postaci wejścia. Jeśli ma czytać tę, wskaż ją opcją --input.</translation>
    </message>
</context>
<context>
    <name>sudoku::trial::Report</name>
    <message>
        <source>Every answer is right: %1 of %1.</source>
        <translation>Wszystkie odpowiedzi są dobre: %1 z %1.</translation>
    </message>
    <message>
        <source>Right answers: %1 of %2.</source>
        <translation>Dobre odpowiedzi: %1 z %2.</translation>
    </message>
    <message>
        <source>Said &quot;%1&quot; where &quot;%2&quot; is right</source>
        <translation>Odpowiedź „%1” zamiast „%2”</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Awarie</translation>
    </message>
    <message>
        <source>Timed out after %L1 s, and was ended</source>
        <translation>Przerwane po przekroczeniu %L1 s</translation>
    </message>
    <message>
        <source>Flooded its output, and was ended</source>
        <translation>Przerwane za zbyt długi wydruk</translation>
    </message>
    <message>
        <source>Not tried, since it had to be ended so often</source>
        <translation>Niesprawdzone, bo zbyt często trzeba było przerywać</translation>
    </message>
    <message>
        <source>The simplest board that it fails on, ready to paste into the window:</source>
        <translation>Najprostsza plansza, na której się myli, gotowa do wklejenia w okno:</translation>
    </message>
    <message>
        <source>The right answer is &quot;%1&quot;.</source>
        <translation>Dobra odpowiedź to „%1”.</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>Niczego nie wypisał.</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>Wypisał:</translation>
    </message>
    <message>
        <source>It crashed with signal %1.</source>
        <translation>Uległ awarii z sygnałem %1.</translation>
    </message>
    <message>
        <source>It ended with exit status %1.</source>
        <translation>Zakończył się z kodem wyjścia %1.</translation>
    </message>
    <message>
        <source>Score: %1 of 100.</source>
        <translation>Wynik: %1 na 100.</translation>
    </message>
    <message>
        <source>Detected: it needs no options.</source>
        <translation>Wykryto: nie potrzeba żadnych opcji.</translation>
    </message>
    <message>
        <source>Detected: %1</source>
        <translation>Wykryto: %1</translation>
    </message>
    <message>
        <source>It prints &quot;%1&quot; and then &quot;%2&quot;, and only on boards that deserve the first. Is a return missing?</source>
        <translation>Wypisuje „%1”, a potem „%2”, i to tylko wtedy, gdy dobra jest pierwsza odpowiedź. Czy nie brakuje instrukcji return?</translation>
    </message>
    <message>
        <source>Can it read this input? With --detect, other ways to read and to answer are tried.</source>
        <translation>Czy potrafi odczytać to wejście? Z --detect próbowane są inne sposoby czytania i odpowiadania.</translation>
    </message>
    <message>
        <source>No score.</source>
        <translation>Brak wyniku.</translation>
    </message>
    <message>
        <source>Gave no clear answer; &quot;%1&quot; or &quot;%2&quot; was expected</source>
        <translation>Brak jasnej odpowiedzi; oczekiwano „%1” lub „%2”</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::BoardModel</name>
    <message>
        <source>typing</source>
        <translation>wpis</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>puste</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>zablokowane</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>notatki %1</translation>
    </message>
    <message>
        <source>duplicate in %1</source>
        <translation>powtórzenie: %1</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>oznaczone</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>niepewne</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>dana cyfra</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>poprawione</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::BoardTable</name>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::CodeView</name>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::CornerEditor</name>
    <message>
        <source>Top left corner</source>
        <translation>Lewy górny róg</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Prawy górny róg</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Prawy dolny róg</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Lewy dolny róg</translation>
    </message>
    <message>
        <source>Place the Corners</source>
        <translation>Ustaw rogi</translation>
    </message>
    <message>
        <source>Turn the picture upright, and drag the four handles to the corners of the grid. Or choose a handle with Tab, and move it with the arrow keys; Shift is faster.</source>
        <translation>Obróć obraz prosto i przeciągnij cztery uchwyty do rogów siatki. Możesz też wybrać uchwyt klawiszem Tab i przesuwać go strzałkami; z Shift jest szybciej.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Odczytaj</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>Obróć w &amp;lewo</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>Obróć w &amp;prawo</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::DiagnosticNotice</name>
    <message>
        <source>Place the Corners…</source>
        <translation>Ustaw rogi…</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Nie udało się otworzyć pliku „%1”.</translation>
    </message>
    <message>
        <source>Show the Line</source>
        <translation>Pokaż linię</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Dialogs</name>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Odrzuć</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Nadpisz</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Zastąp</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Wczytaj ponownie</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Zachowaj moje</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Dodaj</translation>
    </message>
    <message>
        <source>&amp;Open Instead</source>
        <translation>&amp;Otwórz zamiast niej</translation>
    </message>
    <message>
        <source>Paste Only the &amp;First</source>
        <translation>Wklej tylko &amp;pierwszą</translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation>Z &amp;pliku…</translation>
    </message>
    <message>
        <source>The &amp;Board on Show</source>
        <translation>&amp;Widoczna plansza</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>&amp;Kontynuuj</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Linia %1</translation>
    </message>
    <message>
        <source>Leave Such Cells &amp;Empty</source>
        <translation>Zostaw takie pola &amp;puste</translation>
    </message>
    <message>
        <source>&amp;Open with That Row in Doubt</source>
        <translation>&amp;Otwórz z tym wierszem jako niepewnym</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::DiskFollower</name>
    <message>
        <source>The list is out of date: its files have changed on disk.</source>
        <translation>Lista jest nieaktualna: jej pliki zmieniły się na dysku.</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Wczytaj ponownie</translation>
    </message>
    <message>
        <source>Open it again to see the changes.</source>
        <translation>Aby zobaczyć zmiany, otwórz ponownie.</translation>
    </message>
    <message>
        <source>No board can be read there now.</source>
        <translation>Nie da się tam teraz odczytać żadnej planszy.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk, and what is open stays as it was.</source>
        <translation>Zawartość „%1” zmieniła się na dysku, a to, co jest otwarte, zostaje bez zmian.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>Plik „%1” zmienił się na dysku.</translation>
    </message>
    <message>
        <source>The board here has unsaved changes too. Undo brings them back after a reload.</source>
        <translation>Ta plansza też ma niezapisane zmiany. Po wczytaniu przywróci je polecenie Cofnij.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk, and was read again.</source>
        <translation>Zawartość „%1” zmieniła się na dysku i została wczytana ponownie.</translation>
    </message>
    <message>
        <source>1 board is no longer in it.</source>
        <translation>Ubyła 1 plansza.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln boards are no longer in it.</source>
        <translation>
            <numerusform>Ubyła %Ln plansza.</numerusform>
            <numerusform>Ubyły %Ln plansze.</numerusform>
            <numerusform>Ubyło %Ln plansz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Corrections that were left out, since their boards have changed or gone: %L1.</source>
        <translation>Poprawki pominięte, bo ich plansze zmieniły się lub zniknęły: %L1.</translation>
    </message>
    <message>
        <source>Undo brings back what was here.</source>
        <translation>Cofnięcie przywróci poprzednią zawartość.</translation>
    </message>
    <message>
        <source>Reading was stopped, so the list is incomplete.</source>
        <translation>Odczyt zatrzymano, więc lista jest niepełna.</translation>
    </message>
    <message>
        <source>Boards that can no longer be read there, and stay as they were: %L1.</source>
        <translation>Plansze, których nie da się już tam odczytać, więc zostają bez zmian: %L1.</translation>
    </message>
    <message>
        <source>Boards that you had moved or removed are back in their places.</source>
        <translation>Przeniesione lub usunięte plansze wróciły na swoje miejsca.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Bez nazwy</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>wczytanie</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Example</name>
    <message>
        <source>Example A</source>
        <translation>Przykład A</translation>
    </message>
    <message>
        <source>valid, though far from full</source>
        <translation>poprawna, choć w większości pusta</translation>
    </message>
    <message>
        <source>Example B</source>
        <translation>Przykład B</translation>
    </message>
    <message>
        <source>one wrong digit, in the very last cell</source>
        <translation>jedna zła cyfra, w ostatnim polu</translation>
    </message>
    <message>
        <source>Row only</source>
        <translation>Tylko wiersz</translation>
    </message>
    <message>
        <source>a duplicate that no column or box shows</source>
        <translation>powtórzenie niewidoczne w kolumnach i kwadratach</translation>
    </message>
    <message>
        <source>Column only</source>
        <translation>Tylko kolumna</translation>
    </message>
    <message>
        <source>a duplicate that no row or box shows</source>
        <translation>powtórzenie niewidoczne w wierszach i kwadratach</translation>
    </message>
    <message>
        <source>Box only</source>
        <translation>Tylko kwadrat</translation>
    </message>
    <message>
        <source>why rows and columns are not enough</source>
        <translation>dlaczego wiersze i kolumny nie wystarczą</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Rozwiązane</translation>
    </message>
    <message>
        <source>every method reads to the end</source>
        <translation>każda metoda czyta do końca</translation>
    </message>
    <message>
        <source>All 5s</source>
        <translation>Same piątki</translation>
    </message>
    <message>
        <source>every sum is 45, and every unit is wrong</source>
        <translation>każda suma to 45, a każdy obszar jest zły</translation>
    </message>
    <message>
        <source>Subtle</source>
        <translation>Podstępna</translation>
    </message>
    <message>
        <source>four cells off by one fool the sum</source>
        <translation>cztery pola różne o jeden oszukują sumę</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Ślepa uliczka</translation>
    </message>
    <message>
        <source>valid, and yet it cannot be completed</source>
        <translation>poprawna, a jednak nie da się jej dokończyć</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::GridView</name>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Selected cells: %1</source>
        <translation>Zaznaczone pola: %1</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Lesson</name>
    <message>
        <source>This board is in doubt. The method’s answer is only about the digits as they were read.</source>
        <translation>Ta plansza jest niepewna. Odpowiedź metody dotyczy tylko cyfr tak, jak je odczytano.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::ListModel</name>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Werdykt</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Pola</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Ocena</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Rozwiązania</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Uczeń</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>jak nr %1</translation>
    </message>
    <message>
        <source>answers that differ</source>
        <translation>różne odpowiedzi</translation>
    </message>
    <message>
        <source>The file that was set</source>
        <translation>Plik z zadaniem</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>poprawione</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::ListPanel</name>
    <message>
        <source>Show only</source>
        <translation>Pokaż tylko</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Szukaj nazwy</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Widoczne</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Zaznaczone</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Loader</name>
    <message>
        <source>The reading failed, perhaps for lack of memory.</source>
        <translation>Odczyt się nie powiódł, być może z braku pamięci.</translation>
    </message>
    <message>
        <source>What is open stays as it was.</source>
        <translation>To, co jest otwarte, zostaje bez zmian.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Odczyt…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>Pasek narzędzi</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Pl&amp;ansza</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>&amp;Klasa</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>&amp;Lista</translation>
    </message>
    <message>
        <source>&amp;Toolbar</source>
        <translation>&amp;Pasek narzędzi</translation>
    </message>
    <message>
        <source>&amp;Digit Pad</source>
        <translation>&amp;Klawiatura cyfr</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::MemoryView</name>
    <message>
        <source>Sorted</source>
        <translation>Po kolei</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kwadraty</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Cyfra</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Opener</name>
    <message>
        <source>Your unsaved work is restored.</source>
        <translation>Przywrócono niezapisaną pracę.</translation>
    </message>
    <message>
        <source>The work was not restored.</source>
        <translation>Praca nie została przywrócona.</translation>
    </message>
    <message>
        <source>It is open in another window.</source>
        <translation>Jest otwarta w innym oknie.</translation>
    </message>
    <message>
        <source>Unsaved work from last time is waiting.</source>
        <translation>Czeka niezapisana praca z poprzedniego razu.</translation>
    </message>
    <message>
        <source>Unsaved work from the computer “%1” is waiting. It may still be open there.</source>
        <translation>Czeka niezapisana praca z komputera „%1”. Może być tam nadal otwarta.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>There is nothing to open.</source>
        <translation>Nie ma czego otworzyć.</translation>
    </message>
    <message>
        <source>The folder holds no files.</source>
        <translation>Folder nie zawiera plików.</translation>
    </message>
    <message>
        <source>The window holds at most %L1 boards; the rest were not read. sudoku-check has no such limit.</source>
        <translation>Okno mieści najwyżej %L1 plansz; reszta nie została odczytana. sudoku-check nie ma tego limitu.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Nie udało się otworzyć pliku „%1”.</translation>
    </message>
    <message>
        <source>The marking file is damaged, or from a later version of this program.</source>
        <translation>Plik oceniania jest uszkodzony albo pochodzi z nowszej wersji programu.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Paster</name>
    <message>
        <source>Add this board to the list?</source>
        <translation>Dodać tę planszę do listy?</translation>
    </message>
    <message numerus="yes">
        <source>Add these %Ln boards to the list?</source>
        <translation>
            <numerusform>Dodać %Ln planszę do listy?</numerusform>
            <numerusform>Dodać te %Ln plansze do listy?</numerusform>
            <numerusform>Dodać tych %Ln plansz do listy?</numerusform>
        </translation>
    </message>
    <message>
        <source>They go after the board on show. Save writes the whole list as one file.</source>
        <translation>Trafią za widoczną planszę. Cała lista jest zapisywana jako jeden plik.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Odczyt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>Nie udało się odczytać obrazu.</translation>
    </message>
    <message>
        <source>The text could not be pasted.</source>
        <translation>Nie udało się wkleić tekstu.</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>wklejenie</translation>
    </message>
    <message>
        <source>The picture holds more than this first board. To see all, save it as a file and open that.</source>
        <translation>Obraz zawiera więcej niż tę pierwszą planszę. Aby zobaczyć wszystkie, zapisz go jako plik i otwórz.</translation>
    </message>
    <message>
        <source>The text holds more than this first board. To see all, save it as a file and open that.</source>
        <translation>Tekst zawiera więcej niż tę pierwszą planszę. Aby zobaczyć wszystkie, zapisz go jako plik i otwórz.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::PrintDialog</name>
    <message>
        <source>Print or Export</source>
        <translation>Drukowanie i eksport</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>Pierwsza strona</translation>
    </message>
    <message>
        <source>The board on show</source>
        <translation>Wyświetlana plansza</translation>
    </message>
    <message>
        <source>The selected boards</source>
        <translation>Zaznaczone plansze</translation>
    </message>
    <message>
        <source>The list as it is shown</source>
        <translation>Widoczna lista</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>Nowe łamigłówki</translation>
    </message>
    <message>
        <source>Find the duplicates</source>
        <translation>Znajdź powtórzenia</translation>
    </message>
    <message>
        <source>Valid or not?</source>
        <translation>Poprawna czy nie?</translation>
    </message>
    <message>
        <source>No captions</source>
        <translation>Bez podpisów</translation>
    </message>
    <message>
        <source>Titles and difficulty</source>
        <translation>Tytuły i trudność</translation>
    </message>
    <message>
        <source>File names and difficulty</source>
        <translation>Nazwy plików i trudność</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>Bez rozwiązań</translation>
    </message>
    <message>
        <source>At the back</source>
        <translation>Na końcu</translation>
    </message>
    <message>
        <source>Apart, as an answer key</source>
        <translation>Osobno, jako klucz odpowiedzi</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>P&amp;lansze:</translation>
    </message>
    <message>
        <source>D&amp;ifficulty:</source>
        <translation>&amp;Trudność:</translation>
    </message>
    <message>
        <source>Duplicates on &amp;each:</source>
        <translation>Po&amp;wtórzeń na każdej:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Ile:</translation>
    </message>
    <message>
        <source>&amp;On a page:</source>
        <translation>Na &amp;stronie:</translation>
    </message>
    <message>
        <source>Pape&amp;r:</source>
        <translation>Papi&amp;er:</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>T&amp;ytuł:</translation>
    </message>
    <message>
        <source>C&amp;aptions:</source>
        <translation>P&amp;odpisy:</translation>
    </message>
    <message>
        <source>Ans&amp;wers:</source>
        <translation>&amp;Rozwiązania:</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drukuj…</translation>
    </message>
    <message>
        <source>Export as P&amp;DF…</source>
        <translation>Eksportuj do &amp;PDF…</translation>
    </message>
    <message>
        <source>Export as PN&amp;G…</source>
        <translation>Eksportuj do PN&amp;G…</translation>
    </message>
    <message>
        <source>Export the PDF and keep it: the answers are marked against that file.</source>
        <translation>Wyeksportuj PDF i zachowaj go: odpowiedzi ocenia się względem tego pliku.</translation>
    </message>
    <message>
        <source>The program cannot mark these exercises, so use the answer key.</source>
        <translation>Program nie oceni tych ćwiczeń, więc użyj klucza odpowiedzi.</translation>
    </message>
    <message>
        <source>C&amp;lues only, without entries and notes</source>
        <translation>Tyl&amp;ko cyfry początkowe, bez wpisów i notatek</translation>
    </message>
    <message>
        <source>With the duplicates mar&amp;ked</source>
        <translation>Z oznaczeniem powtór&amp;zeń</translation>
    </message>
    <message>
        <source>With the &amp;verdict and coordinates</source>
        <translation>Z werdykte&amp;m i współrzędnymi</translation>
    </message>
    <message>
        <source>With a line for &amp;name and date</source>
        <translation>Z miejscem na &amp;nazwisko i datę</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Nie ma czego drukować.</translation>
    </message>
    <message>
        <source>The list shows no board.</source>
        <translation>Na liście nie widać żadnej planszy.</translation>
    </message>
    <message>
        <source>Not every board is fit to be a puzzle. Print all the same?</source>
        <translation>Nie każda plansza nadaje się na łamigłówkę. Drukować mimo to?</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>karta-pracy</translation>
    </message>
    <message>
        <source>board</source>
        <translation>plansza</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Nic nie wydrukowano.</translation>
    </message>
    <message>
        <source>The printer, or the file to print to, could not be opened.</source>
        <translation>Nie udało się otworzyć drukarki lub pliku wydruku.</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Przygotowywanie stron…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drukowanie</translation>
    </message>
    <message>
        <source>%1 - key</source>
        <translation>%1 - klucz</translation>
    </message>
    <message>
        <source>Print the Answer Key</source>
        <translation>Drukowanie klucza odpowiedzi</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Dokumenty PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export as PDF</source>
        <translation>Eksportuj do PDF</translation>
    </message>
    <message>
        <source>Export the Answer Key</source>
        <translation>Eksport klucza odpowiedzi</translation>
    </message>
    <message>
        <source>Export as PNG</source>
        <translation>Eksportuj do PNG</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Obrazy PNG (*.png)</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Recovery</name>
    <message>
        <source>Unsaved work is not protected against a crash: %1.</source>
        <translation>Niezapisana praca nie jest chroniona przed awarią: %1.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::RowWords</name>
    <message>
        <source>With a warning</source>
        <translation>Z ostrzeżeniem</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Powtórzone</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>Do sprawdzenia</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nieczytelne</translation>
    </message>
    <message>
        <source>With duplicates</source>
        <translation>Z powtórzeniami</translation>
    </message>
    <message>
        <source>Unfinished, no duplicates</source>
        <translation>Niedokończone, bez powtórzeń</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Rozwiązane</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Wiele</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Jedno</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Wszystkie plansze</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Saver</name>
    <message>
        <source>board</source>
        <translation>plansza</translation>
    </message>
    <message>
        <source>What it holds now would be lost.</source>
        <translation>Jego obecna zawartość zostanie utracona.</translation>
    </message>
    <message numerus="yes">
        <source>It holds at least %Ln boards, and all of them would be lost.</source>
        <translation>
            <numerusform>Zawiera co najmniej %Ln planszę i zostanie ona utracona.</numerusform>
            <numerusform>Zawiera co najmniej %Ln plansze i wszystkie zostaną utracone.</numerusform>
            <numerusform>Zawiera co najmniej %Ln plansz i wszystkie zostaną utracone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln boards, and all of them would be lost.</source>
        <translation>
            <numerusform>Zawiera %Ln planszę i zostanie ona utracona.</numerusform>
            <numerusform>Zawiera %Ln plansze i wszystkie zostaną utracone.</numerusform>
            <numerusform>Zawiera %Ln plansz i wszystkie zostaną utracone.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>Plik „%1” zmienił się na dysku.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Zapisz jako</translation>
    </message>
    <message>
        <source>Comma format (*.csv)</source>
        <translation>Format z przecinkami (*.csv)</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>Zapisano „%1”</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Zapisać zmiany w „%1”?</translation>
    </message>
    <message>
        <source>Save “%1”?</source>
        <translation>Zapisać „%1”?</translation>
    </message>
    <message>
        <source>Its file has changed or gone, so this may be the last copy.</source>
        <translation>Plik zmienił się lub zniknął, więc to może być ostatnia kopia.</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>W przeciwnym razie zostaną utracone.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1” już istnieje. Zastąpić?</translation>
    </message>
    <message>
        <source>“%1” could not be saved: %2.</source>
        <translation>Nie udało się zapisać pliku „%1”: %2.</translation>
    </message>
    <message>
        <source>Nothing on disk was changed. Try another name or another folder.</source>
        <translation>Na dysku nic się nie zmieniło. Spróbuj innej nazwy lub innego folderu.</translation>
    </message>
    <message>
        <source>Save This Board Alone</source>
        <translation>Zapisz tylko tę planszę</translation>
    </message>
    <message>
        <source>Leave out the records that could not be read?</source>
        <translation>Pominąć rekordy, których nie udało się odczytać?</translation>
    </message>
    <message>
        <source>Only boards can be saved. Unreadable records: %L1.</source>
        <translation>Zapisać można tylko plansze. Nieczytelne rekordy: %L1.</translation>
    </message>
    <message>
        <source>leave out records</source>
        <translation>pominięcie rekordów</translation>
    </message>
    <message>
        <source>Save your work as a new file?</source>
        <translation>Zapisać pracę jako nowy plik?</translation>
    </message>
    <message>
        <source>“%1” stays as it is. Your changes will be lost if you do not save them.</source>
        <translation>„%1” zostaje bez zmian. Niezapisane zmiany przepadną.</translation>
    </message>
    <message>
        <source>Locks and notes are saved as comments after the board&apos;s nine lines, so a program that reads nine lines still gets the board.</source>
        <translation>Blokady i notatki są zapisywane jako komentarze po dziewięciu liniach planszy, więc program czytający dziewięć linii nadal odczyta planszę.</translation>
    </message>
    <message>
        <source>Save the Selected Boards</source>
        <translation>Zapisz zaznaczone plansze</translation>
    </message>
    <message>
        <source>Marking file (*.marking)</source>
        <translation>Plik oceniania (*.marking)</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>Skoroszyty (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Pliki CSV (*.csv)</translation>
    </message>
    <message>
        <source>it is too large for this format, or there is no room for a temporary file</source>
        <translation>jest za duży dla tego formatu albo brak miejsca na plik tymczasowy</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Session</name>
    <message>
        <source>Lesson copy</source>
        <translation>Kopia do lekcji</translation>
    </message>
    <message>
        <source>add a board</source>
        <translation>dodanie planszy</translation>
    </message>
    <message>
        <source>add boards</source>
        <translation>dodanie plansz</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::SlipList</name>
    <message>
        <source>Possible slips</source>
        <translation>Możliwe pomyłki</translation>
    </message>
    <message>
        <source>%1 can take no digit.</source>
        <translation>%1: nie pasuje tu żadna cyfra.</translation>
    </message>
    <message>
        <source>At least one of the cells with a marked corner is wrong: together they leave no solution.</source>
        <translation>Co najmniej jedno z pól z zaznaczonym rogiem jest błędne: razem nie dają rozwiązania.</translation>
    </message>
    <message>
        <source>A digit in its row, column or box is wrong.</source>
        <translation>Błędna jest któraś cyfra w jego wierszu, kolumnie lub kwadracie.</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>poprawkę</translation>
    </message>
    <message>
        <source>Most printed puzzles are symmetric, and this one is but for two cells. Check the paper: is %1 filled, and %2 empty?</source>
        <translation>Drukowane zadania są zwykle symetryczne, a tu symetrię psują tylko dwa pola. Sprawdź w oryginale, czy pole (%1) jest wypełnione, a pole (%2) puste.</translation>
    </message>
    <message>
        <source>Possible slip: check the paper, and choose what it shows.</source>
        <translation>Możliwa pomyłka: sprawdź oryginał i wybierz to, co w nim jest.</translation>
    </message>
    <message>
        <source>Possible misreading: check the original, and choose what it shows.</source>
        <translation>Możliwy błąd odczytu: sprawdź oryginał i wybierz to, co pokazuje.</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>Zmień na %1</translation>
    </message>
    <message>
        <source>Empty it</source>
        <translation>Opróżnij</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Shift the row left</source>
        <translation>Przesuń wiersz w lewo</translation>
    </message>
    <message>
        <source>Shift the row right</source>
        <translation>Przesuń wiersz w prawo</translation>
    </message>
    <message>
        <source>Shift all the rest on</source>
        <translation>Przesuń resztę dalej</translation>
    </message>
    <message>
        <source>Shift all the rest back</source>
        <translation>Cofnij całą resztę</translation>
    </message>
    <message>
        <source>A blank left out?</source>
        <translation>Pominięte puste pole?</translation>
    </message>
    <message>
        <source>A blank typed twice?</source>
        <translation>Puste pole wpisane dwa razy?</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Tr</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>przesunięcie</translation>
    </message>
    <message>
        <source>The %1 past the end of the board is dropped. Undo brings it back.</source>
        <translation>Cyfra %1 zza końca planszy została odrzucona. Cofnięcie ją przywróci.</translation>
    </message>
    <message>
        <source>The %1 is now past the end of the board. Shift+Delete pulls it back.</source>
        <translation>Cyfra %1 wyszła za koniec planszy. Shift+Delete ją cofnie.</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>czyszczenie</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>Wyma&amp;ż</translation>
    </message>
    <message>
        <source>&amp;Insert a Blank and Shift the Rest On</source>
        <translation>Wstaw p&amp;uste pole i przesuń resztę dalej</translation>
    </message>
    <message>
        <source>&amp;Delete the Cell and Shift the Rest Back</source>
        <translation>Usuń pole i cofnij &amp;resztę</translation>
    </message>
    <message>
        <source>C&amp;lear Board</source>
        <translation>W&amp;yczyść planszę</translation>
    </message>
    <message>
        <source>&amp;Move On After Typing</source>
        <translation>Przechodź &amp;dalej po wpisaniu</translation>
    </message>
    <message>
        <source>The board is copied, but this form cannot hold its doubts.</source>
        <translation>Plansza została skopiowana, ale ta postać nie zachowuje wątpliwości.</translation>
    </message>
    <message>
        <source>The board is copied.</source>
        <translation>Skopiowano planszę.</translation>
    </message>
    <message>
        <source>The selected boards are copied.</source>
        <translation>Skopiowano zaznaczone plansze.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiuj</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>Kopiuj &amp;jako</translation>
    </message>
    <message>
        <source>One &amp;Line</source>
        <translation>Jedna &amp;linia</translation>
    </message>
    <message>
        <source>&amp;Spreadsheet Cells</source>
        <translation>&amp;Komórki arkusza</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Wklej</translation>
    </message>
    <message>
        <source>There is no board to paste.</source>
        <translation>Nie ma planszy do wklejenia.</translation>
    </message>
    <message>
        <source>The clipboard holds no text and no picture.</source>
        <translation>W schowku nie ma tekstu ani obrazu.</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Brak ostatnich plików</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Wyczyść tę listę</translation>
    </message>
    <message>
        <source>&amp;Blank Board</source>
        <translation>Pusta pla&amp;nsza</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Otwórz &amp;folder…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Otwórz folder</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Ost&amp;atnio otwierane</translation>
    </message>
    <message>
        <source>Restore &amp;Unsaved Work</source>
        <translation>Przy&amp;wróć niezapisaną pracę</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>Type a puzzle row by row. Or paste or open one: a text, a spreadsheet or a picture.</source>
        <translation>Wpisz łamigłówkę wiersz po wierszu albo wklej lub otwórz tekst, arkusz czy zdjęcie.</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>Otwórz „%1”</translation>
    </message>
    <message>
        <source>Preview: nothing is changed yet</source>
        <translation>Podgląd: jeszcze nic nie zmieniono</translation>
    </message>
    <message>
        <source>Fills the cell and moves on.</source>
        <translation>Wypełnia pole i przechodzi dalej.</translation>
    </message>
    <message>
        <source>.  0  Space</source>
        <translation>.  0  Spacja</translation>
    </message>
    <message>
        <source>Empties the cell and moves on.</source>
        <translation>Opróżnia pole i przechodzi dalej.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Przecinek</translation>
    </message>
    <message>
        <source>Nothing, so the comma format can be typed as it stands.</source>
        <translation>Nic, więc format z przecinkami można przepisać wprost.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Goes to the next row, unless typing column 9 has just taken the cursor there. On a doubtful cell or board, confirms it.</source>
        <translation>Przechodzi do następnego wiersza, chyba że kursor właśnie tam trafił po wpisaniu kolumny 9. Niepewne pole lub niepewną planszę potwierdza.</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Takes back the last key, again and again. After a click or an arrow, empties the cell.</source>
        <translation>Wycofuje ostatni klawisz, raz za razem. Po kliknięciu lub strzałce opróżnia pole.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Empties the cell and stays.</source>
        <translation>Opróżnia pole i w nim zostaje.</translation>
    </message>
    <message>
        <source>Adds or removes a note.</source>
        <translation>Dodaje lub usuwa notatkę.</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+strzałki</translation>
    </message>
    <message>
        <source>Select several cells, which take notes together.</source>
        <translation>Zaznaczają kilka pól, które dostają notatki razem.</translation>
    </message>
    <message>
        <source>Insert, Shift+Delete</source>
        <translation>Insert, Shift+Delete</translation>
    </message>
    <message>
        <source>Push the rest of the board one cell on; pull it one cell back.</source>
        <translation>Przesuwa resztę planszy o pole dalej; cofa ją o pole.</translation>
    </message>
    <message>
        <source>Arrows, Home, End</source>
        <translation>Strzałki, Home, End</translation>
    </message>
    <message>
        <source>Move the cursor.</source>
        <translation>Przesuwają kursor.</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Leaves the grid.</source>
        <translation>Opuszcza planszę.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Pisanie</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Polecenia</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Podręcznik (po angielsku)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Klawisze</translation>
    </message>
    <message>
        <source>&amp;About Sudoku Validator</source>
        <translation>&amp;O programie Sudoku Validator</translation>
    </message>
    <message>
        <source>About Sudoku Validator</source>
        <translation>O programie Sudoku Validator</translation>
    </message>
    <message>
        <source>Sudoku Validator %1

Checks Sudoku boards as you type.
Runs on Qt %2.</source>
        <translation>Sudoku Validator %1

Sprawdza plansze sudoku podczas pisania.
Działa na Qt %2.</translation>
    </message>
    <message>
        <source>Export without your changes to “%1”?</source>
        <translation>Eksportować bez zmian w „%1”?</translation>
    </message>
    <message>
        <source>The list is of the files as they are on disk.</source>
        <translation>Lista pokazuje pliki takie, jakie są na dysku.</translation>
    </message>
    <message>
        <source>Export the Gradebook</source>
        <translation>Eksport dziennika ocen</translation>
    </message>
    <message>
        <source>gradebook</source>
        <translation>dziennik</translation>
    </message>
    <message>
        <source>Export the Selected Boards</source>
        <translation>Eksport zaznaczonych plansz</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>Eksportuj listę</translation>
    </message>
    <message>
        <source>results</source>
        <translation>wyniki</translation>
    </message>
    <message>
        <source>Exporting the list…</source>
        <translation>Eksportowanie listy…</translation>
    </message>
    <message>
        <source>Export the &amp;Gradebook…</source>
        <translation>Eksportuj dz&amp;iennik ocen…</translation>
    </message>
    <message>
        <source>Gradebook…</source>
        <translation>Dziennik…</translation>
    </message>
    <message>
        <source>Export the &amp;List…</source>
        <translation>Eksportuj &amp;listę…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Nothing can be marked against “%1”.</source>
        <translation>Nie można oceniać względem „%1”.</translation>
    </message>
    <message>
        <source>Boards are marked against “%1”.</source>
        <translation>Plansze są oceniane względem „%1”.</translation>
    </message>
    <message numerus="yes">
        <source>Boards are marked against the %n puzzles of “%1”.</source>
        <translation>
            <numerusform>Plansze są oceniane według %n zadania z „%1”.</numerusform>
            <numerusform>Plansze są oceniane według %n zadań z „%1”.</numerusform>
            <numerusform>Plansze są oceniane według %n zadań z „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has several solutions, and any of them counts.</source>
        <translation>Ma wiele rozwiązań i każde z nich się liczy.</translation>
    </message>
    <message>
        <source>Some have several solutions, and any of those counts.</source>
        <translation>Niektóre mają kilka rozwiązań i każde z nich jest uznawane.</translation>
    </message>
    <message>
        <source>Now open the answers: a file, a folder or an archive.</source>
        <translation>Teraz otwórz odpowiedzi: plik, folder albo archiwum.</translation>
    </message>
    <message>
        <source>Stop Marking</source>
        <translation>Zakończ ocenianie</translation>
    </message>
    <message>
        <source>Which puzzle was set?</source>
        <translation>Które zadanie było zadane?</translation>
    </message>
    <message>
        <source>Each board will be marked as an answer to it. A file, such as a worksheet, may hold several.</source>
        <translation>Każda plansza zostanie oceniona jako odpowiedź na nie. Plik, na przykład karta pracy, może zawierać kilka zadań.</translation>
    </message>
    <message>
        <source>The Puzzle That Was Set</source>
        <translation>Zadana łamigłówka</translation>
    </message>
    <message>
        <source>&amp;Mark Against…</source>
        <translation>&amp;Oceń względem zadania…</translation>
    </message>
    <message>
        <source>Stop Mar&amp;king</source>
        <translation>Za&amp;kończ ocenianie</translation>
    </message>
    <message>
        <source>The picture that the board was read from</source>
        <translation>Obraz, z którego odczytano planszę</translation>
    </message>
    <message>
        <source>&amp;Print or Export…</source>
        <translation>&amp;Drukuj lub eksportuj…</translation>
    </message>
    <message>
        <source>The board is copied as an image.</source>
        <translation>Skopiowano planszę jako obraz.</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>&amp;Obraz</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>K&amp;arty pracy…</translation>
    </message>
    <message>
        <source>Print a &amp;Booklet…</source>
        <translation>Drukuj &amp;broszurę…</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Wygląd</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Jak w &amp;systemie</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Jasny</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Ciemny</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Język</translation>
    </message>
    <message>
        <source>The language changes when the window is restarted. Your work is kept.</source>
        <translation>Język zmieni się po ponownym uruchomieniu okna. Praca zostanie zachowana.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Uruchom ponownie</translation>
    </message>
    <message>
        <source>&amp;Sound on a New Duplicate</source>
        <translation>&amp;Dźwięk przy nowym powtórzeniu</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>That is past the end of the board: some row was too long.</source>
        <translation>To już za końcem planszy: któryś wiersz był za długi.</translation>
    </message>
    <message>
        <source>Page Down steps</source>
        <translation>Page Down to krok</translation>
    </message>
    <message>
        <source>F11 presents</source>
        <translation>F11 prezentacja</translation>
    </message>
    <message>
        <source>Esc leaves</source>
        <translation>Esc kończy</translation>
    </message>
    <message>
        <source>1–9 fills and moves on</source>
        <translation>1–9 wypełnia i idzie dalej</translation>
    </message>
    <message>
        <source>Space leaves a cell empty</source>
        <translation>Spacja zostawia puste pole</translation>
    </message>
    <message>
        <source>Backspace goes back</source>
        <translation>Backspace cofa</translation>
    </message>
    <message>
        <source>1–9 adds or removes a note</source>
        <translation>1–9 dodaje lub usuwa notatkę</translation>
    </message>
    <message>
        <source>1–9 fills</source>
        <translation>1–9 wypełnia</translation>
    </message>
    <message>
        <source>Delete empties</source>
        <translation>Delete opróżnia</translation>
    </message>
    <message>
        <source>Arrows move</source>
        <translation>Strzałki przesuwają</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Przykład</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>&amp;Przykłady…</translation>
    </message>
    <message>
        <source>&amp;Guided Lesson</source>
        <translation>&amp;Lekcja</translation>
    </message>
    <message>
        <source>&amp;Step Through</source>
        <translation>&amp;Krok po kroku</translation>
    </message>
    <message>
        <source>&amp;Fool the Sum</source>
        <translation>&amp;Oszukaj sumę</translation>
    </message>
    <message>
        <source>&amp;Hide the Answer</source>
        <translation>&amp;Ukryj odpowiedź</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>P&amp;rezentacja</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>tak</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>WRONG</source>
        <translation>BŁĄD</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>czyta %1</translation>
    </message>
    <message>
        <source>Valid puzzle</source>
        <translation>Poprawna</translation>
    </message>
    <message>
        <source>Solved board</source>
        <translation>Rozwiązana</translation>
    </message>
    <message>
        <source>Fools the sum</source>
        <translation>Oszukuje sumę</translation>
    </message>
    <message>
        <source>This board</source>
        <translation>Ta plansza</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Porównanie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Next unit</source>
        <translation>Nast. obszar</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Wolniej</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Szybciej</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Count from &amp;0, as the Code Does</source>
        <translation>Licz od &amp;0, tak jak kod</translation>
    </message>
    <message>
        <source>C&amp;opy Code</source>
        <translation>&amp;Kopiuj kod</translation>
    </message>
    <message>
        <source>The whole program is copied.</source>
        <translation>Skopiowano cały program.</translation>
    </message>
    <message>
        <source>&amp;Array in %1</source>
        <translation>&amp;Tablica (%1)</translation>
    </message>
    <message>
        <source>Lesson &amp;Controls</source>
        <translation>&amp;Sterowanie lekcją</translation>
    </message>
    <message>
        <source>Co&amp;de</source>
        <translation>Ko&amp;d</translation>
    </message>
    <message>
        <source>Use the solved example</source>
        <translation>Użyj rozwiązanej planszy</translation>
    </message>
    <message>
        <source>Repair it: sum to 511</source>
        <translation>Napraw: suma 511</translation>
    </message>
    <message>
        <source>Check the answer</source>
        <translation>Sprawdź odpowiedź</translation>
    </message>
    <message>
        <source>Fool the sum</source>
        <translation>Oszukaj sumę</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Wejście</translation>
    </message>
    <message>
        <source>Cells read: %1</source>
        <translation>Odczytane pola: %1</translation>
    </message>
    <message>
        <source>On a copy</source>
        <translation>Na kopii</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Krok %1</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Krok %1 z %2</translation>
    </message>
    <message>
        <source>It needs a full board, and this one has empty cells.</source>
        <translation>Wymaga pełnej planszy, a ta ma puste pola.</translation>
    </message>
    <message>
        <source>But is it right?</source>
        <translation>Ale czy ma rację?</translation>
    </message>
    <message>
        <source>Position in the lesson</source>
        <translation>Miejsce w lekcji</translation>
    </message>
    <message>
        <source>Steps a second; + and − change it</source>
        <translation>Kroki na sekundę; zmieniają je + i −</translation>
    </message>
    <message>
        <source>Speed %L1</source>
        <translation>Tempo %L1</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>wykorzystana</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Puste pole</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Wycofaj</translation>
    </message>
    <message>
        <source>Next cell</source>
        <translation>Następne pole</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notatki</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>The pupil whose answer this is:</source>
        <translation>Uczeń, którego to odpowiedź:</translation>
    </message>
    <message>
        <source>The title of this board:</source>
        <translation>Tytuł tej planszy:</translation>
    </message>
    <message>
        <source>title</source>
        <translation>tytuł</translation>
    </message>
    <message>
        <source>board %1</source>
        <translation>plansza %1</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>i jeszcze %L1</translation>
    </message>
    <message>
        <source>remove a board</source>
        <translation>usunięcie planszy</translation>
    </message>
    <message>
        <source>remove boards</source>
        <translation>usunięcie plansz</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>Usunięto: %1.</translation>
    </message>
    <message>
        <source>move a board</source>
        <translation>przesunięcie planszy</translation>
    </message>
    <message>
        <source>move boards</source>
        <translation>przeniesienie plansz</translation>
    </message>
    <message>
        <source>&amp;Add a Board</source>
        <translation>&amp;Dodaj planszę</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>&amp;Title…</source>
        <translation>T&amp;ytuł…</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>W &amp;górę</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;W dół</translation>
    </message>
    <message>
        <source>&amp;Remove the Board</source>
        <translation>&amp;Usuń planszę</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>&amp;Remove the Selected Boards</source>
        <translation>&amp;Usuń zaznaczone plansze</translation>
    </message>
    <message>
        <source>&amp;Save This Board Alone…</source>
        <translation>&amp;Zapisz tylko tę planszę…</translation>
    </message>
    <message>
        <source>&amp;Save the Selected Boards…</source>
        <translation>&amp;Zapisz zaznaczone plansze…</translation>
    </message>
    <message>
        <source>Next Dou&amp;btful Cell</source>
        <translation>Następne ni&amp;epewne pole</translation>
    </message>
    <message>
        <source>Next Doubt</source>
        <translation>Niepewne pole</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Potwierdź</translation>
    </message>
    <message>
        <source>Confirm th&amp;e Board</source>
        <translation>P&amp;otwierdź planszę</translation>
    </message>
    <message>
        <source>Confirm This C&amp;ell</source>
        <translation>Potwierdź to p&amp;ole</translation>
    </message>
    <message>
        <source>Place the Co&amp;rners…</source>
        <translation>&amp;Ustaw rogi…</translation>
    </message>
    <message>
        <source>Corners…</source>
        <translation>Rogi…</translation>
    </message>
    <message>
        <source>Hide the P&amp;icture</source>
        <translation>Ukryj obra&amp;z</translation>
    </message>
    <message>
        <source>Hide Picture</source>
        <translation>Ukryj obraz</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Podręcznik</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Spis treści</translation>
    </message>
    <message>
        <source>&amp;List of Boards</source>
        <translation>&amp;Lista plansz</translation>
    </message>
    <message>
        <source>&amp;Open This File</source>
        <translation>Otwórz ten &amp;plik</translation>
    </message>
    <message>
        <source>Pre&amp;vious Board</source>
        <translation>Poprz&amp;ednia plansza</translation>
    </message>
    <message>
        <source>Ne&amp;xt Board</source>
        <translation>Nas&amp;tępna plansza</translation>
    </message>
    <message>
        <source>&amp;Find by Name</source>
        <translation>Z&amp;najdź według nazwy</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>1 entry is wrong</source>
        <translation>1 błędny wpis</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are wrong</source>
        <translation>
            <numerusform>%n błędny wpis</numerusform>
            <numerusform>%n błędne wpisy</numerusform>
            <numerusform>%n błędnych wpisów</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Where Solutions &amp;Differ</source>
        <translation>Pokaż, &amp;gdzie rozwiązania się różnią</translation>
    </message>
    <message>
        <source>Show where they differ</source>
        <translation>Pokaż różnice</translation>
    </message>
    <message>
        <source>&amp;Check My Work</source>
        <translation>&amp;Sprawdź moją pracę</translation>
    </message>
    <message>
        <source>Check my work</source>
        <translation>Sprawdź moją pracę</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Podpowiedź</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>Pokaż &amp;rozwiązanie</translation>
    </message>
    <message>
        <source>&amp;Lock Clues</source>
        <translation>Za&amp;blokuj cyfry</translation>
    </message>
    <message>
        <source>C&amp;orrect This Clue…</source>
        <translation>Popraw &amp;tę daną cyfrę…</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notatki</translation>
    </message>
    <message>
        <source>&amp;Fill In Notes</source>
        <translation>&amp;Wypełnij notatki</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notatki</translation>
    </message>
    <message>
        <source>Un&amp;lock Clues</source>
        <translation>Od&amp;blokuj cyfry</translation>
    </message>
    <message>
        <source>Lock the Printed Clues</source>
        <translation>Zablokuj wydrukowane cyfry</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>blokadę</translation>
    </message>
    <message>
        <source>unlock</source>
        <translation>odblokowanie</translation>
    </message>
    <message>
        <source>Correct This Clue</source>
        <translation>Popraw daną cyfrę</translation>
    </message>
    <message>
        <source>The clue at %1, or 0 for none:</source>
        <translation>Dana cyfra (%1); 0 oznacza brak:</translation>
    </message>
    <message>
        <source>correction</source>
        <translation>poprawka</translation>
    </message>
    <message>
        <source>Two solutions differ in the cells with a marked corner. A clue that was left out is likely to be one of them.</source>
        <translation>Dwa rozwiązania różnią się w polach z zaznaczonym rogiem. Pominięta cyfra jest zapewne w jednym z nich.</translation>
    </message>
    <message>
        <source>Every entry is right.</source>
        <translation>Wszystkie wpisy są poprawne.</translation>
    </message>
    <message>
        <source>Every entry is right, but the notes of each cell with a marked corner lack its true digit.</source>
        <translation>Każdy wpis jest dobry, ale w notatkach pól z oznaczonym rogiem brakuje właściwej cyfry.</translation>
    </message>
    <message>
        <source>A wrong entry has a marked corner.</source>
        <translation>Błędny wpis ma zaznaczony róg.</translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation>Łamigłówka jest rozwiązana.</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>podpowiedź</translation>
    </message>
    <message>
        <source>Fill it in</source>
        <translation>Wpisz</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Powiedz więcej</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>rozwiązanie</translation>
    </message>
    <message>
        <source>Settle the doubts first, since the solution depends on them.</source>
        <translation>Najpierw rozstrzygnij wątpliwości, bo zależy od nich rozwiązanie.</translation>
    </message>
    <message>
        <source>This puzzle has no solution: a clue is wrong.</source>
        <translation>Ta łamigłówka nie ma rozwiązania: któraś cyfra jest błędna.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions: a clue may be missing.</source>
        <translation>Ta łamigłówka ma wiele rozwiązań: może brakować cyfry.</translation>
    </message>
    <message>
        <source>New &amp;Puzzle</source>
        <translation>Nowa ł&amp;amigłówka</translation>
    </message>
    <message>
        <source>Show the P&amp;icture</source>
        <translation>Pokaż obra&amp;z</translation>
    </message>
    <message>
        <source>Show Picture</source>
        <translation>Pokaż obraz</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::VerdictPanel</name>
    <message>
        <source>Duplicates</source>
        <translation>Powtórzenia</translation>
    </message>
    <message>
        <source>Is it valid?</source>
        <translation>Czy jest poprawna?</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nieczytelne</translation>
    </message>
    <message>
        <source>The answer is hidden. %1 reveals it.</source>
        <translation>Odpowiedź jest ukryta. Odsłania ją klawisz %1.</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Poziom: %1</translation>
    </message>
    <message>
        <source>Type to correct one, or press Enter to confirm it.</source>
        <translation>Wpisz poprawkę albo potwierdź klawiszem Enter.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Zadanie %1</translation>
    </message>
    <message>
        <source>Compare the board with the original, and confirm it.</source>
        <translation>Porównaj planszę z oryginałem i potwierdź ją.</translation>
    </message>
    <message>
        <source>You can type or paste the board here.</source>
        <translation>Planszę można tu wpisać lub wkleić.</translation>
    </message>
</context>
<context>
    <name>sudoku::ui::Worksheet</name>
    <message>
        <source>Fill in the digits 1 to 9, once in each row, column and box</source>
        <translation>Wpisz cyfry od 1 do 9, po razie w każdym wierszu, kolumnie i kwadracie</translation>
    </message>
    <message>
        <source>Find the duplicates in the rows, columns and boxes</source>
        <translation>Znajdź powtórzenia w wierszach, kolumnach i kwadratach</translation>
    </message>
    <message>
        <source>To find: %1</source>
        <translation>Do znalezienia: %1</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Valid or not? A board is valid if no row, column or box has a digit twice</source>
        <translation>Poprawna czy nie? W poprawnej planszy żadna cyfra nie powtarza się w wierszu, kolumnie ani kwadracie</translation>
    </message>
    <message>
        <source>Valid or not?</source>
        <translation>Poprawna czy nie?</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Poprawna</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Niepoprawna</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię i nazwisko</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>The same puzzle as (%1)</source>
        <translation>Ta sama łamigłówka co (%1)</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Rozwiązania: %1</translation>
    </message>
    <message>
        <source>More: %L1</source>
        <translation>Pozostałe: %L1</translation>
    </message>
</context>
</TS>
