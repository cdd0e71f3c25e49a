#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n;
  long long z, w;
  cin >> n >> z >> w;
  vector<long long> a(n);
  for (int i = 0; i < n; i++) cin >> a[i];
  long long best = llabs(a[n - 1] - w);
  if (n > 1) best = max(best, llabs(a[n - 1] - a[n - 2]));
  cout << best << "\n";
}
