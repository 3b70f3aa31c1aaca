#!/usr/bin/env bats
# --suggest in each language. Every program takes a least where it needs a greatest, and has what a
# bundle must cope with: imports, macros, several types, and edits that do not compile.
load ../cli/judge.bash

# mended SOURCE TOOL AFTER: TOOL is started only a few times, so the edits were built together.
mended() {
    c_program right.c 'printf("%d\n", n > 5 ? n : 5);'
    mkdir shims
    printf '#!/bin/sh\necho >>"%s/calls"\nexec "%s" "$@"\n' "$PWD" "$(command -v "$2")" >"shims/$2"
    chmod +x "shims/$2"
    CXX='' PATH=$PWD/shims:$PATH run -1 monun judge --reference right.c --spec 'n:1..12' "$1" \
        --suggest --json
    holds ".suggestion.after | contains(\"$3\")"
    [ "$(wc -l <calls)" -le 10 ]
}

# mended_in_a_bundle SOURCE AFTER: the program notes its own path in $NAMES, and few are seen.
mended_in_a_bundle() {
    c_program right.c 'printf("%d\n", n > 5 ? n : 5);'
    NAMES=$PWD/names run -1 monun judge --reference right.c --spec 'n:1..12' "$1" --suggest --json
    holds ".suggestion.after | contains(\"$2\")"
    [ "$(grep -o '/[0-9]*/edited' names | sort -u | wc -l)" -le 3 ]
}

@test "C++" {
    cat >my.cpp <<'END'
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
#define FLOOR 5
struct Box { vector<int> values; } box;
int main() {
    int n;
    cin >> n;
    box.values.push_back(n);
    cout << min(box.values[0], FLOOR) << endl;
}
END
    mended my.cpp c++ 'max(box.values[0], FLOOR)'
}

@test "Java" {
    cat >my.java <<'END'
package boj.p1;
import java.util.*;
class Floor { static final int VALUE = 5; }
public class Solution {
    public static void main(String[] words) throws Exception {
        List<Integer> values = new ArrayList<>();
        values.add(new Scanner(System.in).nextInt());
        int n = values.get(0);
        System.out.println(Math.min(n, Floor.VALUE));
    }
}
END
    mended my.java javac 'Math.max(n, Floor.VALUE)'
}

@test "Rust" {
    cat >my.rs <<'END'
use std::io;
const FLOOR: i32 = 5;
fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let n: i32 = line.trim().parse().unwrap();
    println!("{}", n.min(FLOOR));
    Ok(())
}
END
    mended my.rs rustc 'n.max(FLOOR)'
}

@test "Python" {
    cat >my.py <<'END'
import os
def main():
    with open(os.environ["NAMES"], "a") as names:
        print(__file__, file=names)  # 이름 \ "x"
    print(min(int(input()), 5))
if __name__ == "__main__":
    main()
END
    mended_in_a_bundle my.py 'max(int(input()), 5)'
}

@test "JavaScript" {
    cat >my.js <<'END'
const fs = require("fs");
fs.appendFileSync(process.env.NAMES, `${process.argv[1]}\n`);
const n = Number(fs.readFileSync(0, "utf8"));
console.log(Math.min(n, 5));
END
    mended_in_a_bundle my.js 'Math.max(n, 5)'
}
