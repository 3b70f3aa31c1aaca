from itertools import combinations

numbers = sorted(
    int("".join(digits))
    for length in range(1, 11)
    for digits in combinations("9876543210", length)
)
index = int(input())
print(numbers[index] if index < len(numbers) else -1)
