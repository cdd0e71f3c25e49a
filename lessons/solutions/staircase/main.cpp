#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int t;
  cin >> t;
  while (t--) {
    int n, sum = 0;
    cin >> n;
    vector<int> p(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> p[i];
    sort(p.begin(), p.end());
    for (int i = n; i > 0; i -= 2) sum ^= p[i] - p[i - 1] - 1;
    cout << (sum != 0 ? "Georgia" : "Bob") << " will win\n";
  }
}
