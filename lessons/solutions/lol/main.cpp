#include <iostream>
#include <regex>
using namespace std;
const regex threat("L_L|LO_"), bad("L_L|LO_|L__(L|_L|_OO|__O|___)|_{9}|"
  "OO_{7}(OO|_)|(L___|OO_{7}|_{8})O_O(_{7}O_O)*(___L|_{7}OO|_{8})");
bool has(const string &s, const regex &r) {
  return regex_search(s, r) || regex_search(s.rbegin(), s.rend(), r);
}
int value(string s) {
  int blanks = 0;
  for (char &c : s) if (c == '*') { c = '_'; blanks++; }
  if (s.find("LOL") != string::npos) return -1;
  if (!has(s, bad)) return 0;
  if (has(s, threat) || blanks % 2 == 1) return 1;
  for (size_t i = 0; i < s.size(); i++) for (const char *c : {"L", "O"})
    if (s[i] == '_' && !has(string(s).replace(i, 1, c), bad)) return 0;
  return -1;
}
int main() {
  int n; string s; cin >> n;
  while (n-- && cin >> s) cout << value("OO" + s + "OO") << "\n";
}
