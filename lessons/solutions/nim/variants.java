// @only plain
// Nim by SG values, searched with no memo.
// @only memo
// Nim by SG values, searched with a memo.
// @end-only
// It searches all the piles together, so keep them small.
import java.util.ArrayList;
// @only memo
import java.util.Arrays;
import java.util.HashMap;
// @end-only
import java.util.HashSet;
import java.util.List;
// @only memo
import java.util.Map;
// @end-only
import java.util.Scanner;
import java.util.Set;

public class Main {
    // The size of each pile.
    static class Position {
        final int[] piles;

        Position(int[] piles) {
            this.piles = piles;
        }
        // @only memo

        // A map needs these two to compare positions by their piles.
        @Override
        public boolean equals(Object other) {
            return other instanceof Position
                    && Arrays.equals(piles, ((Position) other).piles);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(piles);
        }
        // @end-only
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
    static Map<Position, Integer> memo = new HashMap<>();
    // @end-only
    static long calls = 0;

    // @part search
    // The SG value of the position p.
    static int sg(Position p) { // @call
        calls++; // @quiet
        if (isOver(p)) {
            return 0; // @end
        }
        // @only memo
        if (memo.containsKey(p)) {
            return memo.get(p); // @memo
        }
        // @end-only
        // Each call has a set of its own.
        Set<Integer> seen = new HashSet<>(); // @init
        for (Move move : moves(p)) { // @loop
            Position child = play(p, move); // @try
            seen.add(sg(child)); // @take
        }
        // @only plain
        return mex(seen); // @return
        // @only memo
        int value = mex(seen);
        memo.put(p, value); // @store
        return value; // @return
        // @end-only
    }
    // @end-part

    // @part mex
    // The least of 0, 1, 2, ... that is not in the set.
    static int mex(Set<Integer> seen) {
        int value = 0;
        while (seen.contains(value)) { // @mex
            value++;
        }
        return value;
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

    // The position after a move; p itself does not change.
    static Position play(Position p, Move move) {
        int[] child = p.piles.clone();
        child[move.pile] -= move.taken;
        return new Position(child);
    }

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
            int value = sg(new Position(piles));
            if (value != 0) {
                System.out.println("Yes");
            } else {
                System.out.println("No");
            }
            System.err.println("calls: " + calls);
        }
    }
}
