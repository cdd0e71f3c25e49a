// @only plain
// LOL by plain negamax: every move is tried. A blank is *.
// @only cutoff
// LOL by negamax that stops at the first win. A blank is *.
// @only cutoff-l
// LOL by negamax that looks for a win only after trying L.
// A blank is *.
// @only no-undo
// WRONG ON PURPOSE: this search never undoes a move.
// A blank is *.
// @only memo
// LOL by negamax with cut-offs and a memo. A blank is *.
// @end-only
import java.util.ArrayList;
// @only memo
import java.util.HashMap;
// @end-only
import java.util.List;
// @only memo
import java.util.Map;
// @end-only
import java.util.Scanner;

public class Main {
    static final char[] LETTERS = {'L', 'O'};
    // @only memo
    static Map<String, Integer> memo = new HashMap<>();
    // @end-only
    static long calls = 0; // @quiet

    // @part search
    // The value for the player to move:
    // 1 for a win, 0 for a draw, -1 for a loss.
    // @only plain cutoff cutoff-l memo
    static int search(char[] row) { // @call
    // @only no-undo
    static int search(char[] given) { // @call
    // @end-only
        calls++; // @quiet
        // @only no-undo
        char[] row = given.clone(); // @copy
        // @end-only
        if (hasLol(row)) {
            return -1; // @end
        }
        if (isFull(row)) { // @full
            return 0; // @end-draw
        }
        // @only memo
        String key = new String(row); // @key
        if (memo.containsKey(key)) {
            return memo.get(key); // @memo
        }
        // @end-only
        int best = -1; // @init
        for (int i : blanks(row)) { // @blanks
            for (char letter : LETTERS) { // @letters
                row[i] = letter; // @try
                int value = -search(row); // @negate
                best = Math.max(best, value); // @take
                // @only plain cutoff cutoff-l memo
                row[i] = '*'; // @undo
                // @only no-undo
                // Missing: put the * back. // @missing
                // @end-only
                // @only cutoff no-undo
                if (best == 1) { // @cutoff
                    return 1; // @return-early
                }
                // @only cutoff-l
                if (letter == 'L' && best == 1) { // @when
                    return 1; // @cutoff @return-early
                }
                // @only memo
                if (best == 1) { // @when
                    return remember(key, 1); // @cutoff @return-early
                }
                // @end-only
            }
        }
        // @only plain cutoff cutoff-l no-undo
        return best; // @return
        // @only memo
        return remember(key, best); // @store @return
        // @end-only
    }
    // @end-part

    // @part endings
    static boolean hasLol(char[] row) {
        return new String(row).contains("LOL");
    }

    static boolean isFull(char[] row) {
        return !new String(row).contains("*");
    }
    // @end-part

    // @part blanks
    // The indices of the blanks, from left to right.
    static List<Integer> blanks(char[] row) {
        List<Integer> cells = new ArrayList<>();
        for (int i = 0; i < row.length; i++) {
            if (row[i] == '*') {
                cells.add(i);
            }
        }
        return cells;
    }
    // @end-part

    // @only memo
    // @part remember
    // Stores a value in the memo, and hands it back.
    static int remember(String key, int value) {
        memo.put(key, value);
        return value;
    }
    // @end-part

    // @end-only
    // @part main
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int i = 0; i < cases; i++) {
            char[] row = in.next().toCharArray();
            // @only memo
            memo.clear();
            // @end-only
            calls = 0; // @quiet
            System.out.println(search(row));
            System.err.println("calls: " + calls); // @quiet
        }
    }
    // @end-part
}
