// @only prune
// N queens by backtracking: an attacked square is skipped at once.
// @only no-undo
// WRONG ON PURPOSE: this search never undoes a choice.
// @end-only
// Each case is n, the number of queens and the size of the board.
import java.util.Scanner;

public class Main {
    static int n = 0;
    // Whether a queen stands on each column and each diagonal.
    static boolean[] column;
    static boolean[] rising;
    static boolean[] falling;
    static long calls = 0; // @quiet

    // @part search
    // The ways to fill this row and those below.
    static long search(int row) { // @call
        calls++; // @quiet
        if (row == n) {
            return 1; // @end
        }
        long ways = 0; // @init
        for (int col = 0; col < n; col++) { // @loop
            if (isAttacked(row, col)) {
                continue; // @reject
            }
            place(row, col); // @try
            ways += search(row + 1); // @take
            // @only prune
            lift(row, col); // @undo
            // @only no-undo
            // Missing: lift(row, col). // @missing
            // @end-only
        }
        return ways; // @return
    }
    // @end-part

    // @part check
    // Along a rising diagonal, row + col stays the same.
    // Along a falling one, row - col does; adding n keeps it above 0.
    static boolean isAttacked(int row, int col) {
        return column[col] || rising[row + col] || falling[row - col + n];
    }
    // @end-part

    // @part marks
    static void place(int row, int col) {
        column[col] = true;
        rising[row + col] = true;
        falling[row - col + n] = true;
    }

    // @only no-undo
    // This takes a queen off the board, but nothing calls it.
    // @end-only
    static void lift(int row, int col) {
        column[col] = false;
        rising[row + col] = false;
        falling[row - col + n] = false;
    }
    // @end-part

    // @part main
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            n = in.nextInt();
            column = new boolean[n];
            rising = new boolean[2 * n];
            falling = new boolean[2 * n];
            calls = 0; // @quiet
            System.out.println(search(0));
            System.err.println("calls: " + calls); // @quiet
        }
    }
    // @end-part
}
