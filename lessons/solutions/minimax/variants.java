// @only plain
// A game tree by plain minimax. MAX moves first.
// @only alpha-beta
// A game tree by minimax with alpha-beta pruning. MAX moves first.
// @end-only
// Each case is a tree with no spaces, such as [[3,12],[2,-4],5].
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // Larger than any score.
    static final long INF = Long.MAX_VALUE;

    // A leaf has a score and no children.
    static final class Node {
        long score = 0;
        final List<Node> children = new ArrayList<>();
    }

    // The text of the tree, and how much of it has been read.
    static char[] text;
    static int at = 0;
    static long calls = 0; // @quiet

    // @part search
    // @only plain
    // The final score under best play.
    static long solve(Node node, boolean isMax) { // @call
    // @only alpha-beta
    // MAX can already get alpha or more,
    // and MIN can already get beta or less.
    static long solve(Node node, boolean isMax, // @call
                      long alpha, long beta) {
    // @end-only
        calls++; // @quiet
        if (node.children.isEmpty()) {
            return node.score; // @end
        }
        long best = isMax ? -INF : INF; // @init
        for (Node child : node.children) { // @loop
            // @only plain
            long score = solve(child, !isMax); // @try
            // @only alpha-beta
            long score = solve(child, !isMax, // @try
                               alpha, beta);
            // @end-only
            if (isMax) {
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
        return best; // @return
    }
    // @end-part

    // @part read
    // A number ends at a comma, a ] or the end of the text.
    static long readNumber() {
        int start = at;
        while (at < text.length && text[at] != ',' && text[at] != ']') {
            at++;
        }
        return Long.parseLong(new String(text, start, at - start));
    }

    // A tree is a number, or a list of trees in brackets.
    static Node readTree() {
        Node node = new Node();
        if (text[at] != '[') {
            node.score = readNumber();
            return node;
        }
        while (text[at] != ']') {
            // Step over the [ or the comma before a child.
            at++;
            node.children.add(readTree());
        }
        // Step over the ].
        at++;
        return node;
    }
    // @end-part

    // @part main
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            text = in.next().toCharArray();
            at = 0;
            Node root = readTree();
            calls = 0; // @quiet
            // @only plain
            System.out.println(solve(root, true));
            // @only alpha-beta
            System.out.println(solve(root, true, -INF, INF));
            // @end-only
            System.err.println("calls: " + calls); // @quiet
        }
    }
    // @end-part
}
