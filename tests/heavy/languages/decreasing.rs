fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let index: usize = line.trim().parse().unwrap();
    let mut numbers: Vec<i64> = (0..10).collect();
    let mut head = 0;
    while let Some(&number) = numbers.get(head) {
        numbers.extend((0..number % 10).map(|digit| number * 10 + digit));
        head += 1;
    }
    println!("{}", numbers.get(index).unwrap_or(&-1));
}
