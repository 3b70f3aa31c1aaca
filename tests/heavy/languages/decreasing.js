const index = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
const numbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
for (const number of numbers) {
  for (let digit = 0; digit < number % 10; digit++) {
    numbers.push(number * 10 + digit);
  }
}
console.log(index < numbers.length ? numbers[index] : -1);
