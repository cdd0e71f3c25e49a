import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (long n = in.nextLong(); n != 0; n = in.nextLong()) {
      long a = 1, b = 2;
      while (b < n) {
        b += a;
        a = b - a;
      }
      System.out.println((b == n ? "Second" : "First") + " win");
    }
  }
}
