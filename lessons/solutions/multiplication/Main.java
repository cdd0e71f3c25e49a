import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNextLong()) {
      int rows = 0;
      for (long n = in.nextLong(); n > 1; rows++) {
        int d = rows % 2 == 0 ? 9 : 2;
        n = (n + d - 1) / d;
      }
      System.out.println((rows % 2 == 1 ? "Stan" : "Ollie") + " wins.");
    }
  }
}
