sudoku-rules = 填满空格，使每行、每列、每宫都没有重复的数字。盘面为 4×4 或 9×9，各行用 / 隔开，空格写作 . 或 0。
sudoku-cells = 盘面应有 16 或 81 格，这里有 { $cells } 格。请只写数字，空格写作 . 或 0，各行用 / 隔开：1..4/.41./2.4./.3..
sudoku-rows = 盘面应有 4 或 9 行含数字或空格的行，这里有 { $rows } 行。空格写作 . 或 0，各行用 / 隔开：1..4/.41./2.4./.3..
sudoku-row = 第 { $row } 行有 { $cells } 格，应为 { $size } 格。每个空格请写作 . 或 0。
sudoku-digit = { $cell } 处是“{ $sign }”。请写 1 到 { $size } 的数字，空格写作 . 或 0。
sudoku-in-row = 与 { $other } 的 { $digit } 同行
sudoku-in-column = 与 { $other } 的 { $digit } 同列
sudoku-in-box = 与 { $other } 的 { $digit } 同宫
