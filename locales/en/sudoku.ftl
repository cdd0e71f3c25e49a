sudoku-rules = Fill in the blanks so that no row, column or box has a digit twice. The board is 4 by 4 or 9 by 9, with / between rows and . or 0 for a blank.
sudoku-cells = a board has 16 or 81 cells, and this has { $cells }. Write only digits, with . or 0 for a blank, and put / between the rows: 1..4/.41./2.4./.3..
sudoku-rows = a board has 4 or 9 rows with a digit or a blank in them, and this has { $rows }. A blank is . or 0, and / parts the rows: 1..4/.41./2.4./.3..
sudoku-row = the number of cells in row { $row } is { $cells }, and not { $size }. Write . or 0 for each blank.
sudoku-digit = { $cell } holds “{ $sign }”. Write a digit from 1 to { $size }, or . or 0 for a blank.
sudoku-in-row = same row as the { $digit } on { $other }
sudoku-in-column = same column as the { $digit } on { $other }
sudoku-in-box = same box as the { $digit } on { $other }
