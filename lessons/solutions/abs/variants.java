// @only plain
// ABS by plain minimax.
// N cards take 2^N calls, so this is for small decks only.
// @only memo
// ABS by minimax with a memo, keyed by the whole position.
// The calls can grow as N^3, which is too many for N = 2000.
// @only alpha-beta
// ABS by minimax with alpha-beta pruning.
// @end-only
import java.util.ArrayList;
// @only memo
import java.util.HashMap;
// @end-only
import java.util.List;
// @only memo
import java.util.Map;
import java.util.Objects;
// @end-only
import java.util.Scanner;

public class Main {
    // Larger than any score.
    static final int INF = 2000000000;

    static final class Position {
        final int xCard;
        final int yCard;
        // How many cards have gone from the top of the deck.
        final int gone;
        final boolean xToMove;

        Position(int xCard, int yCard, int gone, boolean xToMove) {
            this.xCard = xCard;
            this.yCard = yCard;
            this.gone = gone;
            this.xToMove = xToMove;
        }
        // @only memo

        // A HashMap needs equals and hashCode for its keys.
        @Override
        public boolean equals(Object object) {
            if (!(object instanceof Position)) {
                return false;
            }
            Position other = (Position) object;
            return xCard == other.xCard && yCard == other.yCard
                && gone == other.gone && xToMove == other.xToMove;
        }

        @Override
        public int hashCode() {
            return Objects.hash(xCard, yCard, gone, xToMove);
        }
        // @end-only
    }

    static int[] deck;
    // @only memo
    static Map<Position, Integer> memo = new HashMap<>();
    // @end-only
    static long calls = 0;

    static int cardsLeft(Position p) {
        return deck.length - p.gone;
    }

    static boolean isOver(Position p) {
        return cardsLeft(p) == 0;
    }

    static int result(Position p) {
        return Math.abs(p.xCard - p.yCard);
    }

    static boolean isMax(Position p) {
        return p.xToMove;
    }

    // A move is a number of cards to draw. The largest comes first.
    static List<Integer> moves(Position p) {
        List<Integer> counts = new ArrayList<>();
        for (int count = cardsLeft(p); count >= 1; count--) {
            counts.add(count);
        }
        return counts;
    }

    // This makes a new position, so there is nothing to undo.
    static Position play(Position p, int move) {
        int gone = p.gone + move;
        int kept = deck[gone - 1];
        if (p.xToMove) {
            return new Position(kept, p.yCard, gone, false);
        }
        return new Position(p.xCard, kept, gone, true);
    }

    // @part search
    // @only plain memo
    // The final score under best play.
    static int solve(Position p) { // @call
    // @only alpha-beta
    // MAX can already get alpha or more,
    // and MIN can already get beta or less.
    static int solve(Position p, // @call
                     int alpha, int beta) {
    // @end-only
        calls++; // @quiet
        if (isOver(p)) {
            return result(p); // @end
        }
        // @only memo
        if (memo.containsKey(p)) {
            return memo.get(p); // @memo
        }
        // @end-only
        int best = isMax(p) ? -INF : INF; // @init
        for (int move : moves(p)) { // @loop
            // @only plain memo
            int score = solve(play(p, move)); // @try
            // @only alpha-beta
            Position child = play(p, move);
            int score = solve(child, alpha, beta); // @try
            // @end-only
            if (isMax(p)) {
                best = Math.max(best, score); // @take
                // @only alpha-beta
                alpha = Math.max(alpha, best); // @alpha
                // @end-only
            } else {
                best = Math.min(best, score); // @take-min
                // @only alpha-beta
                beta = Math.min(beta, best); // @beta
                // @end-only
            }
            // @only alpha-beta
            if (alpha >= beta) {
                break; // @cutoff
            }
            // @end-only
        }
        // @only memo
        memo.put(p, best); // @store
        // @end-only
        return best; // @return
    }
    // @end-part

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int z = in.nextInt();
        int w = in.nextInt();
        deck = new int[n];
        for (int i = 0; i < n; i++) {
            deck[i] = in.nextInt();
        }
        Position start = new Position(z, w, 0, true);
        // @only plain memo
        System.out.println(solve(start));
        // @only alpha-beta
        System.out.println(solve(start, -INF, INF));
        // @end-only
        System.err.println("calls: " + calls);
    }
}
