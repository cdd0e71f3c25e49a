// @only plain
// ABS by plain minimax.
// N cards take 2^N calls, so this is for small decks only.
// @only memo
// ABS by minimax with a memo, keyed by the whole position.
// The calls can grow as N^3, which is too many for N = 2000.
// @only alpha-beta
// ABS by minimax with alpha-beta pruning.
// @end-only
#include <algorithm>
#include <cstdlib>
#include <iostream>
// @only memo
#include <map>
#include <tuple>
// @end-only
#include <vector>
using namespace std;

// Larger than any score.
const int INF = 2000000000;

struct Position {
    int x_card;
    int y_card;
    // How many cards have gone from the top of the deck.
    int gone;
    bool x_to_move;
};

// @only memo
// A map needs an order for its keys.
bool operator<(const Position& a, const Position& b) {
    return tie(a.x_card, a.y_card, a.gone, a.x_to_move)
        < tie(b.x_card, b.y_card, b.gone, b.x_to_move);
}

// @end-only
vector<int> deck;
// @only memo
map<Position, int> memo;
// @end-only
long long calls = 0;

int cards_left(Position p) {
    return static_cast<int>(deck.size()) - p.gone;
}

bool is_over(Position p) {
    return cards_left(p) == 0;
}

int result(Position p) {
    return abs(p.x_card - p.y_card);
}

bool is_max(Position p) {
    return p.x_to_move;
}

// A move is a number of cards to draw. The largest comes first.
vector<int> moves(Position p) {
    vector<int> counts;
    for (int count = cards_left(p); count >= 1; count--) {
        counts.push_back(count);
    }
    return counts;
}

// This makes a new position, so there is nothing to undo.
Position play(Position p, int move) {
    int gone = p.gone + move;
    int kept = deck[gone - 1];
    if (p.x_to_move) {
        return Position{kept, p.y_card, gone, false};
    }
    return Position{p.x_card, kept, gone, true};
}

// @part search
// @only plain memo
// The final score under best play.
int solve(Position p) { // @call
// @only alpha-beta
// MAX can already get alpha or more,
// and MIN can already get beta or less.
int solve(Position p, int alpha, int beta) { // @call
// @end-only
    calls++; // @quiet
    if (is_over(p)) {
        return result(p); // @end
    }
    // @only memo
    if (memo.count(p) > 0) {
        return memo[p]; // @memo
    }
    // @end-only
    int best = is_max(p) ? -INF : INF; // @init
    for (int move : moves(p)) { // @loop
        // @only plain memo
        int score = solve(play(p, move)); // @try
        // @only alpha-beta
        Position child = play(p, move);
        int score = solve(child, alpha, beta); // @try
        // @end-only
        if (is_max(p)) {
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
    // @only memo
    memo[p] = best; // @store
    // @end-only
    return best; // @return
}
// @end-part

int main() {
    int n = 0;
    int z = 0;
    int w = 0;
    cin >> n >> z >> w;
    deck.resize(n);
    for (int i = 0; i < n; i++) {
        cin >> deck[i];
    }
    Position start{z, w, 0, true};
    // @only plain memo
    cout << solve(start) << "\n";
    // @only alpha-beta
    cout << solve(start, -INF, INF) << "\n";
    // @end-only
    cerr << "calls: " << calls << "\n";
    return 0;
}
