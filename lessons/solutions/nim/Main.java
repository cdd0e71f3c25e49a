import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNextInt()) {
      int sum = 0;
      for (int m = in.nextInt(); m > 0; m--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "Yes" : "No");
    }
  }
}
