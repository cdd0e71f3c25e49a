// @only plain
// Subset sum with no pruning: every subset is tested.
// There are 2^n subsets, so this is for small n only.
// @only prune
// Subset sum by backtracking: the sum may never pass the target.
// @only no-undo
// WRONG ON PURPOSE: this search never undoes a choice.
// @end-only
// Each case is n, the target, and then n items, none negative.
#include <iostream>
#include <vector>

using namespace std;

int n = 0;
long long target = 0;
vector<long long> items;
// The sum of the items taken so far.
long long total = 0;
long long calls = 0; // @quiet

// @only prune no-undo
bool is_too_much(long long amount);

// @end-only
// @part search
// The ways to reach the target with the items
// from i on. Adding 0 means skipping item i.
long long search(int i) { // @call
    calls++; // @quiet
    if (i == n) {
        return total == target ? 1 : 0; // @end
    }
    long long ways = 0; // @init
    for (long long amount : {items[i], 0LL}) { // @loop
        // @only prune no-undo
        if (is_too_much(amount)) {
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
bool is_too_much(long long amount) {
    return total + amount > target;
}
// @end-part

// @end-only
// @part main
int main() {
    while (cin >> n >> target) {
        items.resize(n);
        for (int i = 0; i < n; i++) {
            cin >> items[i];
        }
        total = 0;
        calls = 0; // @quiet
        cout << search(0) << "\n";
        cerr << "calls: " << calls << "\n"; // @quiet
    }
    return 0;
}
// @end-part
