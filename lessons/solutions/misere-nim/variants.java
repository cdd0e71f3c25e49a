// Misere Nim, where taking the last stone loses.
// @only plain
// This is negamax, trying every move.
// @only cutoff
// This is negamax, stopping at the first win.
// @only memo
// This is negamax with a cut-off and a memo.
// @end-only
// It searches all the piles together, so keep them small.
import java.util.ArrayList;
// @only memo
import java.util.Arrays;
import java.util.HashMap;
// @end-only
import java.util.List;
// @only memo
import java.util.Map;
// @end-only
import java.util.Scanner;

public class Main {
    // The size of each pile.
    static class Position {
        final int[] piles;

        Position(int[] piles) {
            this.piles = piles;
        }
    }

    // Take `taken` stones from the pile at index `pile`.
    static class Move {
        final int pile;
        final int taken;

        Move(int pile, int taken) {
            this.pile = pile;
            this.taken = taken;
        }
    }

    // @only memo
    static Map<String, Integer> memo = new HashMap<>();
    // @end-only
    static long calls = 0;

    // @part search
    // The value of p for the player to move:
    // 1 is a win, and -1 is a loss.
    static int search(Position p) { // @call
        calls++; // @quiet
        if (isOver(p)) {
            return result(p); // @end
        }
        // @only memo
        if (memo.containsKey(key(p))) {
            return memo.get(key(p)); // @memo
        }
        // @end-only
        int best = -1; // @init
        for (Move move : moves(p)) { // @loop
            make(p, move); // @try
            // Their loss is our win.
            int value = -search(p); // @negate
            best = Math.max(best, value); // @take
            undo(p, move); // @undo
            // @only cutoff memo
            // Nothing is better than a win.
            if (best == 1) {
                break; // @cutoff
            }
            // @end-only
        }
        // @only memo
        memo.put(key(p), best); // @store
        // @end-only
        return best; // @return
    }
    // @end-part

    // Pile by pile, leaving 0 stones first, then 1, and so on.
    static List<Move> moves(Position p) {
        List<Move> found = new ArrayList<>();
        for (int i = 0; i < p.piles.length; i++) {
            for (int taken = p.piles[i]; taken >= 1; taken--) {
                found.add(new Move(i, taken));
            }
        }
        return found;
    }

    // The game is over when there is no move.
    static boolean isOver(Position p) {
        return moves(p).isEmpty();
    }

    // The other player took the last stone, and has lost.
    static int result(Position p) {
        return 1;
    }

    static void make(Position p, Move move) {
        p.piles[move.pile] -= move.taken;
    }

    static void undo(Position p, Move move) {
        p.piles[move.pile] += move.taken;
    }

    // @only memo
    // The search changes p, so the memo keeps a snapshot of it.
    static String key(Position p) {
        return Arrays.toString(p.piles);
    }

    // @end-only
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // Each case is a count, and then that many piles.
        while (in.hasNextInt()) {
            int count = in.nextInt();
            int[] piles = new int[count];
            for (int i = 0; i < count; i++) {
                piles[i] = in.nextInt();
            }
            // @only memo
            memo.clear();
            // @end-only
            calls = 0;
            int value = search(new Position(piles));
            System.out.println(value);
            System.err.println("calls: " + calls);
        }
    }
}
