#include <iostream>
#include <vector>

int main() {
    std::size_t index = 0;
    std::cin >> index;
    std::vector<long long> numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (std::size_t head = 0; head < numbers.size(); head++) {
        for (int digit = 0; digit < numbers[head] % 10; digit++) {
            numbers.push_back(numbers[head] * 10 + digit);
        }
    }
    std::cout << (index < numbers.size() ? numbers[index] : -1) << '\n';
}
