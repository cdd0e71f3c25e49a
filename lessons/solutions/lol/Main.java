public class Main {
  static final String BAD = "L_L|LO_|L__(L|_L|_OO|__O|___)|OO_{7}(OO|_)"
    + "|_{9}|(L___|OO_{7}|_{8})O_O(_{7}O_O)*(___L|_{7}OO|_{8})";
  static boolean has(String s, String regex) {
    String both = s + " " + new StringBuilder(s).reverse();
    return both.matches(".*(" + regex + ").*");
  }
  static int value(String s) {
    if (s.contains("LOL")) return -1;
    if (!has(s, BAD)) return 0;
    if (has(s, "L_L|LO_") || s.replaceAll("[LO]", "").length() % 2 == 1)
      return 1;
    for (int i = s.indexOf('_'); i >= 0; i = s.indexOf('_', i + 1))
      for (char c : new char[] {'L', 'O'})
        if (!has(s.substring(0, i) + c + s.substring(i + 1), BAD))
          return 0;
    return -1;
  }
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    for (int n = in.nextInt(); n > 0; n--)
      System.out.println(value("OO"+in.next().replace('*', '_')+"OO"));
  }
}
