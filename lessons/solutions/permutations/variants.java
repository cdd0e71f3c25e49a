// @only prune
// Permutations by backtracking: a used value is skipped at once.
// @only no-undo
// WRONG ON PURPOSE: this search never undoes a choice.
// @end-only
// Each case is n. It counts the orders of the values 1 to n.
import java.util.Scanner;

public class Main {
    static int n = 0;
    // Whether each value stands in an earlier place.
    static boolean[] used;
    static long calls = 0; // @quiet

    // @part search
    // The ways to fill this place and those after.
    static long search(int place) { // @call
        calls++; // @quiet
        if (place == n) {
            return 1; // @end
        }
        long ways = 0; // @init
        for (int value = 1; value <= n; value++) { // @loop
            if (used[value]) {
                continue; // @reject
            }
            used[value] = true; // @try
            ways += search(place + 1); // @take
            // @only prune
            used[value] = false; // @undo
            // @only no-undo
            // Missing: mark it as unused. // @missing
            // @end-only
        }
        return ways; // @return
    }
    // @end-part

    // @part main
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            n = in.nextInt();
            used = new boolean[n + 1];
            calls = 0; // @quiet
            System.out.println(search(0));
            System.err.println("calls: " + calls); // @quiet
        }
    }
    // @end-part
}
