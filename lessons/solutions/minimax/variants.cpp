// @only plain
// A game tree by plain minimax. MAX moves first.
// @only alpha-beta
// A game tree by minimax with alpha-beta pruning. MAX moves first.
// @end-only
// Each case is a tree with no spaces, such as [[3,12],[2,-4],5].
#include <algorithm>
#include <climits>
#include <iostream>
#include <string>
#include <vector>

using namespace std;

using Score = long long;

// Larger than any score.
const Score INF = LLONG_MAX;

// A leaf has a score and no children.
struct Node {
    Score score = 0;
    vector<Node> children;
};

// The text of the tree, and how much of it has been read.
string text;
size_t at = 0;
long long calls = 0; // @quiet

// @part search
// @only plain
// The final score under best play.
Score solve(const Node& node, bool is_max) { // @call
// @only alpha-beta
// MAX can already get alpha or more,
// and MIN can already get beta or less.
Score solve(const Node& node, bool is_max, // @call
            Score alpha, Score beta) {
// @end-only
    calls++; // @quiet
    if (node.children.empty()) {
        return node.score; // @end
    }
    Score best = is_max ? -INF : INF; // @init
    for (const Node& child : node.children) { // @loop
        // @only plain
        Score score = solve(child, !is_max); // @try
        // @only alpha-beta
        Score score = solve(child, !is_max, // @try
                            alpha, beta);
        // @end-only
        if (is_max) {
            best = max(best, score); // @take
            // @only alpha-beta
            alpha = max(alpha, best); // @alpha
            // @end-only
        } else {
            best = min(best, score); // @take-min
            // @only alpha-beta
            beta = min(beta, best); // @beta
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
Score read_number() {
    size_t start = at;
    while (at < text.size() && text[at] != ',' && text[at] != ']') {
        at++;
    }
    return stoll(text.substr(start, at - start));
}

// A tree is a number, or a list of trees in brackets.
Node read_tree() {
    Node node;
    if (text[at] != '[') {
        node.score = read_number();
        return node;
    }
    while (text[at] != ']') {
        // Step over the [ or the comma before a child.
        at++;
        node.children.push_back(read_tree());
    }
    // Step over the ].
    at++;
    return node;
}
// @end-part

// @part main
int main() {
    while (cin >> text) {
        at = 0;
        Node root = read_tree();
        calls = 0; // @quiet
        // @only plain
        cout << solve(root, true) << "\n";
        // @only alpha-beta
        cout << solve(root, true, -INF, INF) << "\n";
        // @end-only
        cerr << "calls: " << calls << "\n"; // @quiet
    }
    return 0;
}
// @end-part
