// @only prune
// Sudoku by backtracking: a digit that clashes is skipped at once.
// @only fewest
// Sudoku by backtracking: the blank with the fewest candidates is next.
// @only plain
// Sudoku with no pruning, for few blanks: only a full board is tested.
// @only no-undo
// WRONG ON PURPOSE: this search never undoes a choice.
// @end-only
// Each case is a board, with / between its rows and . for a blank.
// No two of its digits clash.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // The board's side, and a box's. Cells count from 0, row by row.
    static int n = 0;
    static int side = 0;
    static List<Integer> blanks = new ArrayList<>();
    // Each cell's digit, or 0.
    static int[] board;
    // How often each row, column and box has each digit.
    static int[][] inRow;
    static int[][] inCol;
    static int[][] inBox;
    static long calls = 0; // @quiet

    static int boxOf(int cell) {
        return cell / n / side * side + cell % n / side;
    }

    static void place(int cell, int digit) {
        board[cell] = digit;
        inRow[cell / n][digit]++;
        inCol[cell % n][digit]++;
        inBox[boxOf(cell)][digit]++;
    }

    // @only no-undo
    // This takes a digit off the board, but nothing calls it.
    // @end-only
    static void erase(int cell, int digit) {
        board[cell] = 0;
        inRow[cell / n][digit]--;
        inCol[cell % n][digit]--;
        inBox[boxOf(cell)][digit]--;
    }

    // @part search
    // The ways to finish, once k blanks are filled.
    static long search(int k) { // @call
        calls++; // @quiet
        if (k == blanks.size()) {
            // @only prune fewest no-undo
            return 1; // @end
            // @only plain
            return isSolved() ? 1 : 0; // @end
            // @end-only
        }
        // @only prune plain no-undo
        int cell = blanks.get(k); // @cell
        // @only fewest
        int cell = fewestCandidates(); // @cell
        // @end-only
        long ways = 0; // @init
        for (int d = 1; d <= n; d++) { // @loop
            // @only prune fewest no-undo
            if (clashes(cell, d)) {
                continue; // @reject
            }
            // @end-only
            place(cell, d); // @try
            ways += search(k + 1); // @take
            // @only prune fewest plain
            erase(cell, d); // @undo
            // @only no-undo
            // Missing: erase(cell, d). // @missing
            // @end-only
        }
        return ways; // @return
    }
    // @end-part

    // @only prune fewest no-undo
    // @part check
    static boolean clashes(int cell, int digit) {
        return inRow[cell / n][digit] > 0
            || inCol[cell % n][digit] > 0
            || inBox[boxOf(cell)][digit] > 0;
    }
    // @end-part

    // @only fewest
    // @part choose
    // The first of the blanks that the fewest digits fit.
    static int fewestCandidates() {
        int best = 0;
        int fewest = n + 1;
        for (int cell : blanks) {
            int fitting = 0;
            for (int d = 1; d <= n; d++) {
                fitting += clashes(cell, d) ? 0 : 1;
            }
            if (board[cell] == 0 && fitting < fewest) {
                best = cell;
                fewest = fitting;
            }
        }
        return best;
    }
    // @end-part

    // @only plain
    // Whether each row, column and box has every digit.
    static boolean isSolved() {
        for (int i = 0; i < n; i++) {
            for (int d = 1; d <= n; d++) {
                if (inRow[i][d] * inCol[i][d] * inBox[i][d] == 0) {
                    return false;
                }
            }
        }
        return true;
    }

    // @end-only
    // @part main
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            String text = in.next();
            n = text.indexOf('/');
            side = n == 4 ? 2 : 3;
            blanks.clear();
            board = new int[n * n];
            inRow = new int[n][n + 1];
            inCol = new int[n][n + 1];
            inBox = new int[n][n + 1];
            for (int cell = 0; cell < n * n; cell++) {
                char sign = text.charAt(cell + cell / n);
                if (sign == '.') {
                    blanks.add(cell);
                } else {
                    place(cell, sign - '0');
                }
            }
            calls = 0; // @quiet
            System.out.println(search(0));
            System.err.println("calls: " + calls); // @quiet
        }
    }
    // @end-part
}
