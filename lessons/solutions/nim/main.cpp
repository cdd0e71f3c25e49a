#include <iostream>
using namespace std;

int main() {
  int m;
  while (cin >> m) {
    int sum = 0;
    for (int i = 0; i < m; i++) {
      int pile;
      cin >> pile;
      sum ^= pile;
    }
    cout << (sum != 0 ? "Yes" : "No") << "\n";
  }
}
