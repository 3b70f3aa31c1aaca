#!/usr/bin/env bats
# Neither the user's surroundings nor a fault of the machine's becomes a verdict.
# shellcheck disable=SC2016,SC2154 # the shell programs expand their own variables; bats sets output
load judge.bash

# under 'ULIMIT OPTIONS' ARGUMENT...: judges one case in a shell with that limit.
under() {
    echo 7 >seven.in
    bash -c "ulimit $1"' && exec monun judge decreasing --case seven.in "$@"' - "${@:2}"
}

@test "a lowered hard limit gives no verdict, and is named" {
    cat >deep.c <<'END'
#include <stdio.h>
int dive(int left) { volatile char frame[1000]; frame[0] = 0; return left ? dive(left - 1) + frame[0] : 7; }
int main(void) { printf("%d\n", dive(40000)); }
END
    cc -o deep deep.c
    c_program wide.c 'volatile char wide[20 << 20]; for (int i = 0; i < n; i++) wide[i] = 0; puts("7");'
    for program in deep.c deep wide.c; do
        refused 2 "limits the stack to 8 MB (ulimit -s), where the judge gives 512 MB" \
            under '-s 8192' "$program"
    done
    run -0 under '-S -s 8192' deep
    refused 2 "limits CPU time to 1 s" under '-t 1' --time-limit 5 -- sh -c 'while :; do :; done'
}

@test "a lowered limit on address space gives no verdict, and a soft one is lifted" {
    [ -z "${MONUN_SANITIZE:-}" ] || skip "sanitizers need a large address space"
    c_program big.c 'char *volatile block = malloc(400 << 20); block[n] = 1; puts("7");'
    cc -w -o big big.c
    refused 2 "limits reserved memory to 300 MB" under '-v 307200' big
    run -0 under '-S -v 307200' big
}

@test "a program's own crash is still a verdict under a lowered limit" {
    c_program null.c 'int *volatile none = 0; *none = n;'
    run -1 under '-s 8192' null.c
    contains "$output" "null.c:8"
    [[ $output != *ulimit* ]]
    cc -w -o null null.c
    run -1 under '-s 8192' null
    contains "$output" "(ulimit -s)"
}

@test "a compiler or a runtime that fails on any program is named" {
    c_program my.c 'puts("7");'
    mkdir bin
    printf '#!/bin/sh\necho "error: no default toolchain" >&2; exit 1\n' >bin/rustc
    printf '#!/bin/sh\ncase $1 in -I) exec "%s" "$@"; esac; echo damaged >&2; exit 1\n' \
        /bin/true >bin/python3
    chmod +x bin/*
    touch my.rs my.py
    for source in my.rs:"no default toolchain" my.py:damaged; do
        PATH=$PWD/bin:$PATH refused 2 "does not work on this machine" monun judge kth "${source%:*}"
        contains "$stderr" "${source#*:}"
    done
    CC="cc -nostdinc" refused 2 "does not work on this machine" monun judge kth my.c
}

@test "C is linked statically, or else dynamically" {
    c_program my.c 'char line[999]; FILE *maps = fopen("/proc/self/maps", "r");
        while (fgets(line, sizeof line, maps)) if (strstr(line, "libc.so")) n = 8;
        printf("%d\n", n);'
    judged_once AC my.c
    printf '#!/bin/sh\ncase "$*" in *-static*) echo "cannot find -lc"; exit 1; esac; exec cc "$@"\n' >no-static
    chmod +x no-static
    CC=./no-static judged_once WA my.c
    holds '.counterexample.actual == "8\n" and .edition == "C99"'
    c_program broken.c 'undeclared_thing++;'
    CC=./no-static judged_once CE broken.c
    holds '.compiler_messages | contains("undeclared_thing")'
}

@test "a missing Boost is the machine's fault, and a mistyped header the program's" {
    printf '#include <boost/nothing.hpp>\nint main() {}\n' >my.cpp
    mkdir -p absent/boost present/boost
    echo '#error as if it were not installed' >absent/boost/version.hpp
    touch present/boost/version.hpp
    CXX="c++ -Iabsent" refused 2 "my.cpp needs Boost" monun judge kth my.cpp
    contains "$stderr" libboost-dev
    CXX="c++ -Ipresent" judged CE kth my.cpp
}

@test "a TMPDIR with a colon is passed over" {
    mkdir a:b
    TMPDIR=$PWD/a:b judged_once AC -- sh -c 'case $TMPDIR in *:*) ;; *) echo 7; esac'
    rmdir a:b
}

@test "a TMPDIR or a cache that is mounted noexec is passed over" {
    unshare -rm true || skip "no private mounts here"
    c_program my.c 'printf("%d\n", n);'
    echo 7 >seven.in
    mkdir closed
    run -0 unshare -rm sh -c 'mount -t tmpfs -o noexec none closed &&
        TMPDIR=$PWD/closed XDG_CACHE_HOME=$PWD/closed monun judge --reference my.c --case seven.in my.c'
}

@test "it works without memfd_create and without a subreaper" {
    cat >without.c <<'END'
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define UNLESS(value, skip) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, skip)
#define GIVE(result) BPF_STMT(BPF_RET | BPF_K, result)
int main(int count, char **words) {
    struct sock_filter rules[] = {
        LOAD(nr), UNLESS(SYS_memfd_create, 1), GIVE(SECCOMP_RET_ERRNO | ENOSYS),
        UNLESS(SYS_prctl, 3), LOAD(args[0]), UNLESS(PR_SET_CHILD_SUBREAPER, 1),
        GIVE(SECCOMP_RET_ERRNO | EINVAL), GIVE(SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execvp(words[1], words + 1);
}
END
    cc -o without without.c
    ./without true || skip "no seccomp here"
    run -0 ./without monun judge decreasing --quick -- sh -c \
        'case $(readlink /proc/self/fd/0) in *memfd*) exit 1; esac; exec monun solve decreasing /dev/stdin'
    run -0 ./without monun judge decreasing --case - -- sh -c 'sleep 100 & echo $! >ids; cat' <<<7
    eventually sh -c '! ps -o stat= -p "$(cat ids)" | grep -v Z'
}

@test "colour and interpreter variables do not reach a program, and others do" {
    export FORCE_COLOR=1 NODE_OPTIONS=--bad PYTHONOPTIMIZE=1 JAVA_TOOL_OPTIONS=-Xbad TERM=xterm \
        RUST_MIN_STACK=1 MALLOC_PERTURB_=1 MY_OWN=kept PYTHONPATH=kept
    judged_once WA -- env
    jq -r .counterexample.actual <<<"$output" >seen
    run -1 grep -E '^(FORCE_COLOR|NODE_OPTIONS|PYTHONOPTIMIZE|JAVA_TOOL_OPTIONS|RUST_|MALLOC_|TERM=x)' seen
    [ "$(grep -c '=kept$' seen)" = 2 ]
}

@test "Python's library comes before a neighbouring file, which can still be imported" {
    mkdir study elsewhere
    echo 'raise SystemExit("the neighbour ran")' | tee study/heapq.py >elsewhere/bisect.py
    echo 'SEVEN = 7' >study/mine.py
    printf '%s\n' 'import bisect, heapq, random, sys, mine' \
        'assert __name__ == "__main__" and sys.argv == [__file__] and sys._getframe().f_back is None' \
        'print(mine.SEVEN)' >study/random.PY
    ln -s study/random.PY link.py
    PYTHONPATH=$PWD/elsewhere PYTHONHOME=/nowhere judged_once AC study/random.PY
    judged_once AC link.py
    [ ! -e study/__pycache__ ]
}
