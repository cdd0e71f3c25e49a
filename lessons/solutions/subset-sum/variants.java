// @only plain
// Subset sum with no pruning: every subset is tested.
// There are 2^n subsets, so this is for small n only.
// @only prune
// Subset sum by backtracking: the sum may never pass the target.
// @only no-undo
// WRONG ON PURPOSE: this search never undoes a choice.
// @end-only
// Each case is n, the target, and then n items, none negative.
import java.util.Scanner;

public class Main {
    static int n = 0;
    static long target = 0;
    static long[] items;
    // The sum of the items taken so far.
    static long total = 0;
    static long calls = 0; // @quiet

    // @part search
    // The ways to reach the target with the items
    // from i on. Adding 0 means skipping item i.
    static long search(int i) { // @call
        calls++; // @quiet
        if (i == n) {
            return total == target ? 1 : 0; // @end
        }
        long ways = 0; // @init
        for (long amount : new long[]{items[i], 0}) { // @loop
            // @only prune no-undo
            if (isTooMuch(amount)) {
                continue; // @reject
            }
            // @end-only
            total += amount; // @try
            ways += search(i + 1); // @take
            // @only plain prune
            total -= amount; // @undo
            // @only no-undo
            // Missing: take the amount off. // @missing
            // @end-only
        }
        return ways; // @return
    }
    // @end-part

    // @only prune no-undo
    // @part check
    // No item is negative, so a sum above the target stays above it.
    static boolean isTooMuch(long amount) {
        return total + amount > target;
    }
    // @end-part

    // @end-only
    // @part main
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            n = in.nextInt();
            target = in.nextLong();
            items = new long[n];
            for (int i = 0; i < n; i++) {
                items[i] = in.nextLong();
            }
            total = 0;
            calls = 0; // @quiet
            System.out.println(search(0));
            System.err.println("calls: " + calls); // @quiet
        }
    }
    // @end-part
}
