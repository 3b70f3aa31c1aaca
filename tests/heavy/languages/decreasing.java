package 문제.백트래킹;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class 감소하는수_1038 {
    public static void main(String[] arguments) {
        int index = new Scanner(System.in).nextInt();
        List<Long> numbers = new ArrayList<>();
        for (long digit = 0; digit <= 9; digit++) {
            numbers.add(digit);
        }
        for (int head = 0; head < numbers.size(); head++) {
            for (int digit = 0; digit < numbers.get(head) % 10; digit++) {
                numbers.add(numbers.get(head) * 10 + digit);
            }
        }
        System.out.println(index < numbers.size() ? numbers.get(index) : -1);
    }
}
